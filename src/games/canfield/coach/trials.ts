// Plays a line on guesses at the unseen cards, to see how often quick play then wins. That is a
// measure to compare lines by, and no verdict: a guess that is not won may still be winnable.

import { Random } from '../../../players/random.ts';
import { samplePositions } from '../../../players/sampler.ts';
import { knowsStock, type Sight } from '../../../players/sight.ts';
import { type Move, positionAfter } from '../../../rules/game.ts';
import { RESERVE, STOCK } from '../../../rules/piles.ts';
import { cardsIn } from '../../../rules/position.ts';
import { DRAW } from '../../../rules/stock.ts';
import type { Sliced } from '../../../search/sliced.ts';
import { tradesTails } from '../engine/linked-position.ts';
import { startFrom } from '../engine/start.ts';
import { isSimple } from '../players/fair.ts';
import { winFrom } from '../players/last-resort.ts';
import { KNOWN_RESERVE, rollout } from '../players/rollouts.ts';
import { Tree } from '../players/tree.ts';
import type { CanfieldPosition } from '../rules/position.ts';
import { game } from '../rules.ts';
import { specOf } from '../spec.ts';

/** What is unseen, which decides how a guess is played out and what its wins are worth. */
type Unknown = 'reserve' | 'stock' | 'stockAlone';

export interface Trials {
  readonly unknown: Unknown;
  /** Each from 0 to 1. */
  readonly results: readonly number[];
}

/** How many reserve cards a rollout plays. */
const HORIZON = 3;
/** For a guess in which every card is then known. */
const GLANCE = 1500;
const RESULT_OF = { winnable: 1, unknown: 0.5, unwinnable: 0 };

function unknownIn(sight: Sight<CanfieldPosition>): Unknown {
  const { reserve } = specOf(sight.position);
  if (knowsStock(sight)) return 'reserve';
  const isShort = cardsIn(sight.position, RESERVE).length <= KNOWN_RESERVE;
  return reserve === 'up' || isShort ? 'stockAlone' : 'stock';
}

/** The same seed and sight give the same guesses, so that two lines can be compared closely. */
export function* tryLine(
  sight: Sight<CanfieldPosition>,
  line: readonly Move[],
  seed: number,
  count: number,
): Sliced<Trials> {
  const unknown = unknownIn(sight);
  const results: number[] = [];
  const guesses = samplePositions(sight, new Random(seed, -sight.unseen.size));
  while (results.length < count) {
    const guess = guesses.next().value;
    results.push(yield* playOut(positionAfter(game, guess, line), unknown));
    yield;
  }
  return { unknown, results };
}

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function* playOut(from: CanfieldPosition, unknown: Unknown): Sliced<number> {
  // The fair player starts by looking through the stock.
  let position = from;
  while (unknown !== 'reserve' && cardsIn(position, STOCK).length > 0)
    position = game.play(position, DRAW).position;
  if (unknown === 'stockAlone') {
    const win = yield* winFrom(position, isSimple(specOf(position)), GLANCE);
    return RESULT_OF[typeof win === 'string' ? win : 'winnable'];
  }
  const { setup, full, packed } = startFrom(position, tradesTails(specOf(position)));
  return rollout(new Tree(setup, full), packed, HORIZON);
}
