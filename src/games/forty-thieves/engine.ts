import type { Card } from '../../cards/card.ts';
import { cardTo, type Move } from '../../rules/game.ts';
import { foundationsOf, WASTE } from '../../rules/piles.ts';
import { cardsIn, type PileId, type Position } from '../../rules/position.ts';
import { DRAW } from '../../rules/stock.ts';
import {
  type Action,
  type CountingEngine,
  type Engine,
  MUST_PLAY,
  NO_ACTION,
  type Prunings,
  TURN,
} from '../../search/engine.ts';
import type { Transcript } from '../../search/transcript.ts';
import { mix } from '../../search/transposition-table.ts';
import { actionOf, COLUMNS, FROM_WASTE, PackedThieves, UP } from './engine/packed.ts';
import { columnScore, gapsScore, wasteScore, weights } from './engine/score.ts';
import { builtOn, lengthOf, restOf, topOf } from './engine/setup.ts';
import { ferry, ferryLength, gapsBeside } from './ferry.ts';
import { game, COLUMNS as PILES } from './rules.ts';

/** Beside the score, for each move that is known to be needed. */
const NEEDED_MOVE = 45;
const NONE = -1;

export class FortyThievesEngine extends PackedThieves implements Engine, CountingEngine {
  readonly weights = weights.values;
  /** Of the position that was last evaluated: the columns' scores, and how many are empty. */
  private readonly scores = new Int32Array(COLUMNS);
  private gaps = 0;
  private readonly makesSafeMoves: boolean;
  private readonly isCounting: boolean;

  constructor(position: Position, prunings: Prunings, isCounting = false) {
    super(position);
    this.isCounting = isCounting;
    this.makesSafeMoves = prunings.safeMoves !== false;
  }

  /** A run that the gaps could ferry card by card moves in one action. */
  listActions(actions: Int32Array): number {
    const { columns } = this;
    let gap = NONE;
    let longest = 1;
    for (let pile = COLUMNS - 1; pile >= 0; pile--) {
      if (columns[pile] !== 0) continue;
      gap = pile;
      longest *= 2;
    }

    let count = 0;
    for (let from = 0; from <= FROM_WASTE; from++) {
      const column = this.columnAt(from);
      if (column === 0) continue;
      const top = topOf(column);
      const length = lengthOf(column);
      if (this.takenBy(top) !== 0) actions[count++] = actionOf(from, 1, UP);
      const most = 4 * Math.min(length, longest);
      for (let to = 0; to < COLUMNS; to++) {
        const step = topOf(columns[to] as number) - top;
        if (step > 0 && step <= most && (step & 3) === 0)
          actions[count++] = actionOf(from, step >> 2, to);
      }
      if (gap === NONE) continue;
      const hidesMore = from === FROM_WASTE || restOf(column) !== 0;
      if (hidesMore && 2 * length <= longest) actions[count++] = actionOf(from, length, gap);
      if (length > 1) actions[count++] = actionOf(from, 1, gap);
    }
    if (this.drawn < this.setup.talon.length) actions[count++] = TURN;
    return count;
  }

  /** When the lower foundation takes a card, it can hold nothing and its other copy loses nothing. */
  safeAction(): Action {
    if (!this.makesSafeMoves) return NO_ACTION;
    for (let from = 0; from <= FROM_WASTE; from++) {
      if (this.isSafe(topOf(this.columnAt(from)))) return actionOf(from, 1, UP);
    }
    return NO_ACTION;
  }

  evaluate(): number {
    const { columns, scores } = this;
    let score = wasteScore(this);
    this.gaps = 0;
    for (let pile = 0; pile < COLUMNS; pile++) {
      if (columns[pile] === 0) this.gaps++;
      scores[pile] = columnScore(this, columns[pile] as number);
      score += scores[pile] as number;
    }
    return score + gapsScore(this.gaps);
  }

  changeOf(action: Action): number {
    const { columns, scores, gaps } = this;
    const from = action & 15;
    const to = (action >> 4) & 15;
    if (from >= COLUMNS || to >= COLUMNS) return MUST_PLAY;
    const column = columns[from] as number;
    const target = columns[to] as number;
    const left = this.leftOf(column, action >> 8);
    if (this.isSafe(topOf(left))) return MUST_PLAY;
    const after =
      columnScore(this, left) +
      columnScore(this, builtOn(target, topOf(column), action >> 8)) +
      gapsScore(gaps + (left === 0 ? 1 : 0) - (target === 0 ? 1 : 0));
    return after - (scores[from] as number) - (scores[to] as number) - gapsScore(gaps);
  }

  stage(): number {
    // Every four draws are a stage, and then every four cards of the waste.
    const stock = this.setup.talon.length - this.drawn;
    return (stock > 0 ? game.cards + stock + 3 : this.wasteSize) >> 2;
  }

  progress(): number {
    const { waste } = this;
    return mix(waste[0] as number, waste[1] as number, this.heights, this.drawn);
  }

  effortOf(action: Action): number {
    const length = action >> 8;
    if (action === TURN || length === 1) return 1;
    // Every card of a run but its first is moved twice, at least. The weights were fitted to that.
    if (!this.isCounting) return 2 * length - 1;
    const to = (action >> 4) & 15;
    let gaps = 0;
    for (let pile = 0; pile < COLUMNS; pile++) if (this.columns[pile] === 0 && pile !== to) gaps++;
    return ferryLength(length, gaps);
  }

  /** Each card goes up, and each of the stock is drawn first. */
  movesNeeded(): number {
    return game.cards - this.cardsUp + this.setup.talon.length - this.drawn;
  }

  estimate(needed: number): number {
    return NEEDED_MOVE * needed + this.evaluate();
  }

  spell(action: Action, transcript: Transcript): void {
    for (const move of this.movesFor(action, transcript.position)) transcript.play(move);
  }

  private movesFor(action: Action, position: Position): Move[] {
    if (action === TURN) return [DRAW];
    const run = cardsIn(position, PILES[action & 15] ?? WASTE).slice(-(action >> 8));
    const to: PileId | undefined = PILES[(action >> 4) & 15];
    if (to) return ferry(run, to, gapsBeside(position, to));
    const card = run[0] as Card;
    const takes = (pile: PileId): boolean => cardsIn(position, pile).length === card.rank - 1;
    return [cardTo(card, foundationsOf(card.suit).find(takes) as PileId)];
  }

  private isSafe(card: number): boolean {
    return (card >> 2) - 1 === ((this.heights >> (((card & 3) << 3) + 4)) & 15);
  }
}
