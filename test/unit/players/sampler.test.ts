import { expect, test } from 'vitest';
import { Random } from '../../../src/players/random.ts';
import { bestBySampling } from '../../../src/players/sampler.ts';
import { runToEnd } from '../../../src/search/sliced.ts';

/** Each choice is its chance of scoring 1. */
function race(chances) {
  const random = new Random(1);
  let samples = 0;
  const counted = { next: () => ({ value: samples++ }) };
  const scorerFor = () => (chance) => Number(random.chance(chance));
  return { best: runToEnd(bestBySampling(chances, [1000, 2000], counted, scorerFor)), samples };
}

test('choices that are plainly behind drop out at once', () => {
  expect(race([0.1, 0.9, 0.2, 0.1])).toEqual({ best: 0.9, samples: 32 });
});

test('a close race goes on until it can tell', () => {
  const { best, samples } = race([0.44, 0.5, 0.44]);
  expect(best).toBe(0.5);
  expect(samples).toBeGreaterThan(100);
});
