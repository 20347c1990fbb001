import type { Playable } from '../../../players/look-ahead.ts';
import { KING, rankOf, suitOf } from '../../../search/card-codes.ts';
import { FortyThievesEngine } from '../engine.ts';
import { game } from '../rules.ts';
import { lengthOf, restOf, topOf } from './setup.ts';

const COST = {
  card: 2.4,
  column: 10,
  noGap: 16,
  lowBase: 0.65,
  run: 16,
  overLower: 13,
  overOwnSuit: 8.5,
  waste: 12,
  lowInWaste: 0.9,
};

const NO_RANKS = 0xffff;

/** The search's score leans on the order of the stock, so players judge by the cards that show. */
export class ShowingEngine extends FortyThievesEngine {
  /** In the pile that is being scored, each suit's lowest rank so far, in four bits. */
  private lowest = NO_RANKS;

  override evaluate(): number {
    let score = this.columns.includes(0) ? 0 : COST.noGap;
    for (const column of this.columns) {
      this.lowest = NO_RANKS;
      if (column !== 0) score += this.columnCost(column);
    }
    this.lowest = NO_RANKS;
    for (let at = 0; at < this.drawn; at++) {
      if (((this.waste[at >> 5] as number) & (1 << at)) === 0) continue;
      const card = this.setup.talon[at] as number;
      score += COST.waste + COST.lowInWaste * (KING - rankOf(card)) + this.lay(card, 1);
    }
    return score;
  }

  private columnCost(column: number): number {
    const [top, length] = [topOf(column), lengthOf(column)];
    const first = rankOf(top) + length - 1;
    const rest = this.setup.rests[restOf(column)] as number;
    const beneath =
      rest === 0 ? COST.column + COST.lowBase * (KING - first) : this.columnCost(rest) + COST.run;
    const buries = Math.min(this.low(0), this.low(1), this.low(2), this.low(3)) < first;
    return beneath + COST.card * length + (buries ? COST.overLower : 0) + this.lay(top, length);
  }

  private low(suit: number): number {
    return (this.lowest >> (4 * suit)) & 15;
  }

  /** Puts a run on the pile. Each card over a lower one of its suit must move twice. */
  private lay(top: number, length: number): number {
    const below = this.low(suitOf(top));
    if (rankOf(top) < below) this.lowest -= (below - rankOf(top)) << (4 * suitOf(top));
    return rankOf(top) > below ? COST.overOwnSuit * length : 0;
  }
}

export const playable: Playable = {
  game,
  engineFor: (position, prunings) => new ShowingEngine(position, prunings),
};
