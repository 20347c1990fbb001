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

/** How many samples are tried between looks at who is ahead. */
const LAP = 32;
/** A choice drops out once, even with so many standard errors added, it would gain less than this on each sample. */
const DOUBT = 1.5;
const LEAST_GAIN = 0.003;

interface Rival<Choice> {
  readonly choice: Choice;
  readonly scores: number[];
  total: number;
}

/**
 * The choice with the highest score, by successive halving: each round tries all that are left on so
 * many more samples, and drops the worse half. One that is plainly behind drops out sooner. Of equals
 * the first wins.
 */
export function* bestBySampling<Choice, Sample>(
  choices: readonly Choice[],
  rounds: readonly number[],
  samples: Iterator<Sample, never>,
  scorerFor: (sample: Sample) => (choice: Choice) => number,
): Sliced<Choice | undefined> {
  let rivals = choices.map((choice): Rival<Choice> => ({ choice, scores: [], total: 0 }));
  let most = choices.length;
  for (const count of rounds) {
    for (let tried = 1; tried <= count && rivals.length > 1; tried++) {
      const scoreOf = scorerFor(samples.next().value);
      for (const rival of rivals) {
        const score = scoreOf(rival.choice);
        rival.scores.push(score);
        rival.total += score;
      }
      if (tried % LAP === 0) rivals = ranked(rivals).filter(mayLead);
      yield;
    }
    most = Math.ceil(most / 2);
    rivals = ranked(rivals).slice(0, most);
  }
  return rivals[0]?.choice;
}

function ranked<Choice>(rivals: Rival<Choice>[]): Rival<Choice>[] {
  return rivals.sort((a, b) => b.total - a.total);
}

/** They have met the same samples, so only the differences are noise. One more is assumed, since few may have been seen. */
function mayLead<Choice>(rival: Rival<Choice>, at: number, all: Rival<Choice>[]): boolean {
  const { scores, total } = all[0] as Rival<Choice>;
  let squares = 1;
  for (let index = 0; index < scores.length; index++)
    squares += ((rival.scores[index] as number) - (scores[index] as number)) ** 2;
  return at === 0 || rival.total + DOUBT * Math.sqrt(squares) > total + LEAST_GAIN * scores.length;
}
