import { countBits } from '../../../search/card-sets.ts';
import { type Action, advance, MOST_ACTIONS, savedCopy } from '../../../search/engine.ts';
import { LOST, Memo, UNTOLD } from '../../../search/memo.ts';
import type { KlondikeEngine } from '../engine.ts';

/** A trial that has not won within this many positions has failed. */
const TRIAL_POSITIONS = 150;
/** What a trial that fails is worth at most, which only breaks ties. */
const NEAR_MISS = 0.01;
const MOST_LISTED = 48;

// No trial pauses, so all can share these.
const memo = new Memo(2 ** 15);
const listed = new Int32Array(MOST_ACTIONS);
const stack = new Int32Array((TRIAL_POSITIONS + 1) * MOST_LISTED);

/** Tries plans on one guess at the face-down cards, each with a short search that sees the guess. */
export class Trials {
  private positions = 0;
  private fewest = 0;
  private readonly engine: KlondikeEngine;
  private readonly start: Int32Array;

  constructor(engine: KlondikeEngine) {
    this.engine = engine;
    this.start = savedCopy(engine);
  }

  /** From 0 to 1, which is for turning up every card. */
  worthOf(plan: readonly Action[]): number {
    const { engine } = this;
    engine.load(this.start, 0);
    const dealt = countBits(engine.dealtA, engine.dealtB);
    for (const action of plan) engine.play(action);
    advance(engine, engine.safeAction());
    memo.clear();
    this.positions = 0;
    this.fewest = dealt;
    return this.wins(0) ? 1 : NEAR_MISS * (1 - this.fewest / dealt);
  }

  private wins(depth: number): boolean {
    const { engine } = this;
    const dealt = countBits(engine.dealtA, engine.dealtB);
    if (dealt === 0) return true;
    if (dealt < this.fewest) this.fewest = dealt;
    const { shownA, shownB, homeA, homeB } = engine;
    const offset = engine.setup.reach.offsetOf(engine.wasteSize, engine.talonSize);
    const at = memo.placeOf(shownA, shownB, homeA, homeB + offset);
    if (memo.read(at, shownA, shownB, homeA, homeB, offset, engine.laid, 0) !== UNTOLD)
      return false;
    memo.write(at, shownA, shownB, homeA, homeB, offset, engine.laid, 0, LOST);
    this.positions++;

    const start = depth * MOST_LISTED;
    const first = start + engine.width;
    const count = Math.min(engine.listActions(listed, false), MOST_LISTED - engine.width);
    engine.save(stack, start);
    for (let index = 0; index < count; index++) stack[first + index] = listed[index] as Action;
    for (let index = 0; index < count && this.positions < TRIAL_POSITIONS; index++) {
      if (index > 0) engine.load(stack, start);
      advance(engine, stack[first + index] as Action);
      if (this.wins(depth + 1)) return true;
    }
    return false;
  }
}
