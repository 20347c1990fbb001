import { type Remote, wrap } from 'comlink';
import type { CoachApi } from './worker.ts';

const PING_MS = 1000;
/** Counted in pings and not in time, so that a phone that slept is not taken for a death. */
const MOST_MISSED = 8;
/** Its script may be slow to arrive. */
const MOST_MISSED_AT_FIRST = 20;

/** One worker, until it fails. */
export class Link {
  hasFailed = false;
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  private readonly api = wrap<CoachApi>(this.worker);
  /** The calls under way, which a dead worker would never settle. */
  private readonly waiting = new Set<(error: unknown) => void>();
  private pingsLeft = MOST_MISSED_AT_FIRST;
  private readonly timer = setInterval(() => this.ping(), PING_MS);

  constructor() {
    this.worker.addEventListener('error', () => this.fail(new Error('The coach’s worker failed')));
  }

  send<T>(call: (api: Remote<CoachApi>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      call(this.api).then(
        (answer) => {
          this.waiting.delete(reject);
          this.hear();
          resolve(answer);
        },
        // A worker that once failed to fetch a module never tries again.
        (error) => this.fail(error),
      );
    });
  }

  /** A worker that is killed or stuck fires no event. */
  private ping(): void {
    if (this.waiting.size === 0) return;
    if (this.pingsLeft-- === 0) this.fail(new Error('The coach’s worker stopped answering'));
    else void this.api.ping().then(() => this.hear());
  }

  private hear(): void {
    this.pingsLeft = MOST_MISSED;
  }

  private fail(error: unknown): void {
    this.hasFailed = true;
    this.worker.terminate();
    clearInterval(this.timer);
    for (const reject of this.waiting) reject(error);
    this.waiting.clear();
  }
}
