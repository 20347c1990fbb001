import { describe, expect, it, vi } from 'vitest';
import { deal, InputError, solve, solveAsync } from '../../../src/index.ts';
import { startSearch } from '../../../src/library/solve.ts';
import { Budget } from '../../../src/search/budget.ts';
import { borrowWorkspace } from '../../../src/search/workspace.ts';
import { sized } from '../long.ts';
import { seeds } from './samples.ts';

const MB = 2 ** 20;
/** Takes millions of positions to decide. */
const HARD = deal(1_000_194, { rules: 'classic' });
const withoutTime = ({ ms, ...rest }) => rest;

describe('limits', () => {
  it.each([1, 100, 1000, 30_000])('searches at most %i positions when told to', (maxPositions) => {
    const { verdict, positions } = solve(HARD, { maxPositions });
    expect(verdict).toBe('unknown');
    expect(positions).toBeLessThanOrEqual(maxPositions);
    expect(positions).toBeGreaterThan(maxPositions - 60);
  });

  it('stops at the time limit, and counts no time between slices', () => {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now++);
    const solving = startSearch(HARD, { timeLimitMs: 100 }, 10);
    let step = solving.next();
    for (; !step.done; step = solving.next()) now += 10_000;
    const solution = step.value;
    clock.mockRestore();
    expect(solution.verdict).toBe('unknown');
    expect(solution.ms).toBeGreaterThanOrEqual(100);
    expect(solution.ms).toBeLessThan(120);
  });

  it.each(sized([4], [4, 9]))('gives up when %i MB is full, having kept within it', (memoryMb) => {
    const { verdict, positions } = solve(HARD, { memoryMb });
    expect(verdict).toBe('unknown');
    expect(positions).toBeGreaterThan(7500 * memoryMb);
    const shape = { width: 5, keyWords: 4, isEager: true };
    const { table, frontier, memo } = borrowWorkspace(shape, memoryMb * MB);
    const bytes = [table, table.nodes, frontier, memo]
      .flatMap(Object.values)
      .reduce((sum, field) => sum + (field.byteLength ?? 0), 0);
    expect(table.nodes.size).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(memoryMb * MB);
  });

  it('allows 512 MB in Node and 64 MB elsewhere', () => {
    expect(new Budget({}).bytes).toBe(512 * MB);
    vi.stubGlobal('process', undefined);
    const { bytes } = new Budget({});
    vi.unstubAllGlobals();
    expect(bytes).toBe(64 * MB);
  });

  it.each([
    { timeLimitMs: -1 },
    { timeLimitMs: Number.NaN },
    { maxPositions: 0 },
    { maxPositions: '5' },
    { memoryMb: 1 },
  ])('refuses %o', (options) => {
    expect(() => solve(HARD, options)).toThrow(InputError);
  });
});

describe('slices', () => {
  it('give the same answers as whole runs, even when runs take turns', () => {
    const options = { maxPositions: 8000 };
    const starts = seeds(30).map((n) => deal(n, { rules: n % 2 ? 'classic' : 'traditional' }));
    const runs = starts.map((start) => startSearch(start, options, 0));
    let steps = [];
    let rounds = 0;
    for (; rounds === 0 || steps.some(({ done }) => !done); rounds++)
      steps = runs.map((run, index) => (steps[index]?.done ? steps[index] : run.next()));
    expect(rounds).toBeGreaterThan(5);
    const whole = starts.map((start) => withoutTime(solve(start, options)));
    expect(steps.map(({ value }) => withoutTime(value))).toEqual(whole);
    expect(new Set(whole.map(({ verdict }) => verdict)).size).toBe(3);
  });

  it('let a signal cancel from outside', async () => {
    const controller = new AbortController();
    const solving = solveAsync(HARD, { signal: controller.signal });
    controller.abort();
    const { verdict, positions } = await solving;
    expect(verdict).toBe('unknown');
    expect(positions).toBeLessThan(1_000_000);
    expect(solve(HARD, { signal: controller.signal }).positions).toBe(0);
  });

  it('give the same answer asynchronously', async () => {
    expect(withoutTime(await solveAsync(deal(374)))).toEqual(withoutTime(solve(deal(374))));
  });
});

it('many searches at once share one slice, and all hear an abort', async () => {
  const controller = new AbortController();
  // Each search looks at its signal whenever it runs.
  const ran = new Set();
  const watched = (index) => ({
    get aborted() {
      ran.add(index);
      return controller.signal.aborted;
    },
  });
  const searches = Array.from({ length: 200 }, (_, index) =>
    solveAsync(HARD, { signal: watched(index), memoryMb: 4 }),
  );
  expect(ran.size).toBeLessThan(7);
  controller.abort();
  const verdicts = (await Promise.all(searches)).map(({ verdict }) => verdict);
  expect(new Set(verdicts)).toEqual(new Set(['unknown']));
});
