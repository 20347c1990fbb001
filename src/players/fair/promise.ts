import { ALL_KINDS, BASE_KINDS, countBits, nextUp } from './card-sets.ts';
import { heldBy, type Setting, type Sketch } from './sketch.ts';

/** Fitted to the wins of playouts on `classic` deals from 1,000,001 up. */
const WEIGHTS = {
  move: -1.53,
  cardUp: 0.22,
  talonCard: 1,
  baseCardUp: 0.43,
  buriedBaseCard: -0.97,
  wantedKind: 0.42,
  talonCardWanted: 0.2,
  talonCardDue: 0.41,
  reserveFits: 7.09,
  reserveFitsSoon: 2.45,
  reserveFitsLater: 1.31,
  reserveHolderUp: -1.6,
  join: 2.29,
  joinSoon: 1.19,
  joinLater: 1.17,
  headDue: 1.12,
  headDueSoon: 0.53,
  loneHead: 0.19,
};

/** How well a position is placed for the reserve cards to come, whatever their order. */
export function promiseOf(sketch: Sketch, setting: Setting): number {
  const { placed1, placed2, heads1, heads2, up1, up2, talon1, talon2 } = sketch;
  const free = sketch.freeKinds(setting);
  const wanted = sketch.wantedKinds(setting, free);
  // The kinds that find a place once one more holder is played, and after two or three.
  const holders = sketch.holdersToCome(setting);
  const soon = heldBy(wanted & holders, setting) & ~wanted;
  const third = heldBy(soon & holders, setting);
  const later = (third | heldBy(third & holders, setting)) & ~wanted & ~soon;

  const due1 = nextUp(up1);
  const due2 = nextUp(up2);
  const dueSoon1 = nextUp(up1 | due1);
  const dueSoon2 = nextUp(up2 | due2);
  const reserve1 = ALL_KINDS & ~(placed1 | up1 | talon1);
  const reserve2 = ALL_KINDS & ~(placed2 | up2 | talon2);
  const unheld = ~heldBy(talon1 | talon2 | reserve1 | reserve2 | free, setting);
  const forReserve =
    WEIGHTS.reserveFits * count(reserve1 & (wanted | due1), reserve2 & (wanted | due2)) +
    WEIGHTS.reserveFitsSoon * count(reserve1 & (soon | dueSoon1), reserve2 & (soon | dueSoon2)) +
    WEIGHTS.reserveFitsLater * count(reserve1 & later, reserve2 & later) +
    WEIGHTS.reserveHolderUp * count(reserve1 & unheld, reserve2 & unheld);

  const heads = heads1 | heads2;
  return (
    forReserve / Math.max(1, sketch.reserveSize) +
    WEIGHTS.move * sketch.depth +
    WEIGHTS.cardUp * sketch.cardsUp +
    WEIGHTS.talonCard * sketch.talonSize +
    WEIGHTS.baseCardUp * count(up1 & BASE_KINDS, up2 & BASE_KINDS) +
    WEIGHTS.buriedBaseCard * countBits((placed1 | placed2) & BASE_KINDS & ~free) +
    WEIGHTS.wantedKind * countBits(wanted) +
    WEIGHTS.talonCardWanted * count(talon1 & wanted, talon2 & wanted) +
    WEIGHTS.talonCardDue * count(talon1 & due1, talon2 & due2) +
    WEIGHTS.join * countBits(heads & wanted) +
    WEIGHTS.joinSoon * countBits(heads & soon) +
    WEIGHTS.joinLater * countBits(heads & later) +
    WEIGHTS.headDue * count(heads1 & due1, heads2 & due2) +
    WEIGHTS.headDueSoon * count(heads1 & dueSoon1, heads2 & dueSoon2) +
    WEIGHTS.loneHead * countBits(heads & free)
  );
}

function count(word1: number, word2: number): number {
  return countBits(word1) + countBits(word2);
}
