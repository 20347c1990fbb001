import fc from 'fast-check';
import { importTable, MANIFEST } from '../../../src/games/manifest.ts';
import { positionsAlong } from '../../../src/rules/game.ts';
import { ALL_WINS } from '../wins.ts';

export const TABLES = await Promise.all(MANIFEST.map(({ id }) => importTable(id)));

export const winsOf = (game) => ALL_WINS.filter((win) => (win.game ?? 'canfield') === game.id);

export const along = (game, { deal, rules, moves }) =>
  positionsAlong(game, game.start(game.deal(deal), rules), moves.map(game.parseMove));

/** Each list of choices played from a position, as the positions that it passes through. */
function wander(game, from, choices) {
  const positions = [from];
  for (const choice of choices) {
    const moves = game.moves(positions.at(-1));
    if (moves.length === 0) break;
    positions.push(game.play(positions.at(-1), moves[choice % moves.length]).position);
  }
  return positions;
}

/** Random legal play. Half of it starts along a won game, so that late positions occur too. */
export function randomPlay(game, length = 40) {
  const openings = fc
    .tuple(fc.noBias(fc.integer({ min: 1, max: 2 ** 31 - 1 })), fc.constantFrom(...game.ruleSets))
    .map(([deal, { id }]) => game.start(game.deal(deal), id));
  const later = winsOf(game).flatMap((win) => along(game, win));
  return fc
    .tuple(
      fc.noBias(fc.oneof(openings, fc.constantFrom(...later))),
      fc.array(fc.noBias(fc.nat(1000)), { minLength: length, maxLength: length }),
    )
    .map(([from, choices]) => wander(game, from, choices));
}

export const allCards = (position) => Object.values(position.piles).flatMap(({ cards }) => cards);
