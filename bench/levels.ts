// npm run bench:levels -- [--count N] [--fair N] [--rules NAME]
// How often players that the grader never used win each level. Fails if a target is missed.
import { parseArgs } from 'node:util';
import { LEVELS, type Level } from '../src/coach/catalogue/levels.ts';
import { type Catalogue, loadCatalogue } from '../src/coach/catalogue/load.ts';
import { canfield } from '../src/games/canfield/game.ts';
import { parseRules } from '../src/games/rule-sets.ts';
import { fairPlan } from '../src/players/fair/fair.ts';
import { playOut } from '../src/players/play-out.ts';
import { STRANGERS, strangerWins } from './levels-strangers.ts';

/** The least and the most that every stranger should win, in percent. */
type Targets = Readonly<Record<Level, readonly [number, number]>>;

const IN_COLOURS: Targets = { easy: [40, 100], normal: [5, 25], hard: [0, 2] };
const IN_ANY_SUIT: Targets = { easy: [65, 100], normal: [5, 60], hard: [0, 10] };
const FIRST_RANDOM_DEAL = 7_000_001;
/** Not the seed that the grader gives the fair player. */
const FAIR_SEED = 2;

function percentWon(deals: readonly number[], wins: (deal: number) => boolean): number {
  return Math.round((1000 * deals.filter(wins).length) / deals.length) / 10;
}

function levelsWon(catalogue: Catalogue, count: number, wins: (deal: number) => boolean) {
  const won = LEVELS.map((level) => [level, percentWon(catalogue.pick(level, 1, count), wins)]);
  return Object.fromEntries(won) as Record<Level, number>;
}

function fairWins(rules: string, deal: number): boolean {
  const start = canfield.start(canfield.deal(deal), rules);
  return canfield.isWon(playOut([start], (sight) => fairPlan(sight, FAIR_SEED)).position);
}

const { values } = parseArgs({
  options: {
    count: { type: 'string', default: '1000' },
    fair: { type: 'string', default: '0' },
    rules: { type: 'string' },
  },
});
const count = Number(values.count);
const randomDeals = Array.from({ length: count }, (_, index) => FIRST_RANDOM_DEAL + index);

for (const { id: rules } of values.rules
  ? [parseRules(canfield, values.rules)]
  : canfield.ruleSets) {
  const catalogue = await loadCatalogue(canfield.id, rules);
  const targets = rules === 'any-suit' ? IN_ANY_SUIT : IN_COLOURS;
  const rows: Record<string, object> = {};
  for (const [name, stranger] of Object.entries(STRANGERS)) {
    const wins = (deal: number): boolean => strangerWins(stranger, rules, deal);
    const won = levelsWon(catalogue, count, wins);
    const missed = LEVELS.filter(
      (level) => won[level] < targets[level][0] || won[level] > targets[level][1],
    );
    if (missed.length > 0) process.exitCode = 1;
    rows[name] = { ...won, random: percentWon(randomDeals, wins), missed: missed.join(' ') };
  }
  if (Number(values.fair) > 0) {
    const hard = catalogue.pick('hard', 1, Number(values.fair));
    rows.fair = { hard: percentWon(hard, (deal) => fairWins(rules, deal)) };
  }
  console.log(`${rules}: percent won of ${count} deals`);
  console.table(rows);
}
