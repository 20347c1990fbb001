import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseGame } from '../../../src/games/registry.ts';
import { solverOf } from '../../../src/games/solvers.ts';
import { deal, solve } from '../../../src/index.ts';
import { decide } from '../../../src/library/solve.ts';
import { Random } from '../../../src/players/random.ts';
import { openDeal } from '../../../src/rules/game.ts';
import { isFoundation } from '../../../src/rules/piles.ts';
import { LOST, Memo } from '../../../src/search/memo.ts';
import { someOf } from '../long.ts';
import { isWon, play } from '../plain-rules.ts';
import { plainVerdict } from './plain-search.ts';

const KLONDIKE = [
  'safeMoves',
  'turnedPositions',
  'upFirst',
  'usefulTakeBacks',
  'looseGame',
  'quickScans',
];
const PRUNINGS = [
  ['klondike', 'draw-three', KLONDIKE],
  ['klondike', 'draw-one', [...KLONDIKE, 'waitingTalon']],
  ['klondike', 'draw-three.passes-2', KLONDIKE],
  ['yukon', 'standard', ['safeMoves', 'looseGame']],
];

/** Positions from random play, with most of the cards that can go up gone, so that some can come back. */
function* wander(game, rules, count) {
  for (let seed = 1; seed <= count; seed++) {
    const random = new Random(seed);
    let position = openDeal(game, seed, rules);
    for (let left = random.below(game.id === 'yukon' ? 25 : 150); left > 0; left--) {
      const moves = game.moves(position);
      const cards = moves.filter(({ kind }) => kind === 'card');
      const ups = cards.filter(({ to }) => isFoundation(to));
      const choices = [ups, cards, moves].find((list) => list.length > 0 && random.chance(0.7));
      if (choices) position = game.play(position, random.pick(choices)).position;
    }
    yield position;
  }
}

describe.each(someOf(PRUNINGS, 3))('%s, %s', (game, rules, names) => {
  const only = (...kept) => Object.fromEntries(names.map((name) => [name, kept.includes(name)]));
  const positions = [...wander(parseGame(game), rules, 70)];
  const unpruned = positions
    .map((position) => ({
      position,
      ...decide(position, { prunings: only(), maxPositions: 5000 }),
    }))
    .filter(({ verdict }) => verdict !== 'unknown');

  test('with no pruning, the engine agrees with a plain exhaustive search', () => {
    const verdicts = unpruned
      .filter(({ verdict }) => verdict === 'unwinnable')
      .sort((a, b) => a.positions - b.positions)
      .slice(0, 4)
      .map(({ position }) => plainVerdict(position, 4000));
    expect(verdicts).not.toContain('winnable');
    expect(verdicts).toContain('unwinnable');
  });

  test.each([...names.map((name) => [name]), names].map((kept) => [kept.join(), kept]))(
    'pruning by %s changes how much is searched, and no verdict',
    (_, kept) => {
      const prunings = only(...kept);
      const pairs = unpruned
        .map((before) => [before, decide(before.position, { prunings, maxPositions: 10_000 })])
        .filter(([, after]) => after.verdict !== 'unknown');
      expect(pairs.length).toBeGreaterThan(0.8 * unpruned.length);
      for (const [before, after] of pairs) expect(after.verdict).toBe(before.verdict);
      expect(pairs.some(([before, after]) => after.positions !== before.positions)).toBe(true);
    },
  );

  test('the loose game proves some losses, and none on the way to a win', () => {
    const isLost = (position) =>
      solverOf(parseGame(game))
        .engineFor(position, {})
        .looseGame.decide(3000, new Memo(2 ** 16)) === LOST;
    expect(positions.filter(isLost).length).toBeGreaterThan(3);
    const wins = unpruned.filter(({ verdict }) => verdict === 'winnable').slice(0, 5);
    expect(wins.length).toBeGreaterThan(2);
    for (let { position } of wins) {
      for (const move of solve(position, { prunings: only() }).moves) {
        expect(isLost(position)).toBe(false);
        position = play(position, move);
      }
    }
  });
});

test('FreeCell’s shortcuts change no verdict, and a plain exhaustive search agrees with its losses', () => {
  const names = ['safeMoves', 'wholeRuns', 'quickScans'];
  const positions = [...wander(parseGame('freecell'), 'standard', 40)];
  const verdictsWith = (prunings) =>
    positions.map((position) => decide(position, { prunings, maxPositions: 50_000 }).verdict);
  const verdicts = verdictsWith({});
  expect(new Set(verdicts)).toEqual(new Set(['winnable', 'unwinnable']));
  for (const name of names) {
    const pairs = verdictsWith({ [name]: false }).map((verdict, at) => [verdict, verdicts[at]]);
    const decided = pairs.filter(([verdict]) => verdict !== 'unknown');
    expect(decided.length, name).toBeGreaterThan(positions.length / 2);
    for (const [verdict, usual] of decided) expect(verdict, name).toBe(usual);
  }
  const plain = positions
    .filter((_, at) => verdicts[at] === 'unwinnable')
    .map((position) => plainVerdict(position, 500));
  expect(plain).not.toContain('winnable');
  expect(plain).toContain('unwinnable');
});

test('in Yukon’s loose game, a card stays down while its twin may need to pass it a tail', () => {
  const start = deal(3_008_344, { game: 'yukon' });
  const position = 'AD-f 3C-t2 8H-t7 7D-t5 KD-t1'.split(' ').reduce(play, start);
  expect(decide(position).verdict).toBe('winnable');
});

describe('Klondike', () => {
  test('contradicts none of lonelybot’s verdicts, and decides nearly all of its deals', () => {
    const rows = readFileSync('test/fixtures/verdicts-klondike.tsv', 'utf8')
      .trim()
      .split('\n')
      .slice(1);
    const decided = rows.flatMap((row) => {
      const [rules, number, expected] = row.split('\t');
      const { verdict } = decide(deal(Number(number), { game: 'klondike', rules }), {
        maxPositions: 60_000,
      });
      if (verdict === 'unknown') return [];
      expect(verdict, row).toBe(expected);
      return row;
    });
    expect(decided.length).toBeGreaterThan(0.93 * rows.length);
  });

  test('wins a deal that needs a long detour', () => {
    const tableau =
      'KD,JS 5H,7S QC 3D,4H AH TH AC,JH 4C 9C 2H 6C,2S 6H 4S AD 7C 9D,JC 4D 9H 6S TC TD 2C';
    const stock = 'KC 3C 9S 5D 8H 7H QS TS 3H 7D 5S 8D KS JD KH 2D QH 6D AS QD 5C 8C 3S 8S';
    const start = parseGame('klondike').start(
      { tableau: tableau.split(',').map((column) => column.split(' ')), stock: stock.split(' ') },
      'draw-one',
    );
    const { moves } = solve(start, { maxPositions: 1_000_000, memoryMb: 64 });
    expect(isWon(moves.reduce(play, start))).toBe(true);
  });

  test('refuses a made-up position whose face-up cards are out of order', () => {
    const start = deal(1, { game: 'klondike' });
    const open = { ...start, piles: { ...start.piles, t7: { ...start.piles.t7, faceDown: 0 } } };
    expect(() => solve(open)).toThrow('the rules could not have put');
  });
});
