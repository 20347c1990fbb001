import { STOCK } from '../../../rules/piles.ts';
import { cardsIn, type Position } from '../../../rules/position.ts';
import { redealsLeft, type StockRules } from '../../../rules/stock.ts';
import type { Coder } from '../../../search/model/model.ts';
import { BLANK, type PackedPiles } from '../../../search/model/packed-piles.ts';
import { type StockReach, stockReachOf } from '../../../search/talon.ts';

/** The note that holds the size of the waste. */
const TURNED = 0;
/** The note that counts the turns made, to favour lines with few. */
const TURNS = 1;
/** The counter that holds the size of the waste, unless endless passes would show the same cards without it. */
const OUT_OF_STEP = 8;
/** The counter that holds the redeals left. With endless passes it stays at 1. */
const REDEALS = 9;

/**
 * A waste and a stock as one pile, in the order of drawing. The search takes any card that turning
 * can reach in one action, so turns alone make no new position.
 */
export class Talon {
  private readonly pile: number;
  private readonly rules: StockRules;
  private readonly reach: StockReach;

  constructor(pile: number, rules: StockRules) {
    this.pile = pile;
    this.rules = rules;
    this.reach = stockReachOf(rules.draw);
  }

  /** Adds the stock to piles that have the waste already. */
  pack(packed: PackedPiles, position: Position, code: Coder): PackedPiles {
    const turned = packed.size(this.pile);
    for (const card of [...cardsIn(position, STOCK)].reverse()) {
      packed.push(this.pile, code(card, false));
    }
    packed.addTo(REDEALS, this.isEndless ? 1 : redealsLeft(position, this.rules));
    this.setTurned(packed, turned);
    return packed;
  }

  reaches(packed: PackedPiles, index: number, mayRedeal = this.mayRedeal(packed)): boolean {
    return this.reach.turnsUp(index + 1, packed.note(TURNED), packed.size(this.pile), mayRedeal);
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
    if (!this.isEndless && !this.reaches(packed, index, false)) packed.addTo(REDEALS, -1);
    const card = packed.take(this.pile, index);
    this.setTurned(packed, index);
    return card;
  }

  /** A player who has yet to see the end of the stock does not give up the rest of a limited pass. */
  private mayRedeal(packed: PackedPiles): boolean {
    return this.isEndless || (packed.counter(REDEALS) > 0 && packed.top(this.pile) !== BLANK);
  }
  mayTurn(packed: PackedPiles): boolean {
    const size = packed.size(this.pile);
    return packed.note(TURNED) < size || (size > 0 && packed.counter(REDEALS) > 0);
  }

  /** One draw, or a redeal that is paid for. */
  turn(packed: PackedPiles): void {
    const [turned, size] = [packed.note(TURNED), packed.size(this.pile)];
    if (turned === size) packed.addTo(REDEALS, -1);
    this.setTurned(packed, turned === size ? 0 : Math.min(size, turned + this.rules.draw));
  }
  private get isEndless(): boolean {
    return this.rules.passes === 'any';
  }

  private setTurned(packed: PackedPiles, turned: number): void {
    packed.setNote(TURNED, turned);
    const offset = this.isEndless ? this.reach.offsetOf(turned, packed.size(this.pile)) : turned;
    packed.addTo(OUT_OF_STEP, offset - packed.counter(OUT_OF_STEP));
  }
}
