// A position that a program hands to the library is checked here, before any rule or search sees it.

import { type Card, RANKS, type Rank, shiftRank } from '../cards/card.ts';
import { parseGame } from '../games/registry.ts';
import { fault, mustBe, readAt } from '../input/error.ts';
import { quote } from '../input/quote.ts';
import { checkWhole } from '../input/shape.ts';
import { isObject } from '../input/typed.ts';
import type { Game } from '../rules/game.ts';
import { declarationOf, isFoundation, roleOf } from '../rules/piles.ts';
import type { Pile, PileId, Position } from '../rules/position.ts';
import { namedSetOf, parseRules } from '../rules/rule-sets.ts';
import type { StockRules } from '../rules/stock.ts';
import * as words from '../text/compiled/positions.ts';
import { listWords } from '../text/say.ts';
import { packOf } from './written/arrangement.ts';

/**
 * The game that a position belongs to. Throws InputError if the position is malformed. The rules
 * can be asked about a position with some of the cards, but a search needs `all`.
 */
export function checkPosition(value: unknown, cards: 'all' | 'some' = 'some'): Game {
  if (!isObject(value)) throw fault(words.notAnObject({ value: quote(value) }));
  const game = parseGame(value.game);
  // A position that is only piles may leave out its rules, and is then under the game's first.
  checkRules(
    game,
    value.rules === undefined && !game.counters ? game.ruleSets[0].id : value.rules,
    value.pass,
  );
  for (const [name, [least, most]] of Object.entries(game.counters ?? {})) {
    checkWhole(`"${name}"`, value[name], least, most);
  }

  const pack = packOf(game);
  const { piles } = value;
  if (!isObject(piles) || Object.keys(piles).length !== game.piles.length) {
    throw fault(words.wrongPiles(game));
  }
  const seen = new Set<string>();
  for (const name of game.piles) {
    const pile = checkCards(name, piles[name], pack, seen);
    checkLie(name, pile);
    if (isFoundation(name))
      checkFoundation(name, pile, game.foundationOrder?.(value as unknown as Position, name));
  }
  const id = cards === 'all' && [...pack.keys()].find((each) => !seen.has(each));
  if (id) throw fault(words.missing({ id }));
  return game;
}

function checkRules(game: Game, rules: unknown, pass: unknown): void {
  const ids = game.ruleSets.map(({ id }) => id);
  if (typeof rules !== 'string' || !ids.includes(namedSetOf(rules)))
    throw mustBe('"rules"', listWords(ids, 'or'), rules);
  const { passes = 'any' } = readAt('"rules"', () =>
    parseRules(game, rules),
  ) as Partial<StockRules>;
  if (passes !== 'any') checkWhole('"pass"', pass ?? 1, 1, passes);
}

function checkCards(
  pile: PileId,
  value: unknown,
  pack: ReadonlyMap<string, Card>,
  seen: Set<string>,
): Pile {
  if (!isObject(value) || !Array.isArray(value.cards)) throw fault(words.notAPile({ pile }));
  for (const card of value.cards) {
    const known = pack.get(card?.id);
    if (!known) throw fault(words.strangeCard({ pile, value: quote(card?.id ?? card) }));
    if (card.rank !== known.rank || card.suit !== known.suit)
      throw fault(words.wrongFace({ ...known, pile }));
    if (seen.has(known.id)) throw fault(words.twice(known));
    seen.add(known.id);
  }
  return value as unknown as Pile;
}

/** The stock lies face down. Any other pile shows its top card, and most show all. */
function checkLie(pile: PileId, { cards: { length }, faceDown }: Pile): void {
  const role = roleOf(pile);
  if (role === 'cell' && length > 1) throw fault(words.crowdedCell({ pile }));
  const least = role === 'stock' ? length : 0;
  const most = role === 'reserve' || role === 'column' ? Math.max(0, length - 1) : least;
  if (faceDown !== most) checkWhole(words.faceDownOf({ pile }), faceDown, least, most);
}

function checkFoundation(
  pile: PileId,
  { cards }: Pile,
  [first, step]: readonly [Rank, number] = [1, 1],
): void {
  const { suit } = declarationOf(pile);
  const isBuilt = cards.every(
    (card, index) => card.suit === suit && card.rank === shiftRank(first, step * index),
  );
  if (!isBuilt || cards.length > RANKS.length) throw fault(words.notBuilt({ pile }));
}
