// npm run bench -- levels [--count N] [--fair N] [--game NAME] [--rules NAME]
// How often players that the grader never used win each level. Fails if a target is missed.

import { parseArgs } from 'node:util';
import { shuffle } from '../src/cards/shuffle.ts';
import { playerOf } from '../src/coach/coaching.ts';
import type { CanfieldPosition } from '../src/games/canfield/rules/position.ts';
import { listedDeals } from '../src/games/catalogues.ts';
import { importCoaching } from '../src/games/manifest.ts';
import { parseGame } from '../src/games/registry.ts';
import { LEVELS, type Level } from '../src/levels/catalogue.ts';
import { playOut } from '../src/players/player.ts';
import { type Game, openDeal } from '../src/rules/game.ts';
import { parseRules } from '../src/rules/rule-sets.ts';
import { STRANGERS, strangerWins } from './levels-strangers.ts';

/** The least and the most that every stranger should win, in percent. */
type Targets = Readonly<Record<Level, readonly [number, number]>>;

const USUAL_TARGETS: Targets = { easy: [40, 100], normal: [5, 25], hard: [0, 2] };
const OTHER_TARGETS: Readonly<Record<string, Targets>> = {
  'any-suit': { easy: [65, 100], normal: [5, 60], hard: [0, 10] },
  standard: { easy: [65, 100], normal: [20, 100], hard: [0, 25] },
};
const FIRST_RANDOM_DEAL = 7_000_001;
/** Not the seed that the grader gives the fair player. */
const FAIR_SEED = 2;

function percentWon(deals: readonly number[], wins: (deal: number) => boolean): number {
  return Math.round((1000 * deals.filter(wins).length) / deals.length) / 10;
}

async function sampleOf(rules: string, level: Level, count: number): Promise<number[]> {
  return shuffle(await listedDeals(game, rules, level), 1).slice(0, count);
}

function fairWins(rules: string, deal: number): boolean {
  return game.isWon(
    playOut(game, [openDeal(game, deal, rules)], playerOf(coaching, 'fair', FAIR_SEED)).position,
  );
}

const { values } = parseArgs({
  options: {
    count: { type: 'string', default: '1000' },
    fair: { type: 'string', default: '0' },
    game: { type: 'string' },
    rules: { type: 'string' },
  },
});
const game = parseGame(values.game) as Game<CanfieldPosition>;
const coaching = await importCoaching(game.id);
const count = Number(values.count);
const randomDeals = Array.from({ length: count }, (_, index) => FIRST_RANDOM_DEAL + index);

for (const { id: rules } of values.rules
  ? [parseRules(game, values.rules)]
  : game.ruleSets.filter(({ hasNoLevels }) => !hasNoLevels)) {
  const targets = OTHER_TARGETS[rules] ?? USUAL_TARGETS;
  const rows: Record<string, object> = {};
  for (const [name, stranger] of Object.entries(STRANGERS)) {
    const wins = (deal: number): boolean =>
      strangerWins(stranger, openDeal(game, deal, rules), deal);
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
