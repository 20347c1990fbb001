import type { AnswerOf, ItemOf, SettingsOf, TaskName } from './tasks.ts';
import type { Shift, ShiftAnswers } from './worker.ts';

/** The build puts the worker beside the command. */
const WORKER_FILE = 'worker.js';
/** How far the threads may run ahead of a slow item whose answer must come out first. */
const MOST_ITEMS_AHEAD = 20_000;
/** Threads are kept through pauses in the input, since a new one starts cold. */
const IDLE_THREAD_MS = 60_000;

export interface Work<T extends TaskName> {
  readonly task: T;
  readonly settings: SettingsOf<T>;
  readonly batches: AsyncIterable<readonly ItemOf<T>[]>;
  readonly jobs: number;
  /** Whether answers come in the order of their items, or as soon as they are found. */
  readonly ordered: boolean;
  /** Told how many more items are done, even while their answers are held back. */
  readonly onDone?: (count: number) => void;
}

export type Answered<T extends TaskName> = readonly [item: ItemOf<T>, answer: AnswerOf<T>];

interface Batch<T extends TaskName> {
  readonly items: readonly ItemOf<T>[];
  readonly next: Int32Array;
  /** Answers by the index of their item, until they are handed over. */
  readonly answers: Map<number, AnswerOf<T>>;
  handedOver: number;
  threads: number;
}

/**
 * Runs a task on every item, reading batches only as they are needed. Threads take a batch's items
 * one at a time through a shared counter, so a slow item holds up only the thread that took it.
 * If reading fails, the answers for the items before that come first, and then the error.
 */
export async function* runOnThreads<T extends TaskName>(
  work: Work<T>,
): AsyncGenerator<Answered<T>[]> {
  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({
    filename: new URL(WORKER_FILE, import.meta.url).href,
    minThreads: 0,
    maxThreads: work.jobs,
    idleTimeout: IDLE_THREAD_MS,
  });
  const schedule = new Schedule(work, (shift) => pool.run(shift));
  try {
    yield* schedule.run();
  } finally {
    await pool.destroy();
  }
}

type RunShift<T extends TaskName> = (shift: Shift) => Promise<ShiftAnswers<AnswerOf<T>>>;

/** Decides which batch each free thread works on, and when to read another. */
export class Schedule<T extends TaskName> {
  private readonly work: Work<T>;
  private readonly runShift: RunShift<T>;
  private readonly source: AsyncIterator<readonly ItemOf<T>[]>;
  private batches: Batch<T>[] = [];
  private busyThreads = 0;
  private input: 'ready' | 'reading' | 'ended' = 'ready';
  private inputError: unknown;
  private threadError: unknown;
  private wake: () => void = () => {};

  constructor(work: Work<T>, runShift: RunShift<T>) {
    this.work = work;
    this.runShift = runShift;
    this.source = work.batches[Symbol.asyncIterator]();
  }

  async *run(): AsyncGenerator<Answered<T>[]> {
    while (this.input !== 'ended' || this.batches.length > 0) {
      if (this.threadError) throw this.threadError;
      const answered = this.takeAnswers();
      this.employThreads();
      if (answered.length > 0) yield answered;
      else await new Promise<void>((resolve) => (this.wake = resolve));
    }
    if (this.inputError) throw this.inputError;
  }

  private takeAnswers(): Answered<T>[] {
    const answered: Answered<T>[] = [];
    const handOver = (batch: Batch<T>, index: number): void => {
      answered.push([batch.items[index] as ItemOf<T>, batch.answers.get(index) as AnswerOf<T>]);
      batch.answers.delete(index);
      batch.handedOver++;
    };
    for (const batch of this.batches) {
      if (this.work.ordered) {
        while (batch.answers.has(batch.handedOver)) handOver(batch, batch.handedOver);
        if (batch.handedOver < batch.items.length) break;
      } else {
        for (const index of batch.answers.keys()) handOver(batch, index);
      }
    }
    this.batches = this.batches.filter((batch) => batch.handedOver < batch.items.length);
    return answered;
  }

  private employThreads(): void {
    for (const batch of this.batches) {
      const { items, next, answers } = batch;
      const unanswered = items.length - batch.handedOver - answers.size;
      while (
        this.busyThreads < this.work.jobs &&
        batch.threads < unanswered &&
        Atomics.load(next, 0) < items.length
      ) {
        void this.startShift(batch);
      }
    }
    const ahead = this.batches.reduce((sum, batch) => sum + batch.answers.size, 0);
    if (this.input === 'ready' && this.busyThreads < this.work.jobs && ahead < MOST_ITEMS_AHEAD) {
      void this.readBatch();
    }
  }

  private async startShift(batch: Batch<T>): Promise<void> {
    const { task, settings, onDone } = this.work;
    this.busyThreads++;
    batch.threads++;
    try {
      const answers = await this.runShift({ task, settings, items: batch.items, next: batch.next });
      for (const [index, answer] of answers) batch.answers.set(index, answer);
      onDone?.(answers.length);
    } catch (error) {
      this.threadError ??= error;
    }
    this.busyThreads--;
    batch.threads--;
    this.wake();
  }

  private async readBatch(): Promise<void> {
    this.input = 'reading';
    try {
      const { done, value: items } = await this.source.next();
      this.input = done ? 'ended' : 'ready';
      if (!done && items.length > 0) {
        const next = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
        this.batches.push({ items, next, answers: new Map(), handedOver: 0, threads: 0 });
      }
    } catch (error) {
      this.input = 'ended';
      this.inputError = error;
    }
    this.wake();
  }
}
