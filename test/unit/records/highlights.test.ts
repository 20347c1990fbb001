import { expect, test } from 'vitest';
import { say } from '../../../src/text/say.ts';
import { highlightsOf } from '../../../src/web/features/progress/highlights.ts';
import { result } from './results.ts';

const LOST = { outcome: 'lost', cards: 3 };

test.each([
  ['a first win', [LOST, {}], ['Your first win at Canfield.']],
  ['an ordinary win', [{}, LOST, {}], []],
  ['a first win at a level', [{}, LOST, { level: 'hard' }], ['Your first Hard win.']],
  ['a quicker win', [{}, LOST, { elapsedMs: 1000 }], ['Your best time.']],
  ['a shorter win', [{}, LOST, { moves: 99 }], ['Your fewest moves.']],
  ['a best under other rules', [{}, LOST, { moves: 99, rules: 'any-suit' }], []],
  ['a best streak', [{}, {}], ['2 wins in a row: your best run.']],
  ['a lesser streak', [{}, {}, LOST, {}, {}], ['2 wins in a row.']],
  ['a loss', [{}, LOST], []],
])('what is special about %s', (_, games, highlights) => {
  const results = games.map((changes) => result(changes));
  const found = highlightsOf(results, results.at(-1).id, 'Canfield');
  expect(found.map((text) => say(text))).toEqual(highlights);
});
