import { TASKS, type TaskName } from './tasks.ts';

/** Long enough that messages cost next to nothing, and short enough that answers flow. */
const SHIFT_MS = 20;

/** A turn of work on a batch, which other threads may be working on too. */
export interface Shift {
  readonly task: TaskName;
  readonly settings: unknown;
  readonly items: readonly unknown[];
  /** In shared memory: the index of the first item that no thread has taken. */
  readonly next: Int32Array;
}

export type ShiftAnswers<A> = [index: number, answer: A][];

export default function work({ task, settings, items, next }: Shift): ShiftAnswers<unknown> {
  const run = TASKS[task] as (item: unknown, settings: unknown) => unknown;
  const answers: ShiftAnswers<unknown> = [];
  const end = performance.now() + SHIFT_MS;
  do {
    const index = Atomics.add(next, 0, 1);
    if (index >= items.length) break;
    answers.push([index, run(items[index], settings)]);
  } while (performance.now() < end);
  return answers;
}
