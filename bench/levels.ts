// npm run bench -- levels [--count N] [--fair N] [--rules NAME]
// How often players that the grader never used win each level. Fails if a target is missed.

import { parseArgs } from 'node:util';
import { shuffle } from '../src/cards/shuffle.ts';
import { fairPlayer } from '../src/games/canfield/players/fair.ts';
import { game as canfield } from '../src/games/canfield/rules.ts';
import { catalogueOf } from '../src/games/catalogues.ts';
import { LEVELS, type Level } from '../src/levels/catalogue.ts';
import { playOut } from '../src/players/play-out.ts';
import { parseRules } from '../src/rules/game.ts';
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

async function sampleOf(rules: string, level: Level, count: number): Promise<number[]> {
  return shuffle(await catalogueOf(canfield, rules).deals(level), 1).slice(0, count);
}

function fairWins(rules: string, deal: number): boolean {
  const start = canfield.start(canfield.deal(deal), rules);
  return canfield.isWon(playOut(canfield, [start], fairPlayer(FAIR_SEED)).position);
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
  const targets = rules === 'any-suit' ? IN_ANY_SUIT : IN_COLOURS;
  const rows: Record<string, object> = {};
  for (const [name, stranger] of Object.entries(STRANGERS)) {
    const wins = (deal: number): boolean => strangerWins(stranger, rules, deal);
    const won = { easy: 0, normal: 0, hard: 0 };
    for (const level of LEVELS) won[level] = percentWon(await sampleOf(rules, level, count), wins);
    const missed = LEVELS.filter(
      (level) => won[level] < targets[level][0] || won[level] > targets[level][1],
    );
    if (missed.length > 0) process.exitCode = 1;
    rows[name] = { ...won, random: percentWon(randomDeals, wins), missed: missed.join(' ') };
  }
  if (Number(values.fair) > 0) {
    const hard = await sampleOf(rules, 'hard', Number(values.fair));
    rows.fair = { hard: percentWon(hard, (deal) => fairWins(rules, deal)) };
  }
  console.log(`${rules}: percent won of ${count} deals`);
  console.table(rows);
}
