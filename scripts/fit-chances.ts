// `npm run fit-chances GAME [POSITIONS] [FIRST_DEAL]` fits the curves that give `fair`'s chance from the
// share of guesses that a quicker player wins. Each is a logistic regression on whether `fair` goes on to win.

import { writeFileSync } from 'node:fs';
import { logOddsOfShare } from '../src/coach/chance.ts';
import { expertAt } from '../src/coach/coaching.ts';
import { Oracle } from '../src/coach/oracle.ts';
import { Yardstick } from '../src/coach/yardstick.ts';
import { fairTrials, reserveLeft } from '../src/games/canfield/coach/chances.ts';
import { meanOf } from '../src/games/canfield/coach/trials.ts';
import { chanceOf } from '../src/games/canfield/players/network.ts';
import type { CanfieldPosition } from '../src/games/canfield/rules/position.ts';
import { importCoaching } from '../src/games/manifest.ts';
import { knowsAll, type Sight } from '../src/players/sight.ts';
import { parseRules } from '../src/rules/rule-sets.ts';
import { runToEnd } from '../src/search/sliced.ts';
import { samplesOf } from './sample-positions.ts';

interface Estimate {
  readonly curve: string;
  readonly terms: readonly number[];
}

type Case = Estimate & { readonly isWon: boolean };

/** Taken in turn. The other games have their named sets. */
const CANFIELD_RULES = [
  ...Array(5).fill('classic'),
  'traditional',
  'traditional',
  'superior',
  'rainbow',
  'classic.passes-3',
];
/** The curve that changes nothing. The fit is drawn to it, which steadies a curve with few cases. */
const PLAIN = [0, 1, 0];
const PULL = 1;
const ROUNDS = 20_000;
const STEP = 0.2;

// The first deal is clear of the graded ones, the network's and the benchmarks'.
const [id = '', count = '6000', firstDeal = '3000001'] = process.argv.slice(2);
const coaching = await importCoaching(id);
const { game } = coaching;
const hasOwnTrials = coaching.expert?.chance !== undefined;
const rules = (hasOwnTrials ? CANFIELD_RULES : game.ruleSets.map((set) => set.id)).map(
  (each) => parseRules(game, each).id,
);
const careful = new Yardstick(coaching, new Oracle(coaching), 'careful', 1);

function estimateOf(sight: Sight): Estimate | undefined {
  if (!expertAt(coaching, sight)?.chance) {
    const share = runToEnd(careful.chance(sight)) as number;
    return { curve: 'fromCareful', terms: [1, logOddsOfShare(share)] };
  }
  const trials = runToEnd(fairTrials(sight as Sight<CanfieldPosition>, [], 1));
  return (
    trials && {
      curve: trials.unknown,
      terms: [1, logOddsOfShare(meanOf(trials.results)), reserveLeft(sight)],
    }
  );
}

function fitted(cases: readonly Case[]): number[] {
  let weights = PLAIN.slice(0, cases[0]?.terms.length);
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
for (const { sight, isWon } of samplesOf(
  coaching,
  'fair',
  rules,
  Number(firstDeal),
  Number(count),
)) {
  const estimate = knowsAll(sight) ? undefined : estimateOf(sight);
  if (estimate) cases.push({ ...estimate, isWon });
}
const lines = [...new Set(cases.map(({ curve }) => curve))].sort().map((curve) => {
  const own = cases.filter((each) => each.curve === curve);
  console.log(`${curve}: ${own.length} cases`);
  return `  ${curve}: [${fitted(own).join(', ')}],\n`;
});
writeFileSync(
  `src/games/${game.id}/calibration.ts`,
  `// Written by \`npm run fit-chances\`.\nexport default {\n${lines.join('')}};\n`,
);
