// The puzzles' goals and a search for them, on the plain rules alone. It shares nothing with the miner.

import { parseGame } from '../../../src/games/registry.ts';
import { openDeal, positionsAlong } from '../../../src/rules/game.ts';

const pilesOf = ({ piles }, pattern) =>
  Object.entries(piles).flatMap(([id, pile]) => (pattern.test(id) ? pile : []));
const sizes = (at, pattern) => pilesOf(at, pattern).map(({ cards }) => cards.length);
const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);
const empty = (at, pattern) => sizes(at, pattern).filter((size) => size === 0).length;

/** Each must fall. */
const STILL_TO_DO = {
  reserve: (at) => at.piles.reserve.cards.length,
  waste: (at) => at.piles.waste.cards.length,
  foundation: (at) => empty(at, /^f/),
  up: (at) => -total(sizes(at, /^f/)),
  hidden: (at) => total(pilesOf(at, /^t/).map(({ faceDown }) => faceDown)),
  column: (at) => -empty(at, /^t/),
  cell: (at) => -empty(at, /^c/),
};

export const cardMoves = (moves) => moves.filter(({ kind }) => kind === 'card').length;

/** Columns and cells may change places. */
const keyOf = ({ piles, ...counters }) =>
  Object.entries(piles)
    .map(([id, { cards, faceDown }]) => id[0] + faceDown + cards.map((card) => card.id).join(''))
    .sort()
    .concat(Object.values(counters))
    .join();

export function setOut(puzzle) {
  const game = parseGame(puzzle.game);
  const opening = openDeal(game, puzzle.deal, puzzle.rules);
  const history = positionsAlong(game, opening, puzzle.moves.map(game.parseMove));
  const start = history.at(-1);
  const answer = puzzle.answer.map(game.parseMove);
  const isMet = (at) => STILL_TO_DO[puzzle.goal](at) < STILL_TO_DO[puzzle.goal](start);
  const movesAt = (at) => game.moves(at).filter((move) => game.makeMove(move) !== puzzle.without);

  /** Whether any line of so many card moves, with any turning, reaches the goal. */
  const canReach = (from, allowed) => {
    const met = new Set();
    let level = [from];
    for (let made = 0; made < allowed; made++) {
      const next = [];
      for (const at of level) {
        if (met.size === met.add(keyOf(at)).size) continue;
        for (const move of movesAt(at)) {
          const { position } = game.play(at, move);
          if (isMet(position)) return true;
          (move.kind === 'card' ? next : level).push(position);
        }
      }
      level = next;
    }
    return isMet(from);
  };
  return { game, history, start, answer, length: cardMoves(answer), isMet, movesAt, canReach };
}
