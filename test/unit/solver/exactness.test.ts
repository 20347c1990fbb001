import { describe, expect, it } from 'vitest';
import { startFrom } from '../../../src/games/canfield/engine/start.ts';
import { withPiles } from '../../../src/games/canfield/rules/position.ts';
import { deal, play } from '../../../src/index.ts';
import { decide, search } from '../../../src/library/solve.ts';
import { faceDownPile, faceUpPile } from '../../../src/rules/position.ts';
import { NO_NODE } from '../../../src/search/nodes.ts';
import { TranspositionTable } from '../../../src/search/transposition-table.ts';
import { RULES } from '../helpers.ts';
import { sized, someOf } from '../long.ts';
import { isLooselyLost } from './loose-game.ts';
import { along, isOrdinary, plainVerdict } from './plain-search.ts';
import { PRUNINGS, SHAPES, sample, seeds, wander } from './samples.ts';

const NONE = Object.fromEntries(PRUNINGS.map((name) => [name, false]));
const SETTINGS = [
  NONE,
  {},
  // The talon's end is a safe move too, so it is never on alone.
  ...PRUNINGS.map((name) => ({ ...NONE, safeMoves: name === 'safeTalonEnd', [name]: true })),
];

/** The samples that a plain search can decide, with its verdicts. */
function decidedSamples(rules, counts, allows) {
  return Object.entries(counts)
    .flatMap(([shape, count]) =>
      someOf(seeds(count), 4).map((seed) => {
        const position = sample(rules, SHAPES[shape], seed);
        return { name: `${shape} ${seed}`, position, verdict: plainVerdict(position, 300, allows) };
      }),
    )
    .filter(({ verdict }) => verdict !== 'unknown');
}

const countOf = (cases, wanted) => cases.filter(({ verdict }) => verdict === wanted).length;

describe.each(RULES)('under %s', (rules) => {
  it('agrees with a plain search, with no pruning, each alone and all', () => {
    const cases = decidedSamples(rules, { late: 55, middle: 70, cramped: 170 });
    expect(countOf(cases, 'winnable')).toBeGreaterThan(sized(8, 40));
    expect(countOf(cases, 'unwinnable')).toBeGreaterThan(sized(8, 40));
    for (const { name, position, verdict } of cases) {
      for (const prunings of SETTINGS) {
        expect(decide(position, { prunings }).verdict, name).toBe(verdict);
      }
      // These searches are too small to call on the loose game, so it is asked here.
      if (verdict === 'winnable') expect(isLooselyLost(position), name).toBe(false);
    }
  });

  it('finds no win without pruning where pruning proved a loss', () => {
    let confirmed = 0;
    let loose = 0;
    for (const seed of seeds(sized(100, 400))) {
      const position = seed % 4 === 0 ? wander(rules, seed) : sample(rules, SHAPES.cramped, seed);
      const isLoose = isLooselyLost(position);
      if (!isLoose && decide(position, { maxPositions: 2000 }).verdict !== 'unwinnable') continue;
      const { verdict } = decide(position, { maxPositions: 10_000, prunings: NONE });
      expect(verdict, `seed ${seed}`).not.toBe('winnable');
      if (verdict === 'unwinnable') confirmed++;
      if (verdict === 'unwinnable' && isLoose) loose++;
    }
    expect(confirmed).toBeGreaterThan(sized(20, 100));
    expect(loose).toBeGreaterThan(sized(10, 50));
  });

  it('never prunes a position on a winning line that was found without pruning', () => {
    let checked = 0;
    for (const seed of seeds(sized(15, 60))) {
      const start = sample(rules, SHAPES.early, seed);
      const { moves } = search(start, { maxPositions: 5000, prunings: NONE, anyLine: true });
      for (const position of moves ? along(start, moves.slice(0, 60)) : []) {
        expect(isLooselyLost(position), `seed ${seed}`).toBe(false);
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(sized(100, 500));
  });
});

it('agrees with a plain search of ordinary moves when held to them', () => {
  const cases = decidedSamples('classic', { late: 50, cramped: 120 }, isOrdinary).filter(
    ({ position }) => !startFrom(position).ordinary.buildsOnBaseRank,
  );
  expect(countOf(cases, 'winnable')).toBeGreaterThan(sized(6, 30));
  expect(countOf(cases, 'unwinnable')).toBeGreaterThan(sized(6, 30));
  for (const { name, position, verdict } of cases) {
    expect(decide(position, { ordinaryOnly: true }).verdict, name).toBe(verdict);
  }
});

it('skips a position for its waste only if turning the stock reaches it', () => {
  const dealt = deal(1);
  const talon = dealt.piles.stock.cards.toReversed();
  const withWaste = (size) =>
    withPiles(
      dealt,
      'waste',
      faceUpPile(talon.slice(0, size)),
      'stock',
      faceDownPile(talon.slice(size).reverse()),
    );
  const sizes = seeds(talon.length + 1, 0);
  const packed = sizes.map((size) => startFrom(withWaste(size)).packed);
  const table = new TranspositionTable(packed[0], 1024, 0);
  const add = (position) => {
    position.save(table.nodes.words, table.draft);
    return table.add(position, NO_NODE, 0, 0);
  };
  for (const stored of sizes) {
    const reached = new Set();
    for (let at = withWaste(stored); !reached.has(at.piles.waste.cards.length); ) {
      reached.add(at.piles.waste.cards.length);
      at = play(at, at.piles.stock.cards.length > 0 ? 'draw' : 'redeal');
    }
    const skipped = sizes.filter((size) => {
      table.clear();
      add(packed[stored]);
      return add(packed[size]) === NO_NODE;
    });
    expect(new Set(skipped), `from ${stored}`).toEqual(reached);
  }
});

it.each(PRUNINGS)('searches differently with %s switched off', (name) => {
  const rules = name === 'lastPass' ? 'rainbow' : 'any-suit';
  const positions = seeds(60).map((seed) => sample(rules, SHAPES.early, seed));
  const work = (prunings) =>
    positions.reduce((sum, at) => sum + decide(at, { maxPositions: 5000, prunings }).positions, 0);
  expect(work({})).not.toBe(work({ [name]: false }));
});
