import { type Remote, wrap } from 'comlink';
import type { Session } from '../../play/session.ts';
import type { CoachApi, Lane, Question } from './worker.ts';

interface Link {
  readonly api: Remote<CoachApi>;
  /** Rejects if the worker fails to load or dies, since its calls would then never settle. */
  readonly failure: Promise<never>;
  fail(): void;
}

export const COACH_FAILED = 'The coach could not answer just now. Please try again.';

/** The page's line to the coach's worker. After a failure, the next question starts a new one. */
export class CoachClient {
  private link: Link | undefined;

  /** Fetches a game's coach before it is needed. */
  warmUp(game: string): void {
    this.send((api) => api.warmUp(game)).catch(() => {});
  }

  async ask<T>(
    { opening, turns, played }: Session,
    call: (api: Remote<CoachApi>, question: Question) => Promise<T>,
  ): Promise<T> {
    const question = { opening, turns: turns.slice(0, played).map((turn) => turn.moves) };
    return this.send((api) => call(api, question));
  }

  cancel(lane: Lane): void {
    void this.link?.api.cancel(lane);
  }

  private async send<T>(call: (api: Remote<CoachApi>) => Promise<T>): Promise<T> {
    this.link ??= this.connect();
    const { api, failure, fail } = this.link;
    try {
      return await Promise.race([call(api), failure]);
    } catch (error) {
      // A worker that once failed to fetch a module never tries again.
      fail();
      throw error;
    }
  }

  private connect(): Link {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    let fail = (): void => {};
    const failure = new Promise<never>((_, reject) => {
      fail = () => {
        worker.terminate();
        if (this.link?.failure === failure) this.link = undefined;
        reject(new Error('The coach’s worker failed'));
      };
    });
    worker.addEventListener('error', fail);
    // It may fail while no question is waiting.
    failure.catch(() => {});
    return { api: wrap<CoachApi>(worker), failure, fail };
  }
}
