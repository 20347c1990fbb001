// npm run bench -- hints [--count N|all] [--rules NAME]
// Follows the hints through N deals of each level of Canfield.

import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { shuffle } from '../src/cards/shuffle.ts';
import { Coach, type Hint } from '../src/coach/coach.ts';
import { coaching } from '../src/games/canfield/coach.ts';
import { game as canfield } from '../src/games/canfield/rules.ts';
import { listedDeals } from '../src/games/catalogues.ts';
import { LEVELS } from '../src/levels/catalogue.ts';
import { sightOf } from '../src/players/sight.ts';
import { keyOf } from '../src/rules/position.ts';
import { runToEnd } from '../src/search/sliced.ts';
import { percentile, round } from './statistics.ts';

interface Outcome {
  readonly end: Hint['kind'] | 'repeat';
  readonly cardMoves: number;
  readonly guesses: number;
  readonly hintMs: readonly number[];
}

function follow(rules: string, deal: number): Outcome {
  const coach = new Coach(coaching);
  let position = canfield.start(canfield.deal(deal), rules);
  const history = [position];
  const seen = new Set<string>();
  const outcome = { cardMoves: 0, guesses: 0, hintMs: [] as number[] };
  for (;;) {
    const started = process.cpuUsage();
    const hint = runToEnd(coach.hint(history));
    // Time on the processor, which other work on the machine hardly changes.
    const { user, system } = process.cpuUsage(started);
    outcome.hintMs.push((user + system) / 1000);
    if (!('move' in hint)) return { ...outcome, end: hint.kind };
    const { move } = hint;
    if (hint.kind === 'guess') outcome.guesses++;
    if (move.kind === 'card') outcome.cardMoves++;
    position = canfield.play(position, move).position;
    history.push(position);
    // A pass that shows new cards is no repeat.
    const key = `${sightOf(history).unseen.size} ${keyOf(position)}`;
    if (seen.has(key)) return { ...outcome, end: 'repeat' };
    seen.add(key);
  }
}

function summarise(outcomes: readonly Outcome[]): Record<string, number> {
  const wins = outcomes.filter(({ end }) => end === 'won');
  const times = outcomes.flatMap(({ hintMs }) => hintMs);
  return {
    games: outcomes.length,
    won: wins.length,
    repeats: outcomes.filter(({ end }) => end === 'repeat').length,
    guesses: outcomes.reduce((sum, { guesses }) => sum + guesses, 0),
    'median card moves': percentile(
      wins.map(({ cardMoves }) => cardMoves),
      50,
    ),
    '95% ms': round(percentile(times, 95)),
    '99% ms': round(percentile(times, 99)),
    '% within 100 ms': round((100 * times.filter((ms) => ms <= 100).length) / times.length),
  };
}

const { values } = parseArgs({
  options: {
    count: { type: 'string', default: '100' },
    rules: { type: 'string' },
  },
});
const count = values.count === 'all' ? Number.POSITIVE_INFINITY : Number(values.count);
const table: Record<string, Record<string, number>> = {};
for (const rules of values.rules
  ? [values.rules]
  : canfield.ruleSets.filter(({ hasNoLevels }) => !hasNoLevels).map(({ id }) => id)) {
  for (const level of LEVELS) {
    const deals = shuffle(await listedDeals(canfield, rules, level), 1).slice(0, count);
    const outcomes = deals.map((deal) => follow(rules, deal));
    const failed = deals.filter((_, index) => outcomes[index]?.end !== 'won');
    if (failed.length > 0) {
      console.error(`Hints did not win these ${level} deals under ${rules}: ${failed.join(' ')}`);
      process.exitCode = 1;
    }
    table[`${rules} ${level}`] = summarise(outcomes);
  }
}
console.log(`${cpus()[0]?.model}, Node ${process.version}, load ${round(loadavg()[0] ?? 0)}`);
console.table(table);
