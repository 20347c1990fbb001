import { pMapIterable } from 'p-map';
import type { AnswerOf, ItemOf, SettingsOf, TaskName } from './tasks.ts';
import type { Chunk } from './worker.ts';

/** The build puts the worker beside the command. */
const WORKER_FILE = 'worker.js';
/** Threads are kept through pauses in the input, since a new one starts cold. */
const IDLE_THREAD_MS = 60_000;
/** Long enough that messages cost next to nothing, and short enough that answers flow. */
const CHUNK_MS = 20;
const LARGEST_CHUNK = 32;
/** How far the threads may run ahead of a slow chunk whose answers must come out first. */
const MOST_CHUNKS_AHEAD = 2000;

interface Work<T extends TaskName> {
  readonly task: T;
  readonly settings: SettingsOf<T>;
  readonly batches: AsyncIterable<readonly ItemOf<T>[]>;
  readonly jobs: number;
  /** Hears answers as soon as they are found, even while they are held back for their turn. */
  readonly onFound: (answers: Answered<T>[]) => void;
}

type Answered<T extends TaskName> = readonly [item: ItemOf<T>, answer: AnswerOf<T>];

/**
 * Runs a task on every item, reading batches only as they are needed, and gives the answers in order.
 * If reading fails, the answers for the items before that come first, and then the error.
 */
export async function* runOnThreads<T extends TaskName>(
  work: Work<T>,
): AsyncGenerator<Answered<T>[]> {
  const { task, settings, batches, jobs, onFound } = work;
  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({
    filename: new URL(WORKER_FILE, import.meta.url).href,
    minThreads: 0,
    maxThreads: jobs,
    idleTimeout: IDLE_THREAD_MS,
  });

  const run = async (items: readonly ItemOf<T>[]): Promise<Answered<T>[]> => {
    const answers: AnswerOf<T>[] = await pool.run({ task, settings, items } satisfies Chunk);
    const answered = items.map((item, index) => [item, answers[index]] as Answered<T>);
    onFound(answered);
    return answered;
  };
  try {
    yield* inChunks(batches, jobs, run);
  } finally {
    await pool.destroy();
  }
}

/** Sizes each chunk by the pace of the last, so that slow items go one at a time and all threads get some. */
export function inChunks<Item, Result>(
  batches: AsyncIterable<readonly Item[]>,
  jobs: number,
  run: (chunk: readonly Item[]) => Promise<Result>,
): AsyncIterable<Result> {
  let size = 1;
  async function* chunks(): AsyncGenerator<readonly Item[]> {
    for await (const batch of batches) {
      for (let from = 0, to = size; from < batch.length; from = to, to += size)
        yield batch.slice(from, to);
    }
  }
  const timed = async (chunk: readonly Item[]): Promise<Result> => {
    const started = performance.now();
    const result = await run(chunk);
    const fitting = Math.ceil((CHUNK_MS * chunk.length) / (performance.now() - started));
    size = Math.min(fitting, size + 1, LARGEST_CHUNK);
    return result;
  };
  return pMapIterable(chunks(), timed, {
    concurrency: jobs,
    backpressure: jobs + MOST_CHUNKS_AHEAD,
  });
}
