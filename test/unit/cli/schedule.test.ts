import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Schedule } from '../../../src/cli/threads/pool.ts';

/** Runs stand-in threads over batches of `size` numbers. Item 0 is slow until `release` is called. */
function withSlowFirstItem({ batchCount, size, ordered }) {
  const state = { read: 0, done: 0, out: [], release: undefined };
  const slow = new Promise((resolve) => {
    state.release = resolve;
  });
  async function* batches() {
    while (state.read < batchCount * size) yield Array.from({ length: size }, () => state.read++);
  }
  const runShift = async ({ items, next }) => {
    const index = Atomics.add(next, 0, 1);
    if (index >= items.length) return [];
    if (items[index] === 0) await slow;
    state.done++;
    return [[index, `answer ${items[index]}`]];
  };
  const finished = (async () => {
    const schedule = new Schedule({ batches: batches(), jobs: 2, ordered }, runShift);
    for await (const answers of schedule.run()) state.out.push(...answers);
  })();
  return { state, finished };
}

test('a slow item holds up neither its own batch nor later ones', async () => {
  const { state, finished } = withSlowFirstItem({ batchCount: 3, size: 10, ordered: false });
  await setImmediate();
  expect(state.out).toHaveLength(29);
  state.release();
  await finished;
  expect(state.out.at(-1)).toEqual([0, 'answer 0']);
});

test('ordered answers wait for a slow item, while work runs a bounded way ahead', async () => {
  const { state, finished } = withSlowFirstItem({ batchCount: 30, size: 1000, ordered: true });
  await setImmediate();
  expect(state.out).toEqual([]);
  expect(state.done).toBeGreaterThanOrEqual(20_000);
  expect(state.read).toBeLessThan(25_000);
  state.release();
  await finished;
  expect(state.out).toEqual(Array.from({ length: 30_000 }, (_, item) => [item, `answer ${item}`]));
});

test("a thread's failure ends the run with its error", async () => {
  async function* batches() {
    yield [1, 2, 3];
  }
  const fail = () => Promise.reject(new Error('out of memory'));
  const schedule = new Schedule({ batches: batches(), jobs: 2, ordered: true }, fail);
  await expect(schedule.run().next()).rejects.toThrow('out of memory');
});
