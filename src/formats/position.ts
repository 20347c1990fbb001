// A position that a program hands to the library is checked here, before any rule or search sees it.

import * as v from 'valibot';
import { parseGame } from '../games/registry.ts';
import { fault, quote, readAt } from '../input/error.ts';
import { checkWhole, parseShape } from '../input/shape.ts';
import { type Fields, isObject } from '../input/typed.ts';
import type { Game } from '../rules/game.ts';
import { roleOf } from '../rules/piles.ts';
import type { PileId, Position } from '../rules/position.ts';
import { parseRules } from '../rules/rule-sets.ts';
import type { StockRules } from '../rules/stock.ts';
import * as words from '../text/compiled/positions.ts';
import { mapCards, packOf } from './written/arrangement.ts';
import { refuseFaults } from './written/faults.ts';

const CARD = v.object({ id: v.string(), rank: v.number(), suit: v.string() });
const PILE = v.object({ cards: v.array(CARD), faceDown: v.number() });
const POSITION = v.object({
  game: v.string(),
  rules: v.string(),
  piles: v.record(v.string(), PILE),
});

/** Positions never change, so one that has been checked, dealt or played from such needs no second check. */
const SOUND = new WeakMap<Position, Game>();

export function asSound(position: Position, game: Game = parseGame(position.game)): Position {
  SOUND.set(position, game);
  return position;
}

/** The game of a position. Throws InputError unless play could have led to it. */
export function checkPosition(position: Position): Game {
  if (SOUND.has(position)) return SOUND.get(position) as Game;
  const game = checkForm(position);
  // A stand-in for an unknown card is taken at its face, as the rules take it.
  refuseFaults(
    game,
    mapCards(position, ({ id }) => id),
  );
  asSound(position, game);
  return game;
}

/** The same, whether or not its cards could lie so. */
export function checkForm(value: unknown): Game {
  if (!isObject(value)) throw fault(words.notAnObject({ value: quote(value) }));
  const { game: id, rules, piles } = parseShape(POSITION, value, '');
  const game = parseGame(id);
  checkCounters(game, rules, value);
  if (Object.keys(piles).length !== game.piles.length) throw fault(words.wrongPiles(game));
  for (const pile of game.piles) {
    if (!piles[pile]) throw fault(words.wrongPiles(game));
    checkPile(game, pile, piles[pile]);
  }
  return game;
}

function checkCounters(game: Game, rules: string, position: Fields): void {
  const { passes = 'any' } = readAt('"rules"', () =>
    parseRules(game, rules),
  ) as Partial<StockRules>;
  if (passes !== 'any') checkWhole('"pass"', position.pass ?? 1, 1, passes);
  for (const [name, [least, most]] of Object.entries(game.counters ?? {}))
    checkWhole(`"${name}"`, position[name], least, most);
}

/** The stock lies face down. Any other pile shows its top card, and most show all. */
function checkPile(
  game: Game,
  pile: PileId,
  { cards, faceDown }: v.InferOutput<typeof PILE>,
): void {
  const pack = packOf(game);
  for (const { id, rank, suit } of cards) {
    const known = pack.get(id);
    if (!known) throw fault(words.strangeCard({ pile, value: quote(id) }));
    if (rank !== known.rank || suit !== known.suit)
      throw fault(words.wrongFace({ ...known, pile }));
  }
  const role = roleOf(pile);
  if (role === 'cell' && cards.length > 1) throw fault(words.crowdedCell({ pile }));
  const least = role === 'stock' ? cards.length : 0;
  const most = role === 'reserve' || role === 'column' ? Math.max(0, cards.length - 1) : least;
  checkWhole(words.faceDownOf({ pile }), faceDown, least, most);
}
