import { expect, test, vi } from 'vitest';
import { inLane } from '../../../src/web/worker/lanes.ts';

/** A search that goes on until it is told to end. */
function search(answer) {
  const state = { starts: 0, mayEnd: false };
  function* work() {
    state.starts++;
    while (!state.mayEnd) yield;
    return answer;
  }
  return Object.assign(state, { start: async () => work() });
}

test('a hint does not wait for the indicator, which starts again after it', async () => {
  const [slow, quick] = [search('winnable'), search('a hint')];
  const verdict = inLane('winnability', slow.start);
  await vi.waitFor(() => expect(slow.starts).toBe(1));
  quick.mayEnd = true;
  expect(await inLane('hint', quick.start)).toBe('a hint');
  slow.mayEnd = true;
  expect([await verdict, slow.starts]).toEqual(['winnable', 2]);
});

test.each(['hint', 'winnability'])(
  'a later question in the lane %s drops the earlier',
  async (lane) => {
    const [first, second] = [search(1), search(2)];
    const dropped = inLane(lane, first.start);
    await vi.waitFor(() => expect(first.starts).toBe(1));
    second.mayEnd = true;
    expect(await Promise.all([dropped, inLane(lane, second.start)])).toEqual([undefined, 2]);
  },
);
