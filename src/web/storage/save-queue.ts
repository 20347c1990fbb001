import { type Batch, EMPTY_BATCH, joinBatches, type Written, writeBatch } from './batch.ts';
import type { Database } from './database.ts';

interface Listener {
  connect(): Promise<Database>;
  onWritten(written: Written): void;
  onFailed(error: unknown): void;
}

/** Writes one batch at a time. What could not be written is kept, and goes with the next change. */
export class SaveQueue {
  private readonly listener: Listener;
  private writing: Batch = EMPTY_BATCH;
  private waiting: Batch = EMPTY_BATCH;
  private done: Promise<void> = Promise.resolve();

  constructor(listener: Listener) {
    this.listener = listener;
  }

  /** What is not yet known to be in the store, in order. */
  get unsaved(): Batch[] {
    return [this.writing, this.waiting].filter((batch) => batch !== EMPTY_BATCH);
  }

  /** Changes that are added in one go are written in one transaction. */
  add(changes: Partial<Batch>): void {
    this.waiting = joinBatches(this.waiting, changes);
    this.done = this.done.then(() => this.write());
  }

  /** Resolves when all that was added has been written or has failed. */
  flushed(): Promise<void> {
    return this.done;
  }

  private async write(): Promise<void> {
    const batch = this.waiting;
    if (batch === EMPTY_BATCH) return;
    this.writing = batch;
    this.waiting = EMPTY_BATCH;
    let written: Written;
    try {
      written = await writeBatch(await this.listener.connect(), batch);
    } catch (error) {
      this.waiting = joinBatches(batch, this.waiting);
      this.listener.onFailed(error);
      return;
    } finally {
      this.writing = EMPTY_BATCH;
    }
    this.listener.onWritten(written);
  }
}
