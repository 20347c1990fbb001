import { makeCard, type Rank } from '../../cards/card.ts';
import type { Game } from '../../rules/game.ts';
import { RESERVE, type Role, roleOf, STOCK, WASTE } from '../../rules/piles.ts';
import {
  type ArrangedPile,
  type Arrangement,
  columnsIn,
  dealsBase,
  patternOf,
} from './arrangement.ts';

/** A face-down card that the player has not seen. */
export const UNKNOWN = '??';

/** A game in progress, as a person would write it down. Every pile runs from bottom to top. */
export interface WrittenPosition {
  /** Canfield's base rank, or any card of it. */
  readonly base?: string;
  /** The top card of each started foundation, or each foundation as a list. */
  readonly foundations?: readonly (string | readonly string[])[];
  /** Null for an empty one. */
  readonly cells?: readonly (string | null)[];
  readonly tableau: readonly (readonly string[])[];
  /** How many cards of each column are face down. */
  readonly faceDown?: readonly number[];
  readonly reserve?: readonly string[];
  readonly stock?: readonly string[];
  readonly waste?: readonly string[];
  readonly pass?: number;
  readonly shufflesLeft?: number;
  /** The player has seen the face-down cards that are named. Beside any `??` that goes without saying. */
  readonly seen?: boolean;
}

/** In standard form: every field that the game has, and each foundation as a list. */
export function writePosition(game: Game, arrangement: Arrangement): WrittenPosition {
  const { piles, baseRank, pass, shufflesLeft, seen } = arrangement;
  const inRole = (role: Role): ArrangedPile[] =>
    game.piles.filter((pile) => roleOf(pile) === role).map((pile) => piles[pile] as ArrangedPile);
  const names = ({ cards }: ArrangedPile): string[] => cards.map((id) => id ?? UNKNOWN);
  const cells = inRole('cell');
  const singles = [RESERVE, STOCK, WASTE].flatMap((id) =>
    piles[id] ? [[id, names(piles[id])]] : [],
  );
  return {
    ...(dealsBase(game) && { base: makeCard({ rank: baseRank as Rank, suit: 'C' })[0] }),
    foundations: inRole('foundation').map(names),
    ...(cells.length > 0 && { cells: cells.map(({ cards }) => cards[0] ?? null) }),
    tableau: inRole('column').map(names),
    ...(hidesColumns(game) && { faceDown: inRole('column').map(({ faceDown }) => faceDown) }),
    ...Object.fromEntries(singles),
    ...(pass !== undefined && { pass }),
    ...(shufflesLeft !== undefined && { shufflesLeft }),
    ...(seen && { seen }),
  };
}

export function hidesColumns(game: Game): boolean {
  return columnsIn(game).some((pile) => patternOf(game).piles[pile]?.faceDown);
}
