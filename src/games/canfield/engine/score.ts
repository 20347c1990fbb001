// What makes a position of Canfield look good or bad. It orders the search, and never cuts it.

import { countBits, firstMissing, heldBy, LOWEST_3, LOWEST_7 } from '../../../search/card-sets.ts';
import { Weights } from '../../../search/weights.ts';
import type { PackedPosition } from './packed-position.ts';
import fitted from './weights.ts';

export const weights = new Weights(fitted);

/** Weights that are set by hand, where more counts than how soon a win is found. */
export interface PlainWeights {
  /** For each card in the reserve, in the talon and in the columns. */
  readonly reserve: number;
  readonly talon: number;
  readonly columns: number;
  /** For each column that could not be joined to another. */
  readonly run: number;
  /** For each card in the talon, up to three times as it is low: those can be buried for good. */
  readonly lowCard: number;
}

/** The five lowest ranks, and the ten. */
const LOWEST_5 = 0x001f_001f;
const LOWEST_10 = 0x03ff_03ff;
const FRONT = 12;
/** Keeps a score above 0, though some weights are below. */
const FLOOR = 100;

export function plainScore(packed: PackedPosition, w: PlainWeights): number {
  return (
    (w.lowCard && w.lowCard * lowness(packed)) +
    w.reserve * packed.reserveSize +
    w.talon * packed.talonSize +
    w.columns * countBits(packed.columnsA, packed.columnsB) +
    w.run * packed.runsNeeded()
  );
}

export function fittedScore(packed: PackedPosition): number {
  const w = weights.values;
  const { talonA, talonB, columnsA, columnsB, homeA, homeB, reserveSize, wrap, setup } = packed;
  const frontA = talonA & (setup.frontA[FRONT] as number);
  const frontB = talonB & (setup.frontB[FRONT] as number);
  const fits = heldBy(packed.freeKinds(), wrap);
  const playsA = fits | firstMissing(homeA);
  const playsB = fits | firstMissing(homeB);
  const unheld = heldBy(homeA & homeB, wrap);
  const soonA = setup.soonA[reserveSize] as number;
  const soonB = setup.soonB[reserveSize] as number;
  const score =
    w.reserve * reserveSize +
    w.talon * packed.talonSize +
    w.front * countBits(frontA, frontB) +
    w.columns * countBits(columnsA, columnsB) +
    w.lowInColumns * countBits(columnsA & LOWEST_5, columnsB & LOWEST_5) +
    w.run * packed.runsNeeded() +
    w.playable * countBits(talonA & playsA, talonB & playsB) +
    w.playableInFront * countBits(frontA & playsA, frontB & playsB) +
    w.holdersHome * countBits(talonA & unheld, talonB & unheld) +
    // A built card has taken a place that its twin in the reserve will soon want.
    w.placeTaken *
      countBits((columnsA ^ packed.headsA) & soonB, (columnsB ^ packed.headsB) & soonA);
  return Math.max(0, FLOOR + score) | 0;
}

function lowness({ talonA, talonB }: PackedPosition): number {
  return (
    countBits(talonA & LOWEST_3, talonB & LOWEST_3) +
    countBits(talonA & LOWEST_7, talonB & LOWEST_7) +
    countBits(talonA & LOWEST_10, talonB & LOWEST_10)
  );
}
