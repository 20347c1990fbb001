import type { Position } from '../../rules/position.ts';
import { countBits } from '../../search/card-sets.ts';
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
  SPARE,
  STACK,
  TOPS,
  UP,
} from '../../search/linked-piles.ts';
import { COLUMNS, PILES, Scorer, weights } from './engine/score.ts';
import { SOURCES } from './rules.ts';

/** Beside the score, for each move that is known to be needed. */
const NEEDED_MOVE = 130;
const NONE = -1;
/** While actions are listed, by kind: the columns that it tops, as bits. */
const COLUMNS_OF = new Int32Array(32);

export class FreeCellEngine extends LinkedPiles implements Engine, CountingEngine {
  readonly weights = weights.values;
  /**
   * Whether a move that only parks cards must be followed by one from or onto their column, since
   * it could else have waited. That misses the few wins that need two columns opened at once.
   */
  isFocused = false;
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
    let empty = 0;
    for (let pile = 0; pile < PILES; pile++) {
      const top = bytes[TOPS + pile] as number;
      empty |= ((top - 1) >>> 31) << pile;
      if (pile < COLUMNS) (COLUMNS_OF[kindOf(top)] as number) |= 1 << pile;
    }
    const gaps = empty & 0xff;
    const cells = empty & 0xf00;
    const gap = 31 - Math.clz32(gaps & -gaps);
    const cell = 31 - Math.clz32(cells & -cells);
    const longest = (1 + countBits(cells, 0)) << countBits(gaps, 0);

    const focus = this.isFocused ? (bytes[SPARE] as number) - 1 : NONE;
    const focusTop = focus === NONE ? 0 : (bytes[TOPS + focus] as number);
    let count = 0;
    for (let from = 0; from < PILES; from++) {
      const top = bytes[TOPS + from] as number;
      if (top === 0) continue;
      if (focusTop !== 0 && from !== focus) {
        // Only the card of its run that is one rank lower could go there.
        let card = top;
        let length = 1;
        for (; card >> 2 < (focusTop >> 2) - 1 && liesOn(card, bytes[card] as number); length++)
          card = bytes[card] as number;
        if (length <= longest && liesOn(card, focusTop))
          actions[count++] = actionOf(card, from, focus);
        continue;
      }
      if (this.waitOf(top) === 0) actions[count++] = actionOf(top, from, UP);
      for (let card = top, length = 1; length <= longest; length++) {
        for (
          let places = COLUMNS_OF[holderKind(card)] as number;
          places !== 0;
          places &= places - 1
        )
          actions[count++] = actionOf(card, from, 31 - Math.clz32(places & -places));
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
    for (let pile = 0; pile < COLUMNS; pile++) COLUMNS_OF[kindOf(bytes[TOPS + pile] as number)] = 0;
    return count;
  }

  override play(action: Action): void {
    if (this.isFocused) this.bytes[SPARE] = 1 + this.focusAfter(action);
    super.play(action);
  }

  /** The column that the action parks cards from: in a cell, in a gap or on their holder's twin. Else NONE. */
  private focusAfter(action: Action): number {
    const { bytes } = this;
    const card = action & 63;
    const from = (action >> 6) & 15;
    const to = action >> 10;
    const parks = to >= COLUMNS || bytes[TOPS + to] === 0 || liesOn(card, bytes[card] as number);
    return parks && to !== UP && from < COLUMNS ? from : NONE;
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
      // Four bits for each suit hold its lowest rank so far.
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
    return 0;
  }
}
