// What makes a Yukon position look good or bad. It orders the search, and never cuts it.

import { COVERS, liesOn } from '../../../search/linked-piles.ts';
import { Weights } from '../../../search/weights.ts';
import fitted from './weights.ts';

export const weights = new Weights(fitted);

/** By how many of a card's suit must go up before it, the runs over it, and whether it is face down. */
const CARD = weights.table([13, 4, 2], (w, wait, runs, isDown) => {
  const hidden = isDown * (w.faceDown + (w.faceDownLow * (6 - wait)) / 4);
  return w.card + (w.wait * wait) / 4 + runs * (wait === 0 ? w.runOverNext : w.runOver) + hidden;
});
/** By a run's first card: its rank, whether it lies on the table: 0, a card: 1, or a face-down one: 2, and how many of its holders lie over it. */
const RUN = weights.table([14, 3, 3], (w, rank, under, holders) => {
  const tangle = [0, w.underHolder, w.underHolder + w.underBothHolders][holders] as number;
  if (under === 0) return rank === 13 ? 0 : w.column + (w.lowBase * (13 - rank)) / 4 + tangle;
  const stray = w.stray + (w.strayRank * (rank - 7)) / 4 + (rank === 13 ? w.strayKing : 0);
  return stray + (under === 2 ? w.strayOnFaceDown : 0) + tangle;
});
const HIDDEN = weights.table([52], (w, cards) => (w.deepColumn * cards * cards) / 4);

/** `bytes` are those of the linked piles. It leaves out the card `floor` and those beneath it. */
export function columnScore(bytes: Uint8Array, top: number, floor = 0): number {
  let score = 0;
  let runs = 0;
  let hidden = 0;
  let isDown = 0;
  // The kinds that lie above, once and twice.
  let once = 0;
  let twice = 0;
  for (let card = top; card !== floor; ) {
    const link = bytes[card] as number;
    const under = link & ~COVERS;
    const rank = card >> 2;
    const wait = rank - 1 - (bytes[card & 3] as number);
    const kind = (rank << 1) | (card & 1);
    score += CARD[wait * 8 + runs * 2 + isDown] as number;
    hidden += isDown;
    isDown = link >> 6;
    if (!liesOn(card, link)) {
      const holder = (kind + 2) ^ 1;
      const holders = ((once >> holder) & 1) + ((twice >> holder) & 1);
      score += RUN[rank * 9 + (under === 0 ? 0 : 3 + 3 * isDown) + holders] as number;
      if (runs < 3) runs++;
    }
    twice |= once & (1 << kind);
    once |= 1 << kind;
    card = under;
  }
  return score + (HIDDEN[hidden] as number);
}
