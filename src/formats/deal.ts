// Checks a deal that is written out card by card. Deal 1 shows the shape that a game's deals have.

import { DECK, parseCard } from '../cards/card.ts';
import { fault, readAt } from '../input/error.ts';
import { quote } from '../input/quote.ts';
import { isObject } from '../input/typed.ts';
import type { Deal, Game } from '../rules/game.ts';
import * as words from '../text/compiled/deals.ts';
import type { Words } from '../text/message.ts';
import { wordsIn } from './written/cards.ts';

/** The deal in standard notation. Throws InputError. */
export function parseDeal(game: Game, value: unknown): Deal {
  if (!isObject(value)) throw fault(words.notAnObject({ value: quote(value) }));
  const pattern = game.deal(1);
  const fields = Object.entries(pattern).map(([name, shape]) => {
    if (value[name] === undefined) throw fault(words.noField({ name }));
    return [name, parseLike(shape, value[name], `"${name}"`)];
  });
  const deal = Object.fromEntries(fields);
  checkPack(Object.values(deal).flat(2), Object.values(pattern).flat(2));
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

/** Checks that the cards are those of the pack, given that there are as many. */
function checkPack(ids: readonly unknown[], pack: readonly unknown[]): void {
  const tallies = DECK.map(({ id }) => ({
    id,
    found: ids.filter((other) => other === id).length,
    due: pack.filter((other) => other === id).length,
  }));
  const missing = tallies.filter(({ found, due }) => found < due).map(words.missingCard);
  if (missing.length === 0) return;
  const repeats = tallies.filter(({ found, due }) => found > due).map(words.repeatedCard);
  throw fault(words.wrongPack({ repeats, missing, count: missing.length }));
}
