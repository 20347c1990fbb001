import type { SolveOptions } from './solution.ts';

/** What Node, browsers and workers have in common, and what tells Node from the rest. */
interface Host {
  readonly performance: { now(): number };
  readonly process?: { readonly versions?: { readonly node?: string } };
  setTimeout(run: () => void, ms: number): unknown;
}

export const host = globalThis as unknown as Host;

/** Beyond this, a table's indexes would outgrow 32 bits. */
const MOST_MEMORY_MB = 4096;

/** The limits of one run, and how much of them it has used. Time counts only while it runs. */
export class Budget {
  readonly bytes: number;
  positions = 0;
  /** When it would have begun, had it never paused. */
  private began = host.performance.now();
  private readonly timeLimitMs: number;
  private readonly maxPositions: number;
  private readonly signal: SolveOptions['signal'];

  constructor(options: SolveOptions) {
    const defaultMb = host.process?.versions?.node === undefined ? 64 : 512;
    const memoryMb = options.memoryMb ?? defaultMb;
    this.bytes = Math.floor(Math.min(memoryMb, MOST_MEMORY_MB) * 2 ** 20);
    this.timeLimitMs = options.timeLimitMs ?? Infinity;
    this.maxPositions = Math.floor(options.maxPositions ?? Infinity);
    this.signal = options.signal;
  }

  get positionsLeft(): number {
    return this.maxPositions - this.positions;
  }

  /** The time used so far. */
  get ms(): number {
    return host.performance.now() - this.began;
  }

  /** Lets other work run, whose time does not count. */
  *pause(): Generator<undefined, void, void> {
    const { ms } = this;
    yield;
    this.began = host.performance.now() - ms;
  }

  isOver(): boolean {
    return this.positionsLeft <= 0 || this.isInterrupted();
  }

  /** By the clock or the signal. */
  isInterrupted(): boolean {
    return this.signal?.aborted === true || this.ms >= this.timeLimitMs;
  }
}
