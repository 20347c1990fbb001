import type { Remote } from 'comlink';
import { playedTurns, type Session } from '../../session/session.ts';
import type { Lane } from './lanes.ts';
import type { Link } from './link.ts';
import type { CoachApi, Question } from './worker.ts';

export type Asking<T> = (api: Remote<CoachApi>, question: Question) => Promise<T>;

/** The page's line to a worker. After a failure, the next call starts a new one. */
export class CoachClient {
  private link: Link | undefined;
  /** Shared by all calls, so that they reach the worker in the order that they were made. */
  private loading: Promise<typeof import('./link.ts')> | undefined;

  /** Fetches a game's coach before it is needed. */
  warmUp(game: string): void {
    this.send((api) => api.warmUp(game)).catch(() => {});
  }

  /** Asks a second worker if the first one fails. */
  ask<T>(session: Session, call: Asking<T>): Promise<T> {
    const question = {
      opening: session.opening,
      turns: playedTurns(session).map((turn) => turn.moves),
    };
    const askOnce = (): Promise<T> => this.send((api) => call(api, question));
    return askOnce().catch(askOnce);
  }

  cancel(lane: Lane): void {
    if (this.loading && !this.link?.hasFailed) this.send((api) => api.cancel(lane)).catch(() => {});
  }

  async send<T>(call: (api: Remote<CoachApi>) => Promise<T>): Promise<T> {
    this.loading ??= import('./link.ts');
    const { Link } = await this.loading.catch((error) => {
      this.loading = undefined;
      throw error;
    });
    if (!this.link || this.link.hasFailed) this.link = new Link();
    return this.link.send(call);
  }
}
