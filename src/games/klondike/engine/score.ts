// What makes a position of Klondike look good or bad. It orders the search, and never cuts it.

import { type Code, countBits, LOWEST_3, NO_CARD } from '../../../search/card-sets.ts';
import { Weights } from '../../../search/weights.ts';
import type { PackedKlondike } from './packed.ts';
import type { Setup } from './setup.ts';
import fitted from './weights.ts';

export const weights = new Weights(fitted);

const MIDDLING_RANKS = 0x0078_0078;

export class Scorer {
  /** By head: the score of its column's dealt cards, which nothing else changes. */
  private readonly ofHeads = new Array<number>(64).fill(0);

  constructor({ beneath }: Setup) {
    const w = weights.values;
    for (let head = 0; head < 64; head++) {
      let score = 0;
      for (let card = head, depth = 0; card !== NO_CARD; card = beneath[card] as Code, depth++) {
        const lowness = (6 - (card & 15)) / 6;
        score += w.dealt + 2 * w.dealtLow * lowness + depth * (w.buried + w.buriedLow * lowness);
        if (lowness === -1) score += w.dealtKing;
      }
      this.ofHeads[head] = score | 0;
    }
  }

  scoreOf(packed: PackedKlondike): number {
    const { shownA, shownB, talonA, talonB, talonSize } = packed;
    const w = weights.values;
    const turning = w.redealLeft * packed.redeals + w.stockLeft * (talonSize - packed.wasteSize);
    return (
      packed.sumOfHeads(this.ofHeads) +
      w.talon * talonSize +
      w.lowInTalon * countBits(talonA & LOWEST_3, talonB & LOWEST_3) +
      w.middlingInTalon * countBits(talonA & MIDDLING_RANKS, talonB & MIDDLING_RANKS) +
      w.shown * countBits(shownA, shownB) -
      (packed.setup.limitsPasses ? turning : 0)
    );
  }
}
