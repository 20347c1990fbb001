import { fstatSync } from 'node:fs';
import cliProgress from 'cli-progress';
import type { Input } from '../input.ts';
import { showDuration, showNumber } from './format.ts';

const ERASE_LINE = '\r\u001b[K';
const SAVE_CURSOR = '\u001b7';
const BAR_WIDTH = 20;
/** An estimate from less time than this is mostly the threads starting. */
const SETTLING_MS = 1000;

/** A line on standard error that tells how far the work is, if that is a terminal. */
export class Progress {
  /** How the deal in hand is going, where one can take long. */
  detail = '';
  private readonly bar: cliProgress.SingleBar | undefined;
  private readonly started = performance.now();
  private readonly total: number | undefined;
  private readonly doneBefore: number;
  private done: number;

  /** `doneBefore` of the deals were done by an earlier run, and say nothing of this one's pace. */
  constructor(total: number | undefined, doneBefore = 0, isShown = true) {
    this.total = total;
    this.doneBefore = doneBefore;
    this.done = doneBefore;
    if (!isShown || !process.stderr.isTTY || process.env.TERM === 'dumb') return;
    this.bar = new cliProgress.SingleBar({
      format: () => [this.describe(), this.detail].filter(Boolean).join(', '),
      clearOnComplete: true,
      forceRedraw: true,
      // Cuts the line to fit instead of changing a terminal mode, which a kill would leave set.
      linewrap: true,
    });
    this.bar.start(1, 0);
  }

  /** Progress beside results that are printed as they come. It is not shown where it would garble the screen. */
  static beside(input: Input): Progress {
    const feedsAnotherProgram = fstatSync(process.stdout.fd).isFIFO();
    return new Progress(input.count, 0, !input.isTyped && !feedsAnotherProgram);
  }

  add(deals: number): void {
    this.done += deals;
  }

  /** Makes way for other output. The line comes back by itself. */
  erase(): void {
    if (this.bar && process.stdout.isTTY) process.stderr.write(ERASE_LINE);
  }

  stop(): void {
    if (!this.bar?.isActive) return;
    // The bar returns to the last saved place as it stops, which must not be above later output.
    process.stderr.write(SAVE_CURSOR);
    this.bar.stop();
  }

  private describe(): string {
    const { done, total } = this;
    const elapsed = performance.now() - this.started;
    if (total === undefined || total === 1) {
      return `${showNumber(done)} done in ${Math.floor(elapsed / 1000)} s`;
    }
    const bar = '█'.repeat(Math.floor((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    const counts = `${bar} ${showNumber(done)} of ${showNumber(total)}`;
    if (elapsed < SETTLING_MS || done === this.doneBefore) return counts;
    // The whole run's pace: a few slow deals make any recent pace swing wildly.
    const left = ((total - done) * elapsed) / (done - this.doneBefore);
    return `${counts}, about ${showDuration(Math.max(left, 1000))} left`;
  }
}
