import type { Position } from '../../rules/position.ts';
import {
  type Action,
  type CountingEngine,
  type Engine,
  NO_ACTION,
  type Prunings,
} from '../../search/engine.ts';
import {
  actionOf,
  holderKind,
  kindOf,
  LinkedPiles,
  LOWEST_CARD,
  liesOn,
  STACK,
  TOPS,
  UP,
} from '../../search/linked-piles.ts';
import { COLUMNS, PILES, Scorer, weights } from './engine/score.ts';
import { SOURCES } from './rules.ts';

/** Beside the score, for each move that is known to be needed. */
const NEEDED_MOVE = 130;
const NONE = -1;

export class FreeCellEngine extends LinkedPiles implements Engine, CountingEngine {
  readonly weights = weights.values;
  readonly restarts = {
    first: 10_000,
    growth: Infinity,
    weights: { move: 80, revisit: 60 },
    noise: 0,
  };
  private readonly scorer = new Scorer(this.bytes);
  private readonly makesSafeMoves: boolean;
  /** Any other part of a run can be brought to a gap card by card, though in more moves. */
  private readonly movesWholeRuns: boolean;

  constructor(position: Position, prunings: Prunings) {
    super(position, SOURCES, false);
    this.makesSafeMoves = prunings.safeMoves !== false;
    this.movesWholeRuns = prunings.wholeRuns !== false;
  }

  listActions(actions: Int32Array): number {
    const { bytes } = this;
    let gap = NONE;
    let cell = NONE;
    let longest = 1;
    let kinds = 0;
    for (let pile = PILES - 1; pile >= COLUMNS; pile--) {
      if (bytes[TOPS + pile] !== 0) continue;
      cell = pile;
      longest++;
    }
    for (let pile = COLUMNS - 1; pile >= 0; pile--) {
      const top = bytes[TOPS + pile] as number;
      kinds |= 1 << kindOf(top);
      if (top !== 0) continue;
      gap = pile;
      longest *= 2;
    }

    let count = 0;
    for (let from = 0; from < PILES; from++) {
      const top = bytes[TOPS + from] as number;
      if (top === 0) continue;
      if (this.waitOf(top) === 0) actions[count++] = actionOf(top, from, UP);
      for (let card = top, length = 1; length <= longest; length++) {
        if ((kinds >> holderKind(card)) & 1) {
          for (let to = 0; to < COLUMNS; to++) {
            if (liesOn(card, bytes[TOPS + to] as number))
              actions[count++] = actionOf(card, from, to);
          }
        }
        const under = bytes[card] as number;
        const isBuilt = liesOn(card, under);
        const isWhole = length === 1 || !isBuilt || !this.movesWholeRuns;
        const isWorthGap = isWhole && (under >= LOWEST_CARD || from >= COLUMNS);
        if (gap !== NONE && isWorthGap && 2 * length <= longest)
          actions[count++] = actionOf(card, from, gap);
        if (!isBuilt) break;
        card = under;
      }
      if (cell !== NONE && from < COLUMNS) actions[count++] = actionOf(top, from, cell);
    }
    return count;
  }

  /** Whatever such a card could hold is up, or can go up instead, and so can whatever that could hold. */
  safeAction(): Action {
    if (!this.makesSafeMoves) return NO_ACTION;
    const { bytes } = this;
    for (let pile = 0; pile < PILES; pile++) {
      const card = bytes[TOPS + pile] as number;
      if (this.waitOf(card) !== 0) continue;
      const twinIsNear = (bytes[(card & 3) ^ 2] as number) >= (card >> 2) - 3;
      if (this.followersAreUp(card, twinIsNear ? 1 : 0)) return actionOf(card, pile, UP);
    }
    return NO_ACTION;
  }

  evaluate(): number {
    return this.scorer.evaluate();
  }

  changeOf(action: Action): number {
    return this.scorer.changeOf(action & 63, (action >> 6) & 15, action >> 10);
  }

  /** Each card goes up, and each run that holds a card over a lower one of its suit moves aside first. */
  movesNeeded(): number {
    return 52 - this.cardsUp() + this.blockedRuns();
  }

  estimate(needed: number): number {
    return NEEDED_MOVE * needed + this.evaluate();
  }

  private blockedRuns(): number {
    let runs = 0;
    for (let pile = 0; pile < COLUMNS; pile++) {
      let lowest = 0xffff;
      let isCounted = false;
      for (let at = this.stackColumn(pile), under = 0; at > 0; ) {
        const card = STACK[--at] as number;
        isCounted &&= liesOn(card, under);
        const shift = (card & 3) << 2;
        const over = (card >> 2) - ((lowest >> shift) & 15);
        if (over < 0) lowest += over << shift;
        else if (!isCounted) runs++;
        isCounted ||= over > 0;
        under = card;
      }
    }
    return runs;
  }

  stage(): number {
    return (52 - this.cardsUp()) >> 5;
  }
}
