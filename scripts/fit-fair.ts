// Teaches `fair`'s network from nothing, by its own play: `npm run fit-fair [GAMES] [FIRST_DEAL]`.
//
// Each game takes the way that the network likes best for one reserve card after another. Every
// position on the way is then moved towards a mix of the later ones' chances and the result: TD(λ).

import { writeFileSync } from 'node:fs';
import { tradesTails } from '../src/games/canfield/engine/linked-position.ts';
import type { PackedPosition } from '../src/games/canfield/engine/packed-position.ts';
import { startFrom } from '../src/games/canfield/engine/start.ts';
import { FEATURES, writeFeatures } from '../src/games/canfield/players/features.ts';
import {
  BIASES,
  chanceOf,
  HIDDEN,
  hidden,
  LAST_BIAS,
  logOddsOf,
  OUTPUT,
  UNIT,
  weights,
} from '../src/games/canfield/players/network.ts';
import { IN_ROLLOUT, KNOWN_RESERVE, winsEndgame } from '../src/games/canfield/players/rollouts.ts';
import { Tree } from '../src/games/canfield/players/tree.ts';
import { takeWay } from '../src/games/canfield/players/ways.ts';
import { game } from '../src/games/canfield/rules.ts';
import { specOf } from '../src/games/canfield/spec.ts';
import { Random } from '../src/players/random.ts';
import { openDeal } from '../src/rules/game.ts';
import { parseRules } from '../src/rules/rule-sets.ts';

const OTHER_RULES = [
  'traditional',
  'traditional',
  'traditional',
  'any-suit',
  'strict',
  'classic.draw-1',
  'classic.back-no',
  'classic.move-top',
  'classic.gaps-free',
  'traditional.draw-1.build-suit',
].map((rules) => parseRules(game, rules).id);
const CLASSIC_SHARE = 0.7;
const LAMBDA = 0.6;
/** How often a way is taken at random, so that the network also learns what the bad ones are worth. */
const EXPLORING = 0.04;
const GAMES_IN_BATCH = 16;
/** Adam's. The step falls to nothing over the run. */
const FIRST_STEP = 0.004;
const KEEPS = { mean: 0.9, square: 0.999 };
const REPORTS = 20;

// The first deal is clear of the graded ones and of the benchmarks'.
const [games = 300_000, firstDeal = 2_000_001] = process.argv.slice(2).map(Number);
const random = new Random(firstDeal);
const atRandom = { ...IN_ROLLOUT, judge: (): number => random.fraction() };
const gradient = new Float32Array(weights.length);
const mean = new Float32Array(weights.length);
const square = new Float32Array(weights.length);

/** Plays a game, adds what it teaches to the gradient, and tells whether it was won. */
function learnFrom(deal: number, rules: string): boolean {
  const position = openDeal(game, deal, rules);
  const start = startFrom(position, tradesTails(specOf(position)));
  const tree = new Tree(start.setup, start.full);
  const steps: { features: Float32Array; explores: boolean }[] = [];
  let packed: PackedPosition | undefined = start.packed;
  while (packed && packed.reserveSize > KNOWN_RESERVE) {
    const step = { features: new Float32Array(FEATURES), explores: random.chance(EXPLORING) };
    writeFeatures(packed, step.features);
    steps.push(step);
    packed = takeWay(tree, packed, step.explores ? atRandom : IN_ROLLOUT);
  }
  if (packed) {
    steps.push({ features: new Float32Array(FEATURES), explores: false });
    writeFeatures(packed, steps.at(-1)?.features as Float32Array);
  }

  const isWon = packed !== undefined && winsEndgame(tree, packed);
  let target = Number(isWon);
  for (const { features, explores } of steps.reverse()) {
    const chance = chanceOf(logOddsOf(features));
    if (!explores) addGradient(features, chance - target);
    target = explores ? chance : chance + LAMBDA * (target - chance);
  }
  return isWon;
}

/** Of the cross-entropy, for the position that the network was last shown. */
function addGradient(features: Float32Array, error: number): void {
  const add = (at: number, amount: number): void => {
    gradient[at] = (gradient[at] as number) + amount;
  };
  add(LAST_BIAS, error);
  for (let unit = 0; unit < HIDDEN; unit++) {
    if (hidden[unit] === 0) continue;
    const blame = error * (weights[OUTPUT + unit] as number);
    add(OUTPUT + unit, error * (hidden[unit] as number));
    add(BIASES + unit, blame);
    for (let feature = 0; feature < FEATURES; feature++)
      add(feature * HIDDEN + unit, blame * (features[feature] as number));
  }
}

function descend(step: number): void {
  for (let at = 0; at < weights.length; at++) {
    const slope = gradient[at] as number;
    mean[at] = slope + KEEPS.mean * ((mean[at] as number) - slope);
    square[at] = slope ** 2 + KEEPS.square * ((square[at] as number) - slope ** 2);
    const pace = (mean[at] as number) / (Math.sqrt(square[at] as number) + 0.01);
    weights[at] = (weights[at] as number) - step * pace;
  }
  gradient.fill(0);
}

for (let at = 0; at < weights.length; at++) weights[at] = 0.4 * (random.fraction() - 0.5);
let tally = { played: 0, won: 0 };
for (let count = 1; count <= games; count++) {
  const isClassic = random.chance(CLASSIC_SHARE);
  const isWon = learnFrom(firstDeal + count - 1, isClassic ? 'classic' : random.pick(OTHER_RULES));
  if (isClassic) tally = { played: tally.played + 1, won: tally.won + Number(isWon) };
  if (count % GAMES_IN_BATCH === 0) descend(FIRST_STEP * (1 - count / games));
  if (count % Math.ceil(games / REPORTS) !== 0) continue;
  console.log(`${count} games: ${((100 * tally.won) / tally.played).toFixed(1)}% of classic won`);
  tally = { played: 0, won: 0 };
}

const rows = Array.from({ length: Math.ceil(weights.length / HIDDEN) }, (_, row) =>
  Array.from(weights.slice(row * HIDDEN, (row + 1) * HIDDEN), (each) => Math.round(each / UNIT)),
);
writeFileSync(
  'src/games/canfield/players/network-weights.ts',
  '// Written by `npm run fit-fair`.\n// biome-ignore format: a row for each feature.\n' +
    `export default [\n${rows.map((row) => `  ${row.join(',')},\n`).join('')}];\n`,
);
