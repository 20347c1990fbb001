// A pruning that is wrong once in thousands of positions shows only at the edge between won and lost,
// so these tests stray one move at a time from winning lines. The long suite runs far more of them.

import { expect, test } from 'vitest';
import { parseGame } from '../../../src/games/registry.ts';
import { solverOf } from '../../../src/games/solvers.ts';
import { deal } from '../../../src/index.ts';
import { decide, search } from '../../../src/library/solve.ts';
import { Random } from '../../../src/players/random.ts';
import { LOST, Memo } from '../../../src/search/memo.ts';
import { randomRules } from '../house-rules/switches.ts';
import { sized } from '../long.ts';
import { isLooselyLost } from './loose-game.ts';
import { SHAPES, sample, seeds } from './samples.ts';

const GAMES = Number(process.env.CANFIELD_DEALS ?? sized(3, 100));
const TRUSTED = { maxPositions: 3000, anyLine: true, prunings: { looseGame: false } };
const ALL_FORMS = [0, 1, 2, 3, 4];

/** A random game in which every move keeps a win, as a search without the loose game finds. */
function* winningWalk(start, seed) {
  const random = new Random(seed);
  // The samples may have more cards in a pile than a deal does, which the library would refuse.
  const game = parseGame(start.game);
  let at = start;
  let line = search(at, TRUSTED).moves;
  for (let left = 150; left > 0 && line?.length > 0; left--) {
    yield at;
    const strayed = game.play(at, random.pick(game.moves(at))).position;
    const other = random.chance(0.5) && search(strayed, TRUSTED).moves;
    at = other ? strayed : game.play(at, game.parseMove(line[0])).position;
    line = other || line.slice(1);
  }
}

function countWalked(startOf, isLost) {
  let walked = 0;
  for (const seed of seeds(GAMES)) {
    for (const position of winningWalk(startOf(seed), seed)) {
      expect(isLost(position), `${position.rules} ${seed}, after ${walked}`).toBe(false);
      walked++;
    }
  }
  return walked;
}

const houseRules = (seed) =>
  randomRules(seed, 'passes-any', 'gaps-wait', seed % 3 ? 'build-colours' : 'build-any');

test.each([
  ['the first rule sets', (seed) => ['classic', 'traditional', 'any-suit'][seed % 3]],
  ['house rules', houseRules],
])(
  'no form of Canfield’s loose game is lost where a win is known, under %s',
  (_, rulesOf) => {
    const startOf = (seed) => {
      const shape = [SHAPES.early, SHAPES.noReserve][seed % 5];
      return shape ? sample(rulesOf(seed), shape, seed) : deal(seed, { rules: rulesOf(seed) });
    };
    const walked = countWalked(startOf, (position) => isLooselyLost(position, ALL_FORMS));
    expect(walked).toBeGreaterThan(10 * GAMES);
  },
  GAMES * 10_000,
);

test.each([
  ['klondike', ['draw-three', 'draw-one', 'draw-three.passes-3']],
  ['yukon', ['standard']],
])(
  'nor is that of %s',
  (game, rules) => {
    const memo = new Memo(2 ** 16);
    const isLost = (position) => {
      memo.clear();
      return (
        solverOf(parseGame(game)).engineFor(position, {}).looseGame.decide(2000, memo) === LOST
      );
    };
    const startOf = (seed) => deal(seed, { game, rules: rules[seed % rules.length] });
    expect(countWalked(startOf, isLost)).toBeGreaterThan(10 * GAMES);
  },
  GAMES * 10_000,
);

// A search with no loose game takes millions of positions to find each of these lost.
test.each([
  ['leaving open which twin was laid', 'traditional', 1_002_639],
  ['playing the front of the talon exactly', 'traditional', 1_003_466],
  ['going on after the reserve', 'traditional', 1_004_051],
  ['keeping the foundations in order', 'classic', 1_006_144],
])('Canfield’s loose game soon proves a loss by %s', (_, rules, number) => {
  expect(decide(deal(number, { rules }), { maxPositions: 50_000 }).verdict).toBe('unwinnable');
});
