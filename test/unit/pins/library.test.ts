// What the built library answers, held to what its releases answered. A difference is a fault in the
// code, unless a change sets out to correct that answer.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { deal, legalMoves, play, refusal, replay, solve } from '../../../dist/node/index.js';
import { IS_LONG } from '../long.ts';
import { ALL_WINS } from '../wins.ts';

/** One won game for each game and rule set. */
const WINS = [...new Map(ALL_WINS.map((win) => [nameOf(win), win])).values()];
const MOST_LEAVES = 3000;

function nameOf({ game = 'canfield', rules }) {
  return `${game} ${rules}`;
}

/** The deal, and the positions a third and two thirds of the way to its win. */
const stagesOf = (win) =>
  [0, 1, 2].map(
    (third) =>
      replay({ ...win, moves: win.moves.slice(0, (win.moves.length * third) / 3) }).position,
  );

/** How many lines of play there are of one move, of two, and so on. */
function countLines(from) {
  const counts = [];
  let level = [from];
  for (;;) {
    const moves = level.flatMap((at) => legalMoves(at).map((move) => [at, move]));
    counts.push(moves.length);
    if (moves.length > MOST_LEAVES || counts.length === 12) return counts;
    level = moves.map(([at, move]) => play(at, move));
  }
}

/** What is said of every card going to every pile, and of every press. */
function refusalsAt(position) {
  const piles = Object.entries(position.piles);
  const targets = new Set(piles.map(([id]) => id.replace(/^f[CDHS]/, 'f')));
  const cards = piles.flatMap(([, pile]) => pile.cards.map(({ id }) => id));
  const moves = cards.flatMap((card) => [...targets].map((to) => `${card}-${to}`));
  return ['draw', 'redeal', 'shuffle', ...moves].map((move) => {
    try {
      return refusal(position, move);
    } catch (error) {
      return error.message;
    }
  });
}

const digestOf = (value) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

const expectPinned = (name, rowOf) =>
  expect(WINS.map((win) => `${nameOf(win)}: ${rowOf(win)}\n`).join('')).toMatchFileSnapshot(
    `../../fixtures/pins/${name}.txt`,
  );

test.runIf(IS_LONG)('move trees have as many lines at each depth', () =>
  expectPinned('move-trees', (win) => stagesOf(win).map(countLines).join(' | ')),
);

test('positions, and their moves, are written alike and in the same order', () =>
  expectPinned('positions', (win) => digestOf(stagesOf(win).map((at) => [at, legalMoves(at)]))));

test('every refusal has the same words', () =>
  expectPinned('refusals', (win) => digestOf(stagesOf(win).map(refusalsAt))));

test.runIf(IS_LONG)('deals 1 to 30 have the same verdicts within 30,000 positions', () =>
  expectPinned('verdicts', (win) =>
    Array.from({ length: 30 }, (_, index) => {
      const { verdict } = solve(deal(index + 1, win), { maxPositions: 30_000 });
      return { winnable: 'W', unwinnable: 'L', unknown: '?' }[verdict];
    }).join(''),
  ),
);
