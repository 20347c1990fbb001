import type { Budget } from './budget.ts';
import {
  type Action,
  type Engine,
  MOST_ACTIONS,
  NO_ACTION,
  NOT_PLAYED,
  savedCopy,
} from './engine.ts';
import type { Sliced } from './sliced.ts';

/** An action, and what it is for, which stays the same when the line before it changes. */
interface Step {
  readonly action: Action;
  readonly aim: number;
}

/** A win, less its safe actions, and the effort that it takes with them. */
interface Candidate {
  readonly steps: readonly Step[];
  readonly effort: number;
}

/** A line with more steps put off than this has gone astray. */
const MOST_PUT_OFF = 6;
const CARD_OF_AIM = 63;
const TRIES_PER_SLICE = 16;

// Most tries fail, so they allocate nothing.
const MADE: Step[] = [];
const WAITING: Step[] = [];
const ACTIONS = new Int32Array(MOST_ACTIONS);
const AIMS = new Int32Array(MOST_ACTIONS);
/** How many of those are the present position's, or NOT_LISTED. */
let listed = 0;
const NOT_LISTED = -1;

/**
 * Drops each action in turn, and keeps whatever still wins with less effort. It leaves the engine
 * where it started.
 */
export function* shorten(
  engine: Engine,
  line: readonly Action[],
  budget: Budget,
): Sliced<Candidate> {
  const start = savedCopy(engine);
  const before = savedCopy(engine);
  let { steps, effort } = measure(engine, line);
  engine.load(start, 0);
  let spent = effortToPlay(engine, engine.safeAction());
  for (let at = 0, tries = 0; at < steps.length; ) {
    const { action } = steps[at] as Step;
    if (!engine.isNeeded?.(action)) {
      if (++tries % TRIES_PER_SLICE === 0) yield;
      if (tries % TRIES_PER_SLICE === 1 && budget.isInterrupted()) break;
      engine.save(before, 0);
      const rest = pursue(engine, steps, at + 1, effort - spent);
      engine.load(before, 0);
      if (rest) {
        steps = steps.slice(0, at).concat(rest.steps);
        effort = spent + rest.effort;
        continue;
      }
    }
    spent += effortToPlay(engine, action);
    at++;
  }
  engine.load(start, 0);
  return { steps, effort };
}

function measure(engine: Engine, line: readonly Action[]): Candidate {
  const steps: Step[] = [];
  let effort = 0;
  for (const action of line) {
    if (action !== engine.safeAction()) steps.push({ action, aim: engine.aimOf(action) });
    effort += engine.effortOf(action);
    engine.play(action);
  }
  return { steps, effort };
}

/**
 * Carries out the wanted aims from an index on, putting off each until it makes sense. Undefined
 * unless they win with less effort than `toBeat`.
 */
function pursue(
  engine: Engine,
  wanted: readonly Step[],
  from: number,
  toBeat: number,
): Candidate | undefined {
  let made = 0;
  let waiting = 0;
  let effort = 0;
  listed = NOT_LISTED;
  for (let at = from; at < wanted.length && waiting <= MOST_PUT_OFF && effort < toBeat; at++) {
    WAITING[waiting++] = wanted[at] as Step;
    // Nothing has changed for the older steps, so only the newest can make sense at first.
    for (let index = waiting - 1; index < waiting; index++) {
      const step = WAITING[index] as Step;
      const action = engine.playIfLegal ? step.action : actionFor(engine, step);
      if (action === NO_ACTION) continue;
      const taken = engine.playIfLegal?.(action) ?? effortToPlay(engine, action);
      if (taken === NOT_PLAYED) continue;
      MADE[made++] = action === step.action ? step : { action, aim: step.aim };
      effort += taken;
      listed = NOT_LISTED;
      waiting = dropUpTo(waiting, index, step.aim & CARD_OF_AIM);
      index = -1;
    }
  }
  return effort < toBeat && engine.isWon() ? { steps: MADE.slice(0, made), effort } : undefined;
}

/** Removes a card's waiting steps as far as an index: the one just made, and those that it overtook. Returns how many are left. */
function dropUpTo(waiting: number, last: number, card: number): number {
  let kept = 0;
  for (let index = 0; index < waiting; index++) {
    const step = WAITING[index] as Step;
    if (index > last || (step.aim & CARD_OF_AIM) !== card) WAITING[kept++] = step;
  }
  return kept;
}

function actionFor(engine: Engine, { action, aim }: Step): Action {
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
