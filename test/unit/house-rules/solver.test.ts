import { expect, test } from 'vitest';
import { LastPass } from '../../../src/games/canfield/engine/last-pass.ts';
import { newPacked } from '../../../src/games/canfield/engine/linked-position.ts';
import { MOST_MOVES } from '../../../src/games/canfield/engine/packed-position.ts';
import { startFrom } from '../../../src/games/canfield/engine/start.ts';
import { unpack } from '../../../src/games/canfield/engine/unpack.ts';
import { parseGame } from '../../../src/games/registry.ts';
import { deal } from '../../../src/index.ts';
import { decide, search } from '../../../src/library/solve.ts';
import { makeMove } from '../../../src/rules/notation.ts';
import { Memo } from '../../../src/search/memo.ts';
import { along as alongGame } from '../games/samples.ts';
import { IS_LONG, sized, someOf } from '../long.ts';
import { legalMoves, play } from '../plain-rules.ts';
import { isLooselyLost } from '../solver/loose-game.ts';
import { along, plainVerdict } from '../solver/plain-search.ts';
import { PRUNINGS, SHAPES, sample, seeds, wander } from '../solver/samples.ts';
import { fixture, HOUSE_RULES_WINS } from '../wins.ts';
import { randomRules, SWITCHES } from './switches.ts';

const NONE = Object.fromEntries(PRUNINGS.map((name) => [name, false]));
/** With a long talon, where passes matter most. */
const BURIED = { home: [2, 6], first: [1, 4], other: [1, 3], talon: [18, 30] };
const SOME_SHAPES = [SHAPES.late, SHAPES.cramped, SHAPES.middle, BURIED];

test('under random switches it agrees with a plain search, with every pruning and with none', () => {
  const decided = new Map(SWITCHES.flat().map((name) => [name, new Set()]));
  for (const seed of seeds(800)) {
    const name = SWITCHES.flat()[seed % decided.size];
    if (!IS_LONG && decided.get(name).size === 2) continue;
    const position = sample(randomRules(seed, name), SOME_SHAPES[seed % 4], seed);
    const verdict = plainVerdict(position, 200);
    if (verdict === 'unknown') continue;
    decided.get(name).add(verdict);
    for (const prunings of [NONE, {}])
      expect(decide(position, { prunings }).verdict, `${position.rules} ${seed}`).toBe(verdict);
  }
  expect([...decided].filter(([, verdicts]) => verdicts.size < 2)).toEqual([]);
});

