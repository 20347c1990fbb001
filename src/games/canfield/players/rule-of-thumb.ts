import {
  BASE_RANK,
  countBits,
  EVERY_CARD,
  firstMissing,
  heldBy,
} from '../../../search/card-sets.ts';
import type { PackedPosition } from '../engine/packed-position.ts';
import { builtOn, holdersToCome } from './ways.ts';

/** They help to define Hard, so they stay as they are however `fair` is tuned. */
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
export function ruleOfThumb(packed: PackedPosition, moves: number): number {
  const { columnsA, columnsB, headsA, headsB, homeA, homeB, talonA, talonB } = packed;
  const free = packed.freeKinds();
  const wanted = heldBy(free, packed.wrap);

  // The kinds that find a place once one more holder is played, and after two or three.
  const holders = holdersToCome(packed);
  const soon = builtOn(packed, wanted & holders) & ~wanted;
  const third = builtOn(packed, soon & holders);
  const later = (third | builtOn(packed, third & holders)) & ~wanted & ~soon;

  const dueA = firstMissing(homeA);
  const dueB = firstMissing(homeB);
  const dueSoonA = firstMissing(homeA | dueA);
  const dueSoonB = firstMissing(homeB | dueB);

  const reserveA = EVERY_CARD & ~(columnsA | homeA | talonA);
  const reserveB = EVERY_CARD & ~(columnsB | homeB | talonB);
  const unheld = ~builtOn(packed, talonA | talonB | reserveA | reserveB | free);
  const forReserve =
    WEIGHTS.reserveFits * countBits(reserveA & (wanted | dueA), reserveB & (wanted | dueB)) +
    WEIGHTS.reserveFitsSoon *
      countBits(reserveA & (soon | dueSoonA), reserveB & (soon | dueSoonB)) +
    WEIGHTS.reserveFitsLater * countBits(reserveA & later, reserveB & later) +
    WEIGHTS.reserveHolderUp * countBits(reserveA & unheld, reserveB & unheld);

  const heads = headsA | headsB;
  return (
    forReserve / Math.max(1, packed.reserveSize) +
    WEIGHTS.move * moves +
    WEIGHTS.cardUp * countBits(homeA, homeB) +
    WEIGHTS.talonCard * packed.talonSize +
    WEIGHTS.baseCardUp * countBits(homeA & BASE_RANK, homeB & BASE_RANK) +
    WEIGHTS.buriedBaseCard * countBits((columnsA | columnsB) & BASE_RANK & ~free, 0) +
    WEIGHTS.wantedKind * countBits(wanted, 0) +
    WEIGHTS.talonCardWanted * countBits(talonA & wanted, talonB & wanted) +
    WEIGHTS.talonCardDue * countBits(talonA & dueA, talonB & dueB) +
    WEIGHTS.join * countBits(heads & wanted, 0) +
    WEIGHTS.joinSoon * countBits(heads & soon, 0) +
    WEIGHTS.joinLater * countBits(heads & later, 0) +
    WEIGHTS.headDue * countBits(headsA & dueA, headsB & dueB) +
    WEIGHTS.headDueSoon * countBits(headsA & dueSoonA, headsB & dueSoonB) +
    WEIGHTS.loneHead * countBits(heads & free, 0)
  );
}
