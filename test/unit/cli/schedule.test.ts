import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inChunks } from '../../../src/cli/threads.ts';

async function* batchesOf(count, state = { read: 0 }) {
  while (state.read < count) yield Array.from({ length: 1000 }, () => state.read++);
}

async function collect(chunks, out = []) {
  for await (const chunk of chunks) out.push(...chunk);
  return out;
}

test('answers wait for a slow item, while work runs a bounded way ahead', async () => {
  const state = { read: 0, done: 0 };
  let release = () => {};
  const slow = new Promise((resolve) => {
    release = resolve;
  });
  const run = async (chunk) => {
    if (chunk.includes(0)) await slow;
    state.done += chunk.length;
    return chunk;
  };
  const out = [];
  const finished = collect(inChunks(batchesOf(100_000, state), 2, run), out);
  await setImmediate();
  expect(out).toEqual([]);
  expect(state.done).toBeGreaterThan(2000);
  expect(state.read).toBeLessThan(70_000);
  release();
  expect(await finished).toEqual(Array.from({ length: 100_000 }, (_, item) => item));
});

test('the answers before a fault in the input come first', async () => {
  async function* faulty() {
    yield* batchesOf(1000);
    throw new Error('bad record');
  }
  const out = [];
  const run = (chunk) => setImmediate(chunk);
  await expect(collect(inChunks(faulty(), 2, run), out)).rejects.toThrow('bad record');
  expect(out).toHaveLength(1000);
});

test("a thread's failure ends the run with its error", async () => {
  const fail = () => Promise.reject(new Error('out of memory'));
  await expect(collect(inChunks(batchesOf(1000), 2, fail))).rejects.toThrow('out of memory');
});
