// Checks a deal that is written out card by card. Deal 1 shows the shape that a game's deals have.

import { type Card, makeCard, parseCard } from '../cards/card.ts';
import { attempt, fault, quote, readAt } from '../input/error.ts';
import { type Fields, isObject } from '../input/typed.ts';
import type { Deal, Game } from '../rules/game.ts';
import { cardsIn, keyOf, type Position } from '../rules/position.ts';
import * as words from '../text/compiled/deals.ts';
import type { Words } from '../text/message.ts';
import { columnsIn, foundationsIn, layoutOf, mapCards, packOf } from './written/arrangement.ts';
import { hasCards, isCount, wordsIn } from './written/cards.ts';
import { refuseFaults } from './written/faults.ts';
import { UNKNOWN } from './written/write.ts';

/** The deal in standard notation. Throws InputError. */
export function parseDeal(game: Game, value: unknown): Deal {
  if (!isObject(value)) throw fault(words.notAnObject({ value: quote(value) }));
  const fields = Object.entries(layoutOf(game)).map(([name, shape]) => {
    if (value[name] === undefined) throw fault(words.noField({ name }));
    return [name, parseLike(shape, value[name], `"${name}"`)];
  });
  const deal = Object.fromEntries(fields);
  // Dealing takes a repeated card for a second copy, which one deck does not have.
  const nameOf = (card: Card): string => (packOf(game).has(card.id) ? card.id : makeCard(card));
  refuseFaults(game, mapCards(game.start(deal, game.ruleSets[0].id), nameOf));
  return deal;
}

/** A card, a pile or a list of piles, as `shape` is. */
function parseLike(shape: unknown, written: unknown, place: Words): unknown {
  if (!Array.isArray(shape)) return readAt(place, () => parseCard(written).id);
  const ofPiles = Array.isArray(shape[0]);
  const value = typeof written === 'string' && !ofPiles ? wordsIn(written) : written;
  const wanted = (ofPiles ? words.piles : words.cards)({ count: shape.length });
  if (!Array.isArray(value)) throw fault(words.notAList({ place, wanted, value: quote(value) }));
  if (value.length !== shape.length)
    throw fault(words.wrongLength({ place, wanted, found: value.length }));
  const placeOf = ofPiles ? words.pileOf : words.cardOf;
  return shape.map((inner, index) =>
    parseLike(inner, value[index], placeOf({ number: index + 1, place })),
  );
}

/** Whether bare fields can only be meant as a deal, so that their faults are best told as a deal's. */
export function isBareLayout(game: Game, value: Fields): boolean {
  const pattern = layoutOf(game);
  const sizesOf = (piles: unknown): string =>
    `${[piles].flat().map((pile) => wordsIn(pile).length)}`;
  const isUnderWay =
    [value.foundations, value.waste, value.cells].some(hasCards) ||
    wordsIn(value.faceDown).length > 1 ||
    [value.pass, value.shufflesLeft].some(isCount) ||
    Object.keys(pattern).some((field) => wordsIn(value[field]).includes(UNKNOWN));
  const isOtherShape =
    Array.isArray(value.tableau) &&
    value.tableau.some((pile) => Array.isArray(pile) || wordsIn(pile).length !== 1) &&
    (sizesOf(value.tableau) !== sizesOf(pattern.tableau) || isFlat(game));
  return !isUnderWay && !isOtherShape;
}

/** The deal whose opening this is, if no move has been made. */
export function dealtAs(game: Game, position: Position): Deal | undefined {
  const namesIn = (pile: string): string[] =>
    cardsIn(position, pile).map((card) => (card.isUnknown ? UNKNOWN : makeCard(card)));
  const columns = columnsIn(game).map(namesIn);
  const fields = {
    base: foundationsIn(game).flatMap(namesIn)[0],
    tableau: isFlat(game) ? columns.flat() : columns,
    reserve: namesIn('reserve'),
    stock: namesIn('stock'),
  };
  const facesOf = (at: Position): string => keyOf(at).replaceAll('b', '');
  const deal = attempt(() => parseDeal(game, fields));
  return deal && facesOf(game.start(deal, position.rules)) === facesOf(position) ? deal : undefined;
}

/** Whether a layout's `tableau` has a card for each column, and not a list. */
function isFlat(game: Game): boolean {
  return !(layoutOf(game).tableau as unknown[]).some(Array.isArray);
}
