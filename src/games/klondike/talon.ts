import { cardsIn, type Position } from '../../rules/position.ts';
import type { Coder } from '../../search/best-first/model.ts';
import type { PackedPiles } from '../../search/best-first/packed-piles.ts';
import { type StockReach, stockReachOf } from '../../search/stock-reach.ts';

/** The note that holds the size of the waste. */
const TURNED = 0;
/** The note that counts the turns made, to favour lines with few. */
const TURNS = 1;
/** The counter that holds the size of the waste, but only when the next pass will show other cards. */
const OUT_OF_STEP = 8;

/**
 * A waste and a stock that can be turned over for ever, as one pile in the order of drawing. The
 * search takes any card that turning can reach in one action, so turns alone make no new position.
 */
export class Talon {
  private readonly pile: number;
  private readonly reach: StockReach;

  constructor(pile: number, draw: number) {
    this.pile = pile;
    this.reach = stockReachOf(draw);
  }

  /** Adds the stock to piles that have the waste already. */
  pack(packed: PackedPiles, position: Position, code: Coder): PackedPiles {
    const turned = packed.size(this.pile);
    for (const card of [...cardsIn(position, 'stock')].reverse()) {
      packed.push(this.pile, code(card, false));
    }
    this.setTurned(packed, turned);
    return packed;
  }

  reaches(packed: PackedPiles, index: number): boolean {
    return this.reach.turnsUp(index + 1, packed.note(TURNED), packed.size(this.pile));
  }

  /** Draws and redeals, to a card that can be reached. */
  turnsTo(packed: PackedPiles, index: number): number {
    return this.reach.turnsTo(index + 1, packed.note(TURNED), packed.size(this.pile));
  }

  turnsMade(packed: PackedPiles): number {
    return packed.note(TURNS);
  }

  take(packed: PackedPiles, index: number): number {
    packed.setNote(TURNS, Math.min(255, packed.note(TURNS) + this.turnsTo(packed, index)));
    const card = packed.take(this.pile, index);
    this.setTurned(packed, index);
    return card;
  }

  private setTurned(packed: PackedPiles, turned: number): void {
    packed.setNote(TURNED, turned);
    const offset = this.reach.offsetOf(turned, packed.size(this.pile));
    packed.addTo(OUT_OF_STEP, offset - packed.counter(OUT_OF_STEP));
  }
}
