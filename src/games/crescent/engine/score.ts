// What makes a position of Crescent look good or bad. It orders the search, and never cuts it.

import { Weights } from '../../../search/weights.ts';
import { FACES, type PackedCrescent, SHUFFLES, SIZES, TOPS } from './packed.ts';
import fitted from './weights.ts';

export const weights = new Weights(fitted);

// A card's wait is how many must go up before it can. The weights differ once the last shuffle is made.
/** By a card: its wait, the runs over it, and whether it lies on a card that waits less: 1, and on its neighbour or the table: 2. */
const CARD = weights.table([2, 8, 8, 4], (w, isLast, wait, runs, link) => {
  const [each, top, overNext, overSoon, stray, overSooner, builtOverSooner] = isLast
    ? [
        w.lastWait,
        w.lastTopWait,
        w.lastOverNext,
        w.lastOverSoon,
        w.lastStray,
        w.lastOverSooner,
        w.lastBuiltOverSooner,
      ]
    : [w.wait, w.topWait, w.overNext, w.overSoon, w.stray, w.overSooner, w.builtOverSooner];
  const waiting = (wait * (each + (runs === 0 ? top : 0))) / 2;
  const burial = runs * (wait === 0 ? overNext : overSoon / wait);
  return (
    w.card + waiting + burial + ([stray, stray + overSooner, 0, builtOverSooner][link] as number)
  );
});
/** By each of a pile's lowest two cards, if a shuffle will raise it: its height and its wait. */
const BOTTOM = weights.table(
  [2, 8],
  (w, height, wait) => ((height ? w.secondWait : w.bottomWait) * wait) / 2,
);
/** By a pile: its runs, and whether it has just one card. */
const PILE = weights.table([2, 8, 2], (w, isLast, runs, isSingle) => {
  const [gap, single] = isLast ? [w.lastGap, w.lastSingle] : [w.gap, w.single];
  return (runs === 0 ? gap : (w.crowding * runs * runs) / 2) + isSingle * single;
});

export function pileScore(packed: PackedCrescent, pile: number): number {
  const { bytes, waits } = packed;
  const raised = Math.min(bytes[SHUFFLES] as number, 2);
  const isLast = raised === 0 ? 1 : 0;
  const size = bytes[SIZES + pile] as number;
  let score = 0;
  let runs = 0;
  let card = bytes[TOPS + pile] as number;
  let face = FACES[card] as number;
  let wait = waits[face] as number;
  for (let height = size - 1; height >= 0; height--) {
    card = bytes[card] as number;
    const underFace = FACES[card] as number;
    const underWait = waits[underFace] as number;
    const isBuilt = packed.adjoins(face, underFace);
    const link = card === 0 ? 2 : (underWait < wait ? 1 : 0) | (isBuilt ? 2 : 0);
    score += CARD[(isLast << 8) | (wait << 5) | (runs << 2) | link] as number;
    if (height < raised) score += BOTTOM[(height << 3) | wait] as number;
    if (!isBuilt && runs < 7) runs++;
    face = underFace;
    wait = underWait;
  }
  return score + (PILE[(isLast << 4) | (runs << 1) | (size === 1 ? 1 : 0)] as number);
}
