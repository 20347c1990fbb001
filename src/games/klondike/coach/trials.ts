import type { Random } from '../../../players/random.ts';
import { type Code, countBits, NO_CARD } from '../../../search/card-sets.ts';
import { type Action, advance, MOST_ACTIONS } from '../../../search/engine.ts';
import { LOST, Memo, UNTOLD } from '../../../search/memo.ts';
import type { KlondikeEngine } from '../engine.ts';
import type { Plan } from './plans.ts';

/** A trial that has not won within this many positions has failed. */
const TRIAL_POSITIONS = 150;
/** What a trial that fails is worth at most, which only breaks ties. */
const NEAR_MISS = 0.01;
const MOST_LISTED = 48;

/** Tries plans on guesses at the face-down cards, each with a short search that sees the guess. */
export class Trials {
  positions = 0;
  private limit = 0;
  private fewest = 0;
  private readonly engine: KlondikeEngine;
  /** Each column's head and how many cards it hides, and all of those. */
  private readonly columns: { readonly head: Code; readonly hidden: number }[] = [];
  private readonly hidden: Code[] = [];
  private readonly memo = new Memo(2 ** 15);
  private readonly listed = new Int32Array(MOST_ACTIONS);
  private readonly stack = new Int32Array((TRIAL_POSITIONS + 1) * MOST_LISTED);

  constructor(engine: KlondikeEngine) {
    this.engine = engine;
    const { beneath } = engine.setup;
    for (let head = 0; head < beneath.length; head++) {
      if (beneath[head] === NO_CARD || beneath.includes(head)) continue;
      const before = this.hidden.length;
      for (let card = beneath[head] as Code; card !== NO_CARD; card = beneath[card] as Code)
        this.hidden.push(card);
      this.columns.push({ head, hidden: this.hidden.length - before });
    }
  }

  /** Deals the face-down cards afresh. */
  guess(random: Random): void {
    const { beneath } = this.engine.setup;
    const cards = random.shuffled(this.hidden);
    for (const { head, hidden } of this.columns) {
      let above = head;
      for (let left = hidden; left > 0; left--) above = beneath[above] = cards.pop() as Code;
      beneath[above] = NO_CARD;
    }
  }

  /** From 0 to 1, which is for turning up every card. */
  worthOf({ before, actions }: Plan): number {
    const { engine } = this;
    engine.load(before, 0);
    const dealt = countBits(engine.dealtA, engine.dealtB);
    advance(engine, actions.at(-1) as Action);
    this.memo.clear();
    this.limit = this.positions + TRIAL_POSITIONS;
    this.fewest = dealt;
    return this.wins(0) ? 1 : NEAR_MISS * (1 - this.fewest / dealt);
  }

  private wins(depth: number): boolean {
    const { engine, memo, stack, listed } = this;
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
    for (let index = 0; index < count && this.positions < this.limit; index++) {
      if (index > 0) engine.load(stack, start);
      advance(engine, stack[first + index] as Action);
      if (this.wins(depth + 1)) return true;
    }
    return false;
  }
}
