// Cards written beside a deal must be that deal's. Ignoring others would answer for the wrong game.

import { makeCard } from '../cards/card.ts';
import { type Fields, isObject } from '../input/typed.ts';
import { type Deal, type Game, type Move, positionsAlong } from '../rules/game.ts';
import { cardsIn, type Position } from '../rules/position.ts';
import { foundationsIn } from './written/arrangement.ts';
import { cardsNamedIn } from './written/cards.ts';
import { follow } from './written/moves.ts';

/** The fields in which a person might write cards. */
export const CARD_FIELDS = ['base', 'tableau', 'reserve', 'stock', 'waste', 'cells', 'foundations'];

export function hasCardsBeside(record: Fields): boolean {
  return ['position', 'piles', ...CARD_FIELDS].some((field) => record[field] != null);
}

/** The first field whose cards are not the layout's. A `position` may also be one that the moves reach. */
export function strayField(
  game: Game,
  record: Fields,
  layout: Deal,
  opening: Position,
  moves: readonly Move[],
): string | undefined {
  const up = foundationsIn(game).flatMap((pile) => cardsIn(opening, pile).map(makeCard));
  const sizes = (piles: unknown): string =>
    `${[piles].flat().map((pile) => cardsNamedIn(pile).length)}`;
  const strayIn = (fields: Fields): string | undefined =>
    CARD_FIELDS.find((field) => {
      const written = cardsNamedIn(fields[field]);
      if (written.length === 0) return false;
      if (field === 'foundations') return `${written.sort()}` !== `${up.sort()}`;
      const isRedealt = field === 'tableau' && sizes(fields[field]) !== sizes(layout[field]);
      return isRedealt || `${written}` !== `${cardsNamedIn(layout[field])}`;
    });

  const { position = isObject(record.piles) ? { piles: record.piles } : undefined } = record;
  if (!isObject(position)) return strayIn(record);
  const fits = isObject(position.piles)
    ? isReached(game, position.piles, opening, moves)
    : strayIn(position) === undefined;
  return fits ? strayIn(record) : 'position';
}

function isReached(game: Game, piles: Fields, opening: Position, moves: readonly Move[]): boolean {
  const isAt = (position: Position): boolean =>
    Object.entries(position.piles).every(([name, { cards }]) => {
      const given = (piles[name] as Fields | undefined)?.cards;
      return (
        Array.isArray(given) &&
        given.length === cards.length &&
        cards.every(({ id }, index) => given[index]?.id === id)
      );
    });
  return positionsAlong(game, opening, follow(game, opening, moves).made).some(isAt);
}
