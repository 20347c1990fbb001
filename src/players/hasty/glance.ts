import { type Card, type Rank, SUITS } from '../../cards/card.ts';
import { COLUMNS, FOUNDATIONS } from '../../games/canfield/position.ts';
import { rulesOf } from '../../games/canfield/rule-sets.ts';
import type { Sight } from '../sight.ts';

/** A card as a number: four times its height above the base rank, plus its place in `SUITS`. */
export type Face = number;

export const NO_CARD = -1;

/** The face-up cards, in a form that is quick to read. A hasty player remembers nothing else. */
export interface Glance {
  readonly alternateColours: boolean;
  readonly buildsOnBaseRank: boolean;
  readonly columns: readonly (readonly Face[])[];
  /** How many cards each foundation holds, in the order of `SUITS`. */
  readonly foundations: readonly number[];
  /** The top cards, or NO_CARD. */
  readonly reserve: Face;
  readonly waste: Face;
}

export function glanceAt(sight: Sight): Glance {
  const { alternateColours, buildsOnBaseRank } = rulesOf(sight);
  const faces = (pile: string): Face[] =>
    (sight.view[pile] ?? []).flatMap((card) => (card ? faceOf(card, sight.baseRank) : []));
  return {
    alternateColours,
    buildsOnBaseRank,
    columns: COLUMNS.map(faces),
    foundations: FOUNDATIONS.map((pile) => faces(pile).length),
    reserve: faces('reserve').at(-1) ?? NO_CARD,
    waste: faces('waste').at(-1) ?? NO_CARD,
  };
}

export function faceOf({ rank, suit }: Card, baseRank: Rank): Face {
  return 4 * ((rank - baseRank + 13) % 13) + SUITS.indexOf(suit);
}

export function heightOf(card: Face): number {
  return card >> 2;
}

export function suitOf(card: Face): number {
  return card & 3;
}

export function goesUp({ foundations }: Glance, card: Face): boolean {
  return foundations[suitOf(card)] === heightOf(card);
}

/** Whether rank and colour let `card` lie on `under`. The base rank holds the last one. */
export function fitsOn({ alternateColours }: Glance, card: Face, under: Face): boolean {
  const steps = heightOf(under) - heightOf(card);
  if (steps !== 1 && steps !== -12) return false;
  // Adding one turns the red suits, 1 and 2, into the two with their second bit set.
  return !alternateColours || (((card + 1) ^ (under + 1)) & 2) !== 0;
}
