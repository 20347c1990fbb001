import type { Budget } from './budget.ts';
import { type Action, type Engine, MOST_ACTIONS, NO_ACTION, savedCopy } from './engine.ts';
import type { Sliced } from './sliced.ts';

/** An action, and what it is for, which stays the same when the line before it changes. */
interface Step {
  readonly action: Action;
  readonly aim: number;
}

/** A win, less its safe actions, and the effort that it takes with them. */
interface Win {
  readonly steps: readonly Step[];
  readonly effort: number;
}

/** A line with more steps put off than this has gone astray. */
const MOST_PUT_OFF = 8;
const CARD_OF_AIM = 63;
const TRIES_PER_SLICE = 16;

const ACTIONS = new Int32Array(MOST_ACTIONS);
const AIMS = new Int32Array(MOST_ACTIONS);
/** How many of those are the present position's, or NOT_LISTED. */
let listed = 0;
const NOT_LISTED = -1;

/**
 * Drops each action in turn, and keeps whatever still wins with less effort. It leaves the engine
 * where it started.
 */
export function* shorten(engine: Engine, line: readonly Action[], budget: Budget): Sliced<Win> {
  const start = savedCopy(engine);
  const before = savedCopy(engine);
  let { steps, effort } = measure(engine, line);
  engine.load(start, 0);
  let spent = effortToPlay(engine, engine.safeAction());
  for (let at = 0, tries = 1; at < steps.length; tries++) {
    const { action } = steps[at] as Step;
    engine.save(before, 0);
    const rest = engine.effortOf(action) > 0 ? pursue(engine, steps, at + 1) : undefined;
    engine.load(before, 0);
    if (rest && spent + rest.effort < effort) {
      steps = steps.slice(0, at).concat(rest.steps);
      effort = spent + rest.effort;
    } else {
      spent += effortToPlay(engine, action);
      at++;
    }
    if (tries % TRIES_PER_SLICE !== 0) continue;
    yield;
    if (budget.isInterrupted()) break;
  }
  engine.load(start, 0);
  return { steps, effort };
}

function measure(engine: Engine, line: readonly Action[]): Win {
  const steps: Step[] = [];
  let effort = 0;
  for (const action of line) {
    if (action !== engine.safeAction()) steps.push({ action, aim: engine.aimOf(action) });
    effort += engine.effortOf(action);
    engine.play(action);
  }
  return { steps, effort };
}

/** Carries out the wanted aims from an index on, putting off each until it makes sense. Undefined if they do not win. */
function pursue(engine: Engine, wanted: readonly Step[], from: number): Win | undefined {
  const steps: Step[] = [];
  const waiting: Step[] = [];
  let effort = 0;
  listed = NOT_LISTED;
  for (let at = from; at < wanted.length && waiting.length <= MOST_PUT_OFF; at++) {
    // Nothing has changed for the older steps, so only the newest can make sense at first.
    for (let index = waiting.push(wanted[at] as Step) - 1; index < waiting.length; index++) {
      const step = waiting[index] as Step;
      const action = actionFor(engine, step);
      if (action === NO_ACTION) continue;
      steps.push(action === step.action ? step : { action, aim: step.aim });
      effort += effortToPlay(engine, action);
      listed = NOT_LISTED;
      dropUpTo(waiting, index, step.aim & CARD_OF_AIM);
      index = -1;
    }
  }
  return engine.isWon() ? { steps, effort } : undefined;
}

/** Removes a card's steps as far as an index: the one just made, and those that it overtook. */
function dropUpTo(steps: Step[], last: number, card: number): void {
  let kept = 0;
  for (let index = 0; index < steps.length; index++) {
    const step = steps[index] as Step;
    if (index > last || (step.aim & CARD_OF_AIM) !== card) steps[kept++] = step;
  }
  while (steps.length > kept) steps.pop();
}

function actionFor(engine: Engine, { action, aim }: Step): Action {
  if (engine.isLegal) return engine.isLegal(action) ? action : NO_ACTION;
  if (listed === NOT_LISTED) {
    listed = engine.listActions(ACTIONS, true);
    for (let at = 0; at < listed; at++) AIMS[at] = engine.aimOf(ACTIONS[at] as Action);
  }
  let found = NO_ACTION;
  for (let at = listed - 1; at >= 0 && found !== action; at--)
    if (AIMS[at] === aim) found = ACTIONS[at] as Action;
  return found;
}

/** Plays an action and the safe ones after it. */
function effortToPlay(engine: Engine, action: Action): number {
  let effort = 0;
  for (let next = action; next !== NO_ACTION; next = engine.safeAction()) {
    effort += engine.effortOf(next);
    engine.play(next);
  }
  return effort;
}
