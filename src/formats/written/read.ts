// Reads a written position as far as its form goes. faults.ts says whether it is a possible one.

import { DECK, findCard, makeCard } from '../../cards/card.ts';
import { fault } from '../../input/error.ts';
import { checkWhole, unquoted } from '../../input/shape.ts';
import type { Fields } from '../../input/typed.ts';
import type { Game } from '../../rules/game.ts';
import { RESERVE, STOCK, WASTE } from '../../rules/piles.ts';
import { cardsIn, type PileId } from '../../rules/position.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import type { StockRules } from '../../rules/stock.ts';
import * as dealWords from '../../text/compiled/deals.ts';
import * as positionWords from '../../text/compiled/positions.ts';
import * as words from '../../text/compiled/written.ts';
import {
  type Arrangement,
  cardOf,
  cellsIn,
  columnsIn,
  dealsBase,
  foundationsIn,
  packOf,
  patternOf,
} from './arrangement.ts';
import { idGiver, isBlank, listIn, type Named, readCards } from './cards.ts';
import {
  placeFoundations,
  readBase,
  readFoundations,
  type WrittenFoundation,
} from './foundations.ts';
import { hidesColumns } from './write.ts';

/** Throws InputError. */
export function readArrangement(game: Game, rules: string, fields: Fields): Arrangement {
  const { piles: dealt, ...opening } = patternOf(game, rules);
  const loose = new Map([...readColumns(game, fields), ...readOtherPiles(game, fields)]);
  const listed = readFoundations(game, fields.foundations);
  const written = listed.some(({ cards }) => cards.length > 0)
    ? listed
    : startingCards(game, fields, loose);
  const counters = {
    ...opening,
    ...(dealsBase(game) && { baseRank: readBase(fields.base, written) }),
    ...readCounters(game, rules, fields),
    ...((fields.seen === true || fields.seen === 'true') && { seen: true }),
  };
  const all = new Map<PileId, readonly Named[]>([
    ...loose,
    ...placeFoundations(game, counters, written),
  ]);
  const idOf = idGiver(packOf(game), [...all.values()].flat());
  const hidden = readFaceDown(game, rules, fields, loose);
  const faceDownIn = (pile: PileId, length: number): number => {
    if (pile === STOCK) return length;
    if (pile !== RESERVE) return hidden.get(pile) ?? 0;
    return dealt[pile]?.faceDown ? Math.max(0, length - 1) : 0;
  };
  const piles = game.piles.map((pile) => {
    const cards = (all.get(pile) ?? []).map((card) => card && idOf(card));
    return [pile, { cards, faceDown: faceDownIn(pile, cards.length) }];
  });
  return { ...counters, piles: Object.fromEntries(piles) };
}

function readColumns(game: Game, { tableau }: Fields): [PileId, Named[]][] {
  if (tableau == null) throw fault(words.noTableau);
  const columns = columnsIn(game);
  const written = listIn(tableau, '"tableau"');
  if (written.length !== columns.length)
    throw fault(words.wrongColumns({ ...game, count: columns.length, found: written.length }));
  return columns.map((pile, at) => [
    pile,
    readCards(written[at], dealWords.pileOf({ number: at + 1, place: '"tableau"' })),
  ]);
}

function readOtherPiles(game: Game, fields: Fields): [PileId, Named[]][] {
  const cells = cellsIn(game);
  const inCells = listIn(fields.cells, '"cells"').map((cell) => readCards(cell, '"cells"'));
  const singles = [RESERVE, STOCK, WASTE].map((pile): [PileId, Named[]] => [
    pile,
    readCards(fields[pile], `"${pile}"`),
  ]);
  const lacking = singles.find(([pile, cards]) => cards.length > 0 && !game.piles.includes(pile));
  if (lacking) throw fault(words.noSuchPile({ ...game, field: lacking[0] }));
  const isSpilt = inCells.some(({ length }, at) => length > Number(at < cells.length));
  if (isSpilt && cells.length === 0) throw fault(words.noSuchPile({ ...game, field: 'cells' }));
  if (isSpilt) throw fault(words.tooManyCells({ count: cells.length }));
  return [...singles, ...cells.map((pile, at): [PileId, Named[]] => [pile, inCells[at] ?? []])];
}

/** With no foundations written, they hold what the deal put there and is nowhere else. */
function startingCards(
  game: Game,
  { base }: Fields,
  loose: Map<PileId, Named[]>,
): WrittenFoundation[] {
  const pattern = patternOf(game);
  const dealt = dealsBase(game)
    ? [(typeof base === 'string' && findCard(base)) || []].flat()
    : foundationsIn(game).flatMap((pile) => cardsIn(pattern, pile));
  const elsewhere = game.cards === DECK.length ? [...loose.values()].flat() : [];
  return dealt
    .filter((card) => !elsewhere.includes(card))
    .map((card) => ({ cards: [cardOf(makeCard(card))], isTop: false }));
}

function readCounters(game: Game, rules: string, fields: Fields): Partial<Arrangement> {
  const { passes = 'any' } = parseRules(game, rules) as Partial<StockRules>;
  const { shufflesLeft: all } = patternOf(game, rules);
  const read = (name: string, usual: number, least: number, most: number): object => ({
    [name]: checkWhole(`"${name}"`, unquoted(fields[name] ?? usual), least, most),
  });
  return {
    ...(passes !== 'any' && read('pass', 1, 1, passes)),
    ...(all !== undefined && read('shufflesLeft', all, 0, all)),
  };
}

/** Left out, it reaches to a column's last `??`. Columns of the very sizes of a deal lie as dealt. */
function readFaceDown(
  game: Game,
  rules: string,
  { faceDown }: Fields,
  loose: ReadonlyMap<PileId, readonly Named[]>,
): Map<PileId, number> {
  const { piles } = patternOf(game, rules);
  const columns = columnsIn(game);
  const counts = isBlank(faceDown) ? [] : listIn(faceDown, '"faceDown"');
  if (counts.length > 0 && counts.length !== columns.length)
    throw fault(words.wrongFaceDown({ count: columns.length, found: counts.length }));
  const isAsDealt = columns.every((pile) => loose.get(pile)?.length === piles[pile]?.cards.length);
  return new Map(
    columns.map((pile, at) => {
      const cards = loose.get(pile) ?? [];
      const most = hidesColumns(game) ? Math.max(0, cards.length - 1) : 0;
      const usual = isAsDealt ? piles[pile]?.faceDown : Math.min(most, cards.lastIndexOf(null) + 1);
      const count = unquoted(counts[at] ?? usual);
      return [pile, checkWhole(positionWords.faceDownOf({ pile }), count, 0, most)];
    }),
  );
}
