import { COLUMNS } from '../../../src/games/canfield/rules/position.ts';
import { game as canfield } from '../../../src/games/canfield/rules.ts';
import { parseGame } from '../../../src/games/registry.ts';
import { locate, topOf } from '../../../src/rules/position.ts';

/** Only the order of the columns and of the cells is ignored, and which of two twins is which. */
function keyOf(at) {
  const piles = Object.entries(at.piles).map(
    ([id, { cards, faceDown }]) =>
      id.replace(/^([tc])\d+$/, '$1') +
      (id[0] === 'f' ? cards.length : cards.reduce((text, card) => text + card.id, faceDown)),
  );
  return `${piles.sort().join('|').replaceAll('b', '')} ${at.shufflesLeft} ${at.pass}`;
}

/** Neither a take-back nor a move onto a base-rank card. */
export const isOrdinary = (at, move) =>
  move.kind === 'pile' ||
  !(
    locate(at, move.card).pile.startsWith('f') ||
    (COLUMNS.includes(move.to) && topOf(at, move.to)?.rank === at.baseRank)
  );

/** Tries every legal move from every position, sharing no code with the solver. */
export function plainVerdict(start, limit, allows = (_at, _move) => true) {
  const seen = new Set([keyOf(start)]);
  const game = parseGame(start.game);
  // By cards left, so that a win is met early. The order cuts nothing.
  const waiting = Array.from({ length: 105 }, () => []);
  const wait = (at) => waiting[104 - game.foundationCards(at)].push(at);
  wait(start);
  while (seen.size < limit) {
    const at = waiting.find((list) => list.length > 0)?.pop();
    if (!at) return 'unwinnable';
    if (game.isWon(at)) return 'winnable';
    for (const move of game.moves(at)) {
      if (!allows(at, move)) continue;
      const next = game.play(at, move).position;
      const key = keyOf(next);
      if (seen.has(key)) continue;
      seen.add(key);
      wait(next);
    }
  }
  return 'unknown';
}

/** Every position along a line, the first included. Throws if a move is illegal. */
export function along(start, moves) {
  const positions = [start];
  for (const move of moves) {
    positions.push(canfield.play(positions.at(-1), canfield.parseMove(move)).position);
  }
  return positions;
}

export const wins = (start, moves) => canfield.isWon(along(start, moves).at(-1));

/** The fewest moves that win, if under `toBeat`, and else that. It knows only that each card must go up. Undefined at its limit. */
export function plainShortest(start, toBeat, limit) {
  const game = parseGame(start.game);
  const seen = new Set([keyOf(start)]);
  let level = [start];
  for (let moves = 0; level.length > 0; moves++) {
    if (level.some(game.isWon)) return moves;
    const next = [];
    for (const at of level) {
      for (const move of game.moves(at)) {
        const after = game.play(at, move).position;
        if (moves + 1 + game.cards - game.foundationCards(after) >= toBeat) continue;
        if (seen.size < seen.add(keyOf(after)).size) next.push(after);
      }
      if (seen.size > limit) return undefined;
    }
    level = next;
  }
  return toBeat;
}
