import { pMapIterable } from 'p-map';
import type { Tinypool } from 'tinypool';
import type { CheckedRecord } from '../formats/record.ts';
import { positionReached } from '../library/history.ts';
import { startSearch } from '../library/solve.ts';
import { runPausing } from '../search/sliced.ts';
import type { Result } from './output/report.ts';
import type { Chunk, Solved } from './worker.ts';
import { solvedOf } from './worker.ts';

/** The build puts the worker beside the command. */
const WORKER_FILE = 'worker.js';
/** Threads are kept through pauses in the input, since a new one starts cold. */
const IDLE_THREAD_MS = 60_000;
/** Long enough that messages cost next to nothing, and short enough that answers flow. */
const CHUNK_MS = 20;
const LARGEST_CHUNK = 32;
/** How far the threads may run ahead of a slow chunk whose answers must come out first. */
const MOST_CHUNKS_AHEAD = 2000;

export type SolvedRecord = Result & Solved;

/**
 * Solves every record, reading batches only as they are needed, and gives the answers in order. If
 * reading fails, the answers for the records before that come first, and then the error. `onFound`
 * hears answers as soon as they are found, even while they are held back for their turn.
 */
export async function* solveOnThreads(
  batches: AsyncIterable<readonly CheckedRecord[]>,
  { jobs, ...options }: Chunk['options'] & { readonly jobs: number },
  onFound: (answers: SolvedRecord[]) => void,
): AsyncGenerator<SolvedRecord[]> {
  let pool: Promise<Tinypool> | undefined;
  let count = 0;
  async function* counted(): AsyncGenerator<readonly CheckedRecord[]> {
    for await (const batch of batches) {
      count += batch.length;
      yield batch;
    }
  }

  async function solveChunk(records: readonly CheckedRecord[]): Promise<Solved[]> {
    // A thread takes longer to start than most deals do to solve, so a lone one is solved here.
    if (count === 1) {
      const position = positionReached(records[0] as CheckedRecord);
      return [solvedOf(await runPausing(startSearch(position, options, CHUNK_MS)), options)];
    }
    pool ??= startPool(jobs);
    return (await pool).run({ records, options } satisfies Chunk);
  }

  const run = async (records: readonly CheckedRecord[]): Promise<SolvedRecord[]> => {
    const solved = await solveChunk(records);
    const answers = records.map((record, index) => ({ record, ...(solved[index] as Solved) }));
    onFound(answers);
    return answers;
  };
  try {
    yield* inChunks(counted(), jobs, run);
  } finally {
    await (await pool)?.destroy();
  }
}

async function startPool(jobs: number): Promise<Tinypool> {
  return new (await import('tinypool')).Tinypool({
    filename: new URL(WORKER_FILE, import.meta.url).href,
    minThreads: 0,
    maxThreads: jobs,
    idleTimeout: IDLE_THREAD_MS,
  });
}

/** Sizes each chunk by the pace of the last, so that slow items go one at a time and all threads get some. */
export function inChunks<Item, Answer>(
  batches: AsyncIterable<readonly Item[]>,
  jobs: number,
  run: (chunk: readonly Item[]) => Promise<Answer>,
): AsyncIterable<Answer> {
  let size = 1;
  async function* chunks(): AsyncGenerator<readonly Item[]> {
    for await (const batch of batches) {
      for (let from = 0, to = size; from < batch.length; from = to, to += size)
        yield batch.slice(from, to);
    }
  }
  const timed = async (chunk: readonly Item[]): Promise<Answer> => {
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
