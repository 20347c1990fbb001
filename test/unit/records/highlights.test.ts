import { expect, test } from 'vitest';
import { highlightsOf } from '../../../src/stats/highlights.ts';
import { result } from './results.ts';

const LOST = { outcome: 'lost', cards: 3 };

test.each([
  ['a first win', [LOST, {}], [{ kind: 'firstWin' }]],
  ['an ordinary win', [{}, LOST, {}], []],
  ['a first win at a level', [{}, LOST, { level: 'hard' }], [{ kind: 'firstAtLevel' }]],
  ['a quicker win', [{}, LOST, { elapsedMs: 1000 }], [{ kind: 'bestTime' }]],
  ['a shorter win', [{}, LOST, { moves: 99 }], [{ kind: 'fewestMoves' }]],
  ['a best under other rules', [{}, LOST, { moves: 99, rules: 'any-suit' }], []],
  ['a best streak', [{}, {}], [{ kind: 'streak', length: 2, isBest: true }]],
  ['a lesser streak', [{}, {}, LOST, {}, {}], [{ kind: 'streak', length: 2, isBest: false }]],
  ['a loss', [{}, LOST], []],
])('what is special about %s', (_, games, highlights) => {
  const results = games.map((changes) => result(changes));
  expect(highlightsOf(results, results.at(-1).id)).toEqual(highlights);
});
