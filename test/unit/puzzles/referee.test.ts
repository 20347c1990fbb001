import { expect, test } from 'vitest';
import { importPuzzles, MANIFEST } from '../../../src/games/manifest.ts';
import { Random } from '../../../src/players/random.ts';
import { Referee } from '../../../src/puzzles/referee.ts';
import { positionAfter } from '../../../src/rules/game.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { partsOf } from '../../../src/text/message.ts';
import { say } from '../../../src/text/say.ts';
import { someOf } from '../long.ts';
import { cardMoves, setOut } from './plain.ts';

function refereeOf(puzzle) {
  const { game, start, answer } = setOut(puzzle);
  const referee = new Referee({ ...puzzle, game, start }, answer);
  return (tried) => runToEnd(referee.rule(tried));
}

test.each(MANIFEST)('in $name, every ruling on a move off the answer is true', async ({ id }) => {
  const kinds = new Set();
  for (const puzzle of someOf((await importPuzzles(id)).puzzles, 45)) {
    const { game, start, answer, length, isMet, movesAt, canReach } = setOut(puzzle);
    const rule = refereeOf(puzzle);
    const random = new Random(puzzle.deal);
    expect(rule(answer)).toEqual({ kind: 'solved' });
    for (const step of answer.keys()) {
      const before = positionAfter(game, start, answer.slice(0, step));
      const [move] = random.shuffled(movesAt(before));
      const tried = [...answer.slice(0, step), move];
      const after = game.play(before, move).position;
      const [ruling, left] = [rule(tried), length - cardMoves(tried)];
      const name = `${puzzle.deal}: ${tried.map(game.makeMove)}`;
      kinds.add(ruling.kind);
      if (ruling.kind === 'spoiled') {
        expect(canReach(after, left), name).toBe(false);
        const hidden = Object.entries(before.piles).flatMap(([pile, { cards, faceDown }]) =>
          pile === 'stock' && !puzzle.without ? [] : cards.slice(0, faceDown),
        );
        for (const part of partsOf(ruling.reason)) expect(hidden, name).not.toContain(part);
      } else {
        const way = ruling.kind === 'open' ? ruling.way : [];
        expect(isMet(positionAfter(game, after, way)), name).toBe(true);
        expect(cardMoves(way)).toBeLessThanOrEqual(left);
      }
    }
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['spoiled', 'open']));
});

async function rulingsIn(id, deal) {
  const puzzle = (await importPuzzles(id)).puzzles.find((each) => each.deal === deal);
  const rule = refereeOf(puzzle);
  return (...moves) => {
    const { reason, kind, at } = rule(moves.flat().map(setOut(puzzle).game.parseMove));
    return kind === 'spoiled' ? `${at}: ${say(reason)}` : kind;
  };
}

const draws = (count) => Array(count).fill('draw');

test('a spoiling move is told by the card that it holds up, and keeps the blame', async () => {
  const rule = await rulingsIn('freecell', 4000102);
  expect(rule('4S-c1')).toMatch(/^0: .*cell.*8♣/);
  expect(rule('4S-c1', 'QD-t4')).toBe(rule('4S-c1'));
  expect(rule('8C-c1', 'QD-t4')).toBe('open');
});

test('a move that harms nothing still spends one of the moves allowed', async () => {
  const rule = await rulingsIn('yukon', 4000052);
  expect(rule('QD-t1')).toBe('0: It spends a move, and 2 more are not enough.');
});

test('the stock may go round and round, but not past a card that the last pass needs', async () => {
  const inCanfield = await rulingsIn('canfield', 4001351);
  expect(inCanfield(draws(2), 'redeal', draws(7), 'redeal', 'draw')).toBe('open');
  const inStorehouse = await rulingsIn('storehouse', 4002139);
  expect(inStorehouse(draws(6))).toBe('open');
  expect(inStorehouse(draws(7))).toMatch(/^0: You have turned past the K♠/);
});

test.each([
  ['forty-thieves', 4002764, 'draw'],
  ['crescent', 4000935, 'shuffle'],
])('in %s, puzzle %i forbids a %s', async (id, deal, move) => {
  expect((await rulingsIn(id, deal))(move)).toBe(
    `0: This puzzle is to be solved without a ${move}.`,
  );
});
