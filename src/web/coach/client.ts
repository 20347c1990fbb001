import { type Remote, wrap } from 'comlink';
import type { Session } from '../../play/session.ts';
import type { CoachApi, Lane, Question } from './worker.ts';

interface Link {
  readonly api: Remote<CoachApi>;
  /** Rejects if the worker fails to load or dies, since its calls would then never settle. */
  readonly failure: Promise<never>;
}

export const COACH_FAILED = 'The coach could not answer just now. Please try again.';

/** The page's line to the coach's worker. After a failure, the next question starts a new one. */
export class CoachClient {
  private link: Link | undefined;

  warmUp(): void {
    this.link ??= this.connect();
  }

  async ask<T>(
    { opening, turns, played }: Session,
    call: (api: Remote<CoachApi>, question: Question) => Promise<T>,
  ): Promise<T> {
    this.link ??= this.connect();
    const question = { opening, turns: turns.slice(0, played).map((turn) => turn.moves) };
    return Promise.race([call(this.link.api, question), this.link.failure]);
  }

  cancel(lane: Lane): void {
    void this.link?.api.cancel(lane);
  }

  private connect(): Link {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const failure = new Promise<never>((_, reject) => {
      worker.addEventListener('error', () => {
        worker.terminate();
        if (this.link?.failure === failure) this.link = undefined;
        reject(new Error('The coach’s worker failed'));
      });
    });
    // It may fail while no question is waiting.
    failure.catch(() => {});
    return { api: wrap<CoachApi>(worker), failure };
  }
}
