// Fits the curves that turn a review's trials into chances: `npm run fit-chances [POSITIONS] [FIRST_DEAL]`.
// Each is a logistic regression on whether the fair player goes on to win.

import { writeFileSync } from 'node:fs';
import calibration from '../src/games/canfield/coach/calibration.ts';
import { isHopeless, termsOf, tryFairLine } from '../src/games/canfield/coach/chances.ts';
import { meanOf } from '../src/games/canfield/coach/trials.ts';
import { chanceOf } from '../src/games/canfield/players/network.ts';
import { game } from '../src/games/canfield/rules.ts';
import { knowsAll } from '../src/players/sight.ts';
import { parseRules } from '../src/rules/rule-sets.ts';
import { runToEnd } from '../src/search/sliced.ts';
import { sampleOf } from './sample-positions.ts';

interface Case {
  readonly unknown: string;
  readonly terms: readonly number[];
  readonly isWon: boolean;
}

/** Taken in turn. */
const RULES = [
  ...Array(5).fill('classic'),
  'traditional',
  'traditional',
  'superior',
  'rainbow',
  'classic.passes-3',
].map((rules) => parseRules(game, rules).id);
/** The curve that changes nothing. The fit is drawn to it, which steadies a curve with few cases. */
const PLAIN = [0, 1, 0];
const PULL = 1;
const ROUNDS = 20_000;
const STEP = 0.2;

// The first deal is clear of the graded ones, the network's and the benchmarks'.
const [count = 6000, firstDeal = 3_000_001] = process.argv.slice(2).map(Number);

function fitted(cases: readonly Case[]): number[] {
  let weights = PLAIN;
  for (let round = 0; round < ROUNDS; round++) {
    const slopes = weights.map((weight, at) => PULL * (weight - (PLAIN[at] as number)));
    for (const { terms, isWon } of cases) {
      const logOdds = terms.reduce((sum, term, at) => sum + term * (weights[at] as number), 0);
      const error = chanceOf(logOdds) - Number(isWon);
      for (const [at, term] of terms.entries()) slopes[at] = (slopes[at] as number) + error * term;
    }
    weights = weights.map(
      (weight, at) => weight - (STEP * (slopes[at] as number)) / (cases.length + 1),
    );
  }
  return weights.map((weight) => Number(weight.toFixed(2)));
}

const cases: Case[] = [];
for (let deal = firstDeal; deal < firstDeal + count; deal++) {
  const { sight, isWon } = sampleOf(deal, RULES[deal % RULES.length] as string);
  if (knowsAll(sight)) continue;
  const { line, trials } = runToEnd(tryFairLine(sight, 1));
  if (line.length === 0 || isHopeless(trials)) continue;
  cases.push({ unknown: trials.unknown, terms: termsOf(sight, meanOf(trials.results)), isWon });
}

const lines = Object.keys(calibration).map((unknown) => {
  const own = cases.filter((each) => each.unknown === unknown);
  console.log(`${unknown}: ${own.length} cases`);
  return `  ${unknown}: [${fitted(own).join(', ')}],\n`;
});
writeFileSync(
  'src/games/canfield/coach/calibration.ts',
  `// Written by \`npm run fit-chances\`.\nexport default {\n${lines.join('')}};\n`,
);
