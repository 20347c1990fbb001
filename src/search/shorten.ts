import type { Budget } from './budget.ts';
import { type Action, type Engine, MOST_ACTIONS, NO_ACTION, savedCopy } from './engine.ts';
import type { Sliced } from './sliced.ts';

/** A win, less its safe actions, and how many moves it takes with them. */
export interface Win {
  readonly line: readonly Action[];
  readonly effort: number;
}

/** A win that needs more of its actions dropped than this will not be mended. */
const MOST_DROPPED = 8;

const ACTIONS = new Int32Array(MOST_ACTIONS);

/**
 * Drops each action in turn, with the later ones that then make no sense, and keeps whatever still
 * wins in fewer moves. `start` is the saved position, with no safe action left. Pauses after each try.
 */
export function* shorten(
  engine: Engine,
  start: Int32Array,
  line: readonly Action[],
  budget: Budget,
): Sliced<Win> {
  engine.load(start, 0);
  let best = { line, effort: line.reduce((sum, action) => sum + effortToPlay(engine, action), 0) };
  for (let effort = Infinity; best.effort < effort; ) {
    effort = best.effort;
    let steps = stepsOf(engine, start, best.line);
    for (let at = 0; at < steps.length; ) {
      if (budget.isInterrupted()) return best;
      const { before, spent } = steps[at] as Step;
      engine.load(before, 0);
      const rest = pursue(engine, steps, at + 1);
      if (rest && spent + rest.effort < best.effort) {
        best = { line: best.line.slice(0, at).concat(rest.line), effort: spent + rest.effort };
        steps = stepsOf(engine, start, best.line);
      } else {
        at++;
      }
      yield;
    }
  }
  return best;
}

interface Step {
  readonly action: Action;
  readonly aim: number;
  /** The saved position that it is played from, and the moves made until then. */
  readonly before: Int32Array;
  readonly spent: number;
}

function stepsOf(engine: Engine, start: Int32Array, line: readonly Action[]): Step[] {
  engine.load(start, 0);
  let spent = 0;
  return line.map((action) => {
    const step = { action, aim: engine.aimOf(action), before: savedCopy(engine), spent };
    spent += effortToPlay(engine, action);
    return step;
  });
}

/** Carries out the aims of those steps, from an index on, that still make sense. Undefined if they do not win. */
function pursue(engine: Engine, steps: readonly Step[], from: number): Win | undefined {
  const line: Action[] = [];
  let effort = 0;
  for (let at = from; at < steps.length && at - from - line.length <= MOST_DROPPED; at++) {
    const action = actionFor(engine, steps[at] as Step);
    if (action === NO_ACTION) continue;
    line.push(action);
    effort += effortToPlay(engine, action);
  }
  return engine.isWon() ? { line, effort } : undefined;
}

function actionFor(engine: Engine, step: Step): Action {
  let found = NO_ACTION;
  for (let index = engine.listActions(ACTIONS, true) - 1; index >= 0; index--) {
    const action = ACTIONS[index] as Action;
    if (engine.aimOf(action) !== step.aim) continue;
    if (action === step.action) return action;
    found = action;
  }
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
