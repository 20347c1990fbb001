import { expect, test } from 'vitest';
import { scaleFor } from '../../../src/web/ui/charts/scale.ts';

test.each([
  [0, 2, [0, 1, 2]],
  [0, 100, [0, 50, 100]],
  [-50, 0, [-60, -40, -20, 0]],
  [-220, 230, [-400, -200, 0, 200, 400]],
  [0, 31_021, [0, 10_000, 20_000, 30_000, 40_000]],
])('an axis from %i to %i has round ticks, from its foot to its top', (low, high, ticks) => {
  const scale = scaleFor(low, high);
  expect(scale.ticks).toEqual(ticks);
  expect([ticks[0], ticks.at(-1)].map(scale.heightOf)).toEqual([0, 1]);
});
