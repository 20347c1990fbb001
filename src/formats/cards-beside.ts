// Cards written beside a deal must be that deal's. Ignoring others would answer for the wrong game.

import { makeCard } from '../cards/card.ts';
import { findCopy } from '../cards/copies.ts';
import { type Fields, isObject } from '../input/typed.ts';
import type { Deal, Game, Move } from '../rules/game.ts';
import { isFoundation } from '../rules/piles.ts';
import type { Position } from '../rules/position.ts';
import { wordsIn } from './written/cards.ts';

/** The fields in which a person might write cards. */
export const CARD_FIELDS = ['base', 'tableau', 'reserve', 'stock', 'waste', 'cells', 'foundations'];

export function hasCardsBeside(record: Fields): boolean {
  return (
    isObject(record.position) ||
    isObject(record.piles) ||
    CARD_FIELDS.some((field) => record[field] != null)
  );
}

/** The first field whose cards are not the layout's. A `position` may also be one that the moves reach. */
export function strayField(
  game: Game,
  record: Fields,
  layout: Deal,
  opening: Position,
  moves: readonly Move[],
): string | undefined {
  const up = Object.entries(opening.piles).flatMap(([pile, { cards }]) =>
    isFoundation(pile) ? cards.map(({ id }) => id) : [],
  );
  const strayIn = (fields: Fields): string | undefined =>
    CARD_FIELDS.find((field) => {
      const written = cardsNamedIn(fields[field]);
      if (written.length === 0) return false;
      if (field === 'foundations') return `${written.sort()}` !== `${cardsNamedIn(up).sort()}`;
      const sizes = (piles: unknown): string =>
        `${[piles].flat().map((pile) => cardsNamedIn(pile).length)}`;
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

/** Text that is no card is passed over: the field is then some other program's. */
export function cardsNamedIn(value: unknown): string[] {
  return wordsIn(value).flatMap((name) => {
    const card = typeof name === 'string' ? findCopy(name) : undefined;
    return card ? makeCard(card) : [];
  });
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
  let position = opening;
  for (const move of moves) {
    if (isAt(position) || game.refusal(position, move) !== undefined) break;
    position = game.play(position, move).position;
  }
  return isAt(position);
}
