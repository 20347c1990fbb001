// The one way to guess at the cards that have not been seen, and to choose by such guesses.

import type { Position } from '../rules/position.ts';
import type { Sliced } from '../search/sliced.ts';
import type { Random } from './random.ts';
import { determinize, type Sight } from './sight.ts';

/** Orders that unseen cards might be in. They take turns to be the last, which turns up next. */
export function* sampleOrders<T>(unseen: readonly T[], random: Random): Generator<T[], never> {
  for (;;) {
    if (unseen.length === 0) yield [];
    for (const next of random.shuffled(unseen))
      yield [...random.shuffled(unseen.filter((card) => card !== next)), next];
  }
}

/** Positions that the game might really be in. */
export function* samplePositions<P extends Position>(
  { position, unseen }: Sight<P>,
  random: Random,
): Generator<P, never> {
  const orders = sampleOrders([...unseen], random);
  for (;;) yield determinize(position, orders.next().value);
}

/**
 * The choice with the highest score, by successive halving: each round tries all that are left on so
 * many more samples, and drops the worse half. Of equals the first wins.
 */
export function* bestBySampling<Choice, Sample>(
  choices: readonly Choice[],
  rounds: readonly number[],
  samples: Iterator<Sample, never>,
  scorerFor: (sample: Sample) => (choice: Choice) => number,
): Sliced<Choice | undefined> {
  let rivals = choices.map((choice) => ({ choice, score: 0 }));
  for (const count of rounds) {
    for (let tried = 0; tried < count && rivals.length > 1; tried++) {
      const scoreOf = scorerFor(samples.next().value);
      for (const rival of rivals) rival.score += scoreOf(rival.choice);
      yield;
    }
    rivals = rivals.sort((a, b) => b.score - a.score).slice(0, Math.ceil(rivals.length / 2));
  }
  return rivals[0]?.choice;
}