test('no legal move leads from a position that it calls lost to one that it wins', () => {
  let checked = 0;
  for (const seed of seeds(sized(150, 600), 1001)) {
    const rules = randomRules(seed);
    const position =
      seed % 5 === 0 ? wander(rules, seed) : sample(rules, SOME_SHAPES[seed % 4], seed);
    if (decide(position, { maxPositions: 1000 }).verdict !== 'unwinnable') continue;
    for (const move of legalMoves(position)) {
      expect(
        decide(play(position, move), { maxPositions: 3000 }).verdict,
        `${rules} ${seed} ${move}`,
      ).not.toBe('winnable');
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(sized(100, 500));
});

test('random packed play keeps step with the plain rules', () => {
  const moves = new Int32Array(MOST_MOVES);
  for (const seed of seeds(sized(100, 400))) {
    const rules = randomRules(seed);
    const shape = [SHAPES.wrapped, SHAPES.noReserve][seed % 3];
    const start = startFrom(shape ? sample(rules, shape, seed) : wander(rules, seed));
    const packed = newPacked(start.setup, start.full).copy(start.packed);
    const made = [];
    for (
      let count = packed.listMoves(moves);
      count > 0 && made.length < 40;
      count = packed.listMoves(moves)
    ) {
      made.push(moves[(seed * 31 + made.length * 17) % count]);
      packed.play(made.at(-1));
    }
    const end = along(start.position, unpack(start, start.full, made).moves.map(makeMove)).at(-1);
    const fieldsOf = (each) => ({ free: each.freeKinds(), ...each, setup: 0 });
    expect(fieldsOf(startFrom(end).packed), `${rules} ${seed}`).toEqual(fieldsOf(packed));
  }
});

test('the last pass is never called lost along a win that was found without that test', () => {
  const isLost = (position) => new LastPass(startFrom(position).packed).provesLoss(memo);
  const memo = new Memo(2 ** 16);
  const count = { won: 0, lost: 0 };
  for (const seed of seeds(sized(100, 500))) {
    const rules = randomRules(seed, 'passes-1', seed % 3 ? 'build-any' : 'build-colours');
    const start = sample(rules, [BURIED, SHAPES.middle, SHAPES.noReserve][(seed % 7) % 3], seed);
    const { moves, verdict } = search(start, {
      maxPositions: 3000,
      prunings: { lastPass: false },
      anyLine: true,
    });
    memo.clear();
    if (verdict === 'unwinnable' && isLost(start)) count.lost++;
    for (const position of moves ? along(start, moves) : []) {
      memo.clear();
      expect(isLost(position), `${rules} ${seed}`).toBe(false);
      count.won++;
    }
  }
  expect(count.won).toBeGreaterThan(sized(400, 2000));
  expect(count.lost).toBeGreaterThan(sized(10, 50));
});

test('nor is the loose game lost along a win that was found without it', () => {
  const isLost = (position) => isLooselyLost(position, [0, 1]);
  const count = { won: 0, lost: 0 };
  for (const seed of seeds(sized(100, 400))) {
    const moving =
      seed % 4 ? ['move-columns', 'build-colours'] : [seed % 8 ? 'build-any' : 'build-colours'];
    const rules = randomRules(seed, 'passes-any', seed % 2 ? 'gaps-fill' : 'gaps-wait', ...moving);
    const start = seed % 3 ? sample(rules, SHAPES.early, seed) : wander(rules, seed);
    const { moves, verdict } = search(start, {
      maxPositions: 3000,
      prunings: { looseGame: false },
      anyLine: true,
    });
    if (verdict === 'unwinnable' && isLost(start)) count.lost++;
    for (const position of moves ? along(start, moves) : []) {
      expect(isLost(position), `${rules} ${seed}`).toBe(false);
      count.won++;
    }
  }
  expect(count.won).toBeGreaterThan(sized(400, 2000));
  expect(count.lost).toBeGreaterThan(sized(10, 50));
});

test('no verdict contradicts the recorded ones, and nearly all are reached', () => {
  const rows = someOf(fixture('verdicts-house-rules.tsv').trim().split('\n').slice(1), 3);
  let undecided = 0;
  for (const [game, rules, number, expected] of rows.map((row) => row.split('\t'))) {
    const { verdict } = decide(deal(Number(number), { game, rules }), { maxPositions: 100_000 });
    if (verdict === 'unknown') undecided++;
    else expect(verdict, `${rules} ${number}`).toBe(expected);
  }
  expect(undecided / rows.length).toBeLessThan(0.01);
});

test.runIf(IS_LONG)('Klondike with limited passes agrees with a plain search', () => {
  const win = HOUSE_RULES_WINS.find(({ game }) => game === 'klondike');
  const late = alongGame(parseGame('klondike'), win).filter(
    ({ piles }) => piles.stock.cards.length + piles.waste.cards.length > 2,
  );
  const found = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (const [index, from] of late.entries()) {
    let at = {
      ...from,
      rules: `${index % 2 ? 'draw-one' : 'draw-three'}.passes-2`,
      pass: 1 + (index % 3 > 0),
    };
    for (let turns = index % 9; turns > 0 && legalMoves(at).includes('draw'); turns--)
      at = play(at, 'draw');
    const verdict = plainVerdict(at, 400);
    found[verdict]++;
    if (verdict !== 'unknown') expect(decide(at).verdict, `${index}`).toBe(verdict);
  }
  expect(Math.min(found.winnable, found.unwinnable)).toBeGreaterThan(1);
});
