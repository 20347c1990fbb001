import { describe, expect, test } from 'vitest';
import { cardsReached, outlineOf, winRateOverTime } from '../../../src/stats/series.ts';
import { select, statisticsOf } from '../../../src/stats/statistics.ts';
import { percent } from '../../../src/text/percent.ts';
import { result } from './results.ts';

const KINDS = {
  W: {},
  A: { aided: true },
  L: { outcome: 'lost', cards: 7 },
  S: { outcome: 'shown' },
  O: { outcome: 'open', cards: 0, moves: 0, elapsedMs: 0 },
};
/** Won unaided, won with Aid, Lost, Shown or Open, oldest first. */
const games = (letters) => [...letters].map((letter) => result(KINDS[letter]));

test.each([
  ['', 0, 0, [0, 0, 0], [0, 0, 0]],
  ['WWLW', 4, 0, [3, 1, 2], [3, 1, 2]],
  ['WAWW', 4, 0, [4, 4, 4], [3, 2, 2]],
  ['WWSW', 4, 0, [3, 1, 2], [3, 1, 2]],
  ['WOWO', 2, 2, [2, 2, 2], [2, 2, 2]],
  ['AAL', 3, 0, [2, 0, 2], [0, 0, 0]],
])('"%s" is %i played and %i open, with these wins and streaks', (letters, ...expected) => {
  const { played, open, wins, unaided } = statisticsOf(games(letters));
  const counts = ({ count, streak, bestStreak }) => [count, streak, bestStreak];
  expect([played, open, counts(wins), counts(unaided)]).toEqual(expected);
});

test('only wins set the best time and the fewest moves, and aided ones are kept apart', () => {
  const { wins, unaided } = statisticsOf([
    result({ elapsedMs: 400, moves: 90 }),
    result({ elapsedMs: 300, moves: 110 }),
    result({ aided: true, elapsedMs: 200, moves: 80 }),
    result({ outcome: 'shown', elapsedMs: 2, moves: 60 }),
    result({ outcome: 'lost', elapsedMs: 1, moves: 1 }),
  ]);
  expect(wins).toMatchObject({ bestTimeMs: 200, fewestMoves: 80 });
  expect(unaided).toMatchObject({ bestTimeMs: 300, fewestMoves: 90 });
  expect(statisticsOf(games('LSO')).wins.bestTimeMs).toBeUndefined();
});

test('a filter picks by rules and by level, and null is the ungraded deals', () => {
  const all = [result(), result({ level: null }), result({ rules: 'any-suit' })];
  expect(select(all, {})).toEqual(all);
  expect(select(all, { level: null })).toEqual([all[1]]);
  expect(select(all, { level: 'easy' })).toEqual([all[0], all[2]]);
  expect(select(all, { rules: 'classic', level: 'easy' })).toEqual([all[0]]);
});

test.each([
  [0, 0, 0],
  [1, 1000, 1],
  [2, 3, 67],
  [999, 1000, 99],
  [7, 7, 100],
])('%i of %i is %i%%', (part, whole, expected) => {
  expect(percent(part, whole)).toBe(expected);
});

describe('the win rate over time', () => {
  test('has a point for each of a few finished games', () => {
    const points = winRateOverTime(games('WOLA'));
    expect(points.map(({ games, wins, unaided }) => [games, wins, unaided])).toEqual([
      [1, 1, 1],
      [2, 1, 1],
      [3, 2, 1],
    ]);
    expect(winRateOverTime(games('O'))).toEqual([]);
  });

  test.each([
    [49, 20],
    [301, 30],
    [10_400, 1000],
  ])('of %i games agrees with a plain count of each point’s last %i', (count, span) => {
    const letters = Array.from({ length: count }, (_, at) => 'WALS'[((at * at) % 11) % 4]).join('');
    const points = winRateOverTime(games(letters));
    expect(points.length).toBeLessThanOrEqual(48);
    expect(points.at(-1)).toMatchObject({ played: count, games: span });
    for (const { played, games, wins, unaided } of points) {
      const latest = letters.slice(Math.max(0, played - span), played);
      const kept = [/[^WALS]/g, /[^WA]/g, /[^W]/g].map((rest) => latest.replace(rest, '').length);
      expect([games, wins, unaided]).toEqual(kept);
    }
  });
});

test.each([
  [52, [3, 4, 51], ['0-3', '4-7', '48-51', '52-52']],
  [104, [8, 15, 103], ['8-15', '8-15', '96-103', '104-104']],
])('the cards reached of %i leave out open games and shown solutions', (deck, losses, ranges) => {
  const results = [
    ...losses.map((cards) => result({ outcome: 'lost', cards })),
    result({ cards: deck }),
    result({ outcome: 'shown', cards: deck }),
    ...games('O'),
  ];
  const counted = cardsReached(results, deck).flatMap(({ from, to, games }) =>
    Array(games).fill(`${from}-${to}`),
  );
  expect(counted).toEqual(ranges);
});

test('an outline keeps all of a short series, and the ends and peaks of a long one', () => {
  expect(outlineOf([0, -45, 165], 100)).toEqual([0, 1, 2]);
  const values = Array(100_000).fill(0).with(777, 9).with(778, -9);
  const outline = outlineOf(values, 100);
  expect(outline.length).toBeLessThanOrEqual(202);
  expect(outline).toEqual(expect.arrayContaining([0, 777, 778, 99_999]));
});
