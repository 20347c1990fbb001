import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { game as canfield } from '../../../src/games/canfield/rules.ts';
import { deal, solve } from '../../../src/index.ts';
import { decide, search } from '../../../src/library/solve.ts';
import { RULES } from '../helpers.ts';
import { sized, someOf } from '../long.ts';
import { along, isOrdinary, wins } from './plain-search.ts';
import { seeds } from './samples.ts';

const referenceVerdicts = (rules) =>
  readFileSync(new URL(`../../fixtures/verdicts-${rules}.tsv`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split('\t'));

const isAllOrdinary = (start, moves) =>
  along(start, moves.slice(0, -1)).every((at, n) => isOrdinary(at, canfield.parseMove(moves[n])));
const cardMoves = (moves) => moves.filter((move) => move.includes('-')).length;

describe.each(RULES)('under %s', (rules) => {
  it('contradicts no reference verdict', () => {
    const known = someOf(referenceVerdicts(rules), 4).filter(
      ([, verdict]) => verdict !== 'unknown',
    );
    let decided = 0;
    for (const [number, expected] of known) {
      const { verdict } = decide(deal(Number(number), { rules }), { maxPositions: 2500 });
      if (verdict === 'unknown') continue;
      expect(verdict, `deal ${number}`).toBe(expected);
      decided++;
    }
    expect(decided / known.length).toBeGreaterThan(0.8);
  });

  it('gives short lines that win, by ordinary play wherever that is soon found to do', () => {
    const lengths = [];
    let saved = 0;
    for (const number of seeds(sized(12, 40), 5001)) {
      const start = deal(number, { rules });
      const { moves } = solve(start, { maxPositions: 60_000 });
      if (!moves) continue;
      expect(wins(start, moves), `deal ${number}`).toBe(true);
      const ordinary = search(start, { ordinaryOnly: true, anyLine: true, maxPositions: 20_000 });
      if (!ordinary.moves) continue;
      expect(isAllOrdinary(start, ordinary.moves), `deal ${number}`).toBe(true);
      expect(isAllOrdinary(start, moves), `deal ${number}`).toBe(true);
      lengths.push(cardMoves(moves));
      saved += cardMoves(ordinary.moves) - cardMoves(moves);
    }
    expect(lengths.length).toBeGreaterThan(sized(5, 20));
    expect(lengths.sort((a, b) => a - b)[lengths.length >> 1]).toBeLessThan(90);
    expect(saved / lengths.length).toBeGreaterThan(2);
  });
});

it('wins under the other rules whatever it wins under traditional', () => {
  const verdictOf = (number, rules, maxPositions) =>
    decide(deal(number, { rules }), { maxPositions }).verdict;
  const won = seeds(sized(30, 150), 7001).filter(
    (n) => verdictOf(n, 'traditional', 3000) === 'winnable',
  );
  expect(won.length).toBeGreaterThan(sized(15, 80));
  for (const number of won) {
    expect(verdictOf(number, 'classic'), `deal ${number}`).toBe('winnable');
    expect(verdictOf(number, 'any-suit'), `deal ${number}`).toBe('winnable');
  }
});

it('uses unusual moves where nothing else wins', () => {
  const start = deal(374, { rules: 'classic' });
  expect(decide(start, { ordinaryOnly: true }).verdict).toBe('unwinnable');
  const { moves } = solve(start);
  expect(wins(start, moves)).toBe(true);
  expect(isAllOrdinary(start, moves)).toBe(false);
});
