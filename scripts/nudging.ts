// Improves weights by trial. Each trial nudges them all at random, and tries one deal with the nudge
// and with its opposite. After a round of trials the weights move towards the nudges that cost less.
// What is written is their mean over the later half of the rounds.

import { writeFileSync } from 'node:fs';
import { Random } from '../src/players/random.ts';

export interface Fitting {
  /** They are changed in place, and then written to `file`. */
  readonly weights: Record<string, number>;
  readonly file: string;
  /** Of one deal, with the weights as they stand. */
  costOf(deal: number): number;
  /** A deal that costs this much either way is not tried again, since that tells nothing. */
  readonly failure?: number;
  /** In each round. */
  readonly trials: number;
  /** A nudge is a share of its weight, and at least this much. */
  readonly leastNudge: number;
}

const TRIES = 4;
const NUDGE_SHARE = 0.2;
/** How far a round moves a weight, in nudges for each standard error of its effect. */
const STEP = 0.2;

export function fitWeights(fitting: Fitting, rounds: number, firstDeal: number): void {
  const { weights, file, failure, trials, leastNudge } = fitting;
  const names = Object.keys(weights);
  const random = new Random(firstDeal);
  let deal = firstDeal;

  function costWith(values: readonly number[]): number {
    Object.assign(weights, Object.fromEntries(names.map((name, at) => [name, values[at]])));
    return fitting.costOf(deal);
  }

  function improved(values: readonly number[]): number[] {
    const sizes = values.map((value) => Math.max(leastNudge, NUDGE_SHARE * Math.abs(value)));
    const moved = (nudges: readonly number[], times: number): number[] =>
      values.map((value, at) => value + times * (nudges[at] as number) * (sizes[at] as number));
    let slopes = values.map(() => 0);
    let squares = 0;
    const firstCosts: number[] = [];
    for (let trial = 0; trial < trials; deal++) {
      for (let tries = 0; tries < TRIES; tries++) {
        const signs = values.map(() => random.pick([1, -1]));
        const [up, down] = [costWith(moved(signs, 1)), costWith(moved(signs, -1))];
        slopes = slopes.map((slope, at) => slope + (signs[at] as number) * (up - down));
        squares += (up - down) ** 2;
        trial++;
        if (tries === 0) firstCosts.push(up, down);
        if (Math.min(up, down) === failure) break;
      }
    }
    console.log(`A deal costs ${meanOf(firstCosts).toPrecision(3)}`);
    return moved(slopes, -STEP / Math.sqrt(squares));
  }

  const history: number[][] = [Object.values(weights)];
  while (history.length <= rounds) history.push(improved(history.at(-1) as number[]));
  const later = history.slice(history.length >> 1);
  const lines = names.map(
    (name, at) =>
      `  ${name}: ${Number(meanOf(later.map((values) => values[at] as number)).toFixed(1))},\n`,
  );
  writeFileSync(
    file,
    `// Written by \`npm run fit-weights\`.\nexport default {\n${lines.join('')}};\n`,
  );
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}
