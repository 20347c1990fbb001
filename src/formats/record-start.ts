// Where a record starts: a numbered deal, a deal card by card, or a game in progress.

import { parseDealNumber } from '../cards/shuffle.ts';
import { fault, mustBe, readAt } from '../input/error.ts';
import { type Fields, isObject } from '../input/typed.ts';
import type { Deal, Game } from '../rules/game.ts';
import { isColumn, isFoundation } from '../rules/piles.ts';
import { cardsIn, keyOf, type Position } from '../rules/position.ts';
import * as inputWords from '../text/compiled/input.ts';
import * as words from '../text/compiled/records.ts';
import { cardsNamedIn } from './cards-beside.ts';
import { parseDeal } from './deal.ts';
import { checkPosition } from './position.ts';
import { type Arrangement, arrangementOf, layoutOf, positionFrom } from './written/arrangement.ts';
import { wordsIn } from './written/cards.ts';
import { refuseFaults } from './written/faults.ts';
import { readArrangement } from './written/read.ts';
import { UNKNOWN, type WrittenPosition, writePosition } from './written/write.ts';

export interface Start {
  readonly deal?: number;
  readonly layout?: Deal;
  readonly position?: WrittenPosition;
}

/** Throws InputError. */
export function parseStart(game: Game, rules: string, value: Fields): Start {
  const layout = value.layout == null ? undefined : parseDeal(game, value.layout);
  if (value.deal != null) {
    const deal = parseDealNumber(value.deal);
    if (layout && JSON.stringify(layout) !== JSON.stringify(game.deal(deal)))
      throw fault(words.notThatDeal({ deal }));
    return { deal };
  }
  if (layout) return { layout };
  const isBare = !hasPosition(value) && !ownPositionIn(value);
  if (isBare && isBareLayout(game, value)) return { layout: parseDeal(game, value) };

  const arrangement = arrangementIn(game, rules, value);
  refuseFaults(game, arrangement);
  const dealt = isBare && !arrangement.seen && dealtAs(game, positionFrom(game, arrangement));
  return dealt ? { layout: dealt } : { position: writePosition(game, arrangement) };
}

/** The library's own `Position`, if the record is one or holds one. */
function ownPositionIn(value: Fields): Fields | undefined {
  return [value.position, value].find(
    (each): each is Fields => isObject(each) && isObject(each.piles),
  );
}

/** The cards that a record writes out, whether or not they could lie so. Throws InputError. */
export function arrangementIn(game: Game, rules: string, value: Fields): Arrangement {
  const own = ownPositionIn(value);
  if (!own) {
    const fields = hasPosition(value) ? value.position : (value.layout ?? value);
    if (!isObject(fields)) throw mustBe('"position"', inputWords.anObject, fields);
    return readArrangement(game, rules, fields);
  }
  const position = { game: game.id, rules, ...own };
  readAt('"position"', () => checkPosition(position));
  const { piles, game: id, rules: under } = position as unknown as Position;
  if (id !== game.id || under !== rules) throw fault(words.otherRules);
  const ordered = Object.fromEntries(game.piles.map((pile) => [pile, piles[pile]]));
  const written = writePosition(game, arrangementOf({ ...position, piles: ordered } as Position));
  return readArrangement(game, rules, { ...written });
}

/** Beside a bare layout, a `position` that is no object is some other program's field. */
function hasPosition({ position, tableau }: Fields): boolean {
  return isObject(position) || (position != null && tableau == null);
}

/** Whether bare fields can only be meant as a deal, so that their faults are best told as a deal's. */
function isBareLayout(game: Game, value: Fields): boolean {
  const pattern = layoutOf(game);
  const fields = Object.keys(pattern);
  if (!fields.some((field) => field in value)) throw fault(words.noDeal);
  const sizesOf = (piles: unknown): string =>
    `${[piles].flat().map((pile) => wordsIn(pile).length)}`;
  const isUnderWay =
    [value.foundations, value.waste, value.cells].some((pile) => cardsNamedIn(pile).length > 0) ||
    wordsIn(value.faceDown).length > 1 ||
    [value.pass, value.shufflesLeft].some(
      (count) => typeof count !== 'object' && /^\d+$/.test(`${count}`),
    ) ||
    fields.some((field) => wordsIn(value[field]).includes(UNKNOWN));
  const isOtherShape =
    Array.isArray(value.tableau) &&
    value.tableau.some((pile) => Array.isArray(pile) || wordsIn(pile).length !== 1) &&
    (sizesOf(value.tableau) !== sizesOf(pattern.tableau) ||
      !(pattern.tableau as unknown[]).some(Array.isArray));
  return !isUnderWay && !isOtherShape;
}

/** The deal whose opening this is, if no move has been made. */
export function dealtAs(game: Game, position: Position): Deal | undefined {
  const namesIn = (pile: string): string[] =>
    cardsIn(position, pile).map(({ id, isUnknown }) => (isUnknown ? UNKNOWN : id.slice(0, 2)));
  const columns = game.piles.filter(isColumn).map(namesIn);
  const isFlat = !Array.isArray((layoutOf(game).tableau as unknown[])[0]);
  const fields = {
    base: game.piles.filter(isFoundation).flatMap(namesIn)[0],
    tableau: isFlat ? columns.flat() : columns,
    reserve: namesIn('reserve'),
    stock: namesIn('stock'),
  };
  const facesOf = (at: Position): string => keyOf(at).replaceAll('b', '');
  try {
    const deal = parseDeal(game, fields);
    return facesOf(game.start(deal, position.rules)) === facesOf(position) ? deal : undefined;
  } catch {
    return undefined;
  }
}
