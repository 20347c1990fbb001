import { effect, type Signal, signal } from '@preact/signals';
import type { Attempt } from '../../session/attempt.ts';
import type { CoachClient } from '../worker/client.ts';
import type { Hints } from './hints.ts';
import type { PlaybackParts } from './playback-parts.ts';
import type { Showing } from './showing.ts';
import type { Store } from './store.ts';

/** "Show me" and Review: both put a line of play on the table. stepping.ts moves along it. */
export class Playback {
  readonly showing: Signal<Showing | undefined> = signal();
  private readonly store: Store;
  private readonly parts: PlaybackParts;

  constructor(store: Store, coach: CoachClient, hints: Hints) {
    this.store = store;
    this.parts = { playback: this, store, coach, hints };
    let game = store.inPlay.session;
    effect(() => {
      if (store.inPlay.session !== game) this.close();
      game = store.inPlay.session;
    });
    effect(() => store.inPlay.setPaused('watching', this.showing.value !== undefined));
  }

  async showSolution(): Promise<void> {
    await (await this.loadLines())?.showSolution(this.parts);
  }

  async showReview(attempt?: Attempt, onLeave?: () => void): Promise<void> {
    await (await this.loadLines())?.showReview(this.parts, attempt, onLeave);
  }

  /** Closes it as the player does. */
  leave(): void {
    const onLeave = this.showing.peek()?.onLeave;
    this.close();
    onLeave?.();
  }

  close(): void {
    if (!this.showing.peek()) return;
    this.parts.coach.cancel('playback');
    this.showing.value = undefined;
  }

  /** Undefined if it cannot be loaded, or if the game has moved on meanwhile. */
  private async loadLines(): Promise<typeof import('./lines.ts') | undefined> {
    const { store } = this;
    const { session } = store.inPlay;
    const lines = await import('./lines.ts').catch(() => undefined);
    if (!lines) store.notices.fail();
    return store.inPlay.session === session ? lines : undefined;
  }
}
