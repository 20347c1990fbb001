import { batch, effect, type Signal, signal } from '@preact/signals';
import type { Attempt } from '../../session/attempt.ts';
import { lastTurn, playedTurns } from '../../session/session.ts';
import type { CoachClient } from '../worker/client.ts';
import type { Hints } from './hints.ts';
import type { PlaybackParts } from './lines.ts';
import type { Showing } from './showing.ts';
import type { Store } from './store.ts';

/** Time to read a move's reason, and less for a turn of the stock. */
const PAUSE_MS = { card: 1300, pile: 450 };

/** "Show me" and Review: both step through a line of play on the table. */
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
    effect(() => {
      const showing = this.showing.value;
      store.inPlay.setPaused('watching', showing !== undefined);
      const next = showing?.isPlaying ? showing.session.turns[showing.session.played] : undefined;
      if (!showing || !next?.moves[0]) return undefined;
      const step = (): void => this.goTo(showing.session.played + 1, true);
      const timer = setTimeout(step, PAUSE_MS[next.moves[0].kind]);
      return () => clearTimeout(timer);
    });
  }

  async showSolution(): Promise<void> {
    await (await this.loadLines())?.showSolution(this.parts);
  }

  async showReview(attempt?: Attempt, onLeave?: () => void): Promise<void> {
    await (await this.loadLines())?.showReview(this.parts, attempt, onLeave);
  }

  goTo(point: number, keepsPlaying = false): void {
    const showing = this.showing.value;
    if (!showing) return;
    const { session: from, first } = showing;
    const played = Math.max(first, Math.min(from.turns.length, point));
    const session = played === from.played ? from : { ...from, played };
    const isForward = played > from.played;
    const isOneStep = Math.abs(played - from.played) === 1;
    const steps = isOneStep ? lastTurn(isForward ? session : from).steps : [];
    this.showing.value = {
      ...showing,
      session,
      change: { kind: isForward ? 'play' : 'undo', steps },
      isPlaying: keepsPlaying && played < from.turns.length,
    };
  }

  step(by: 1 | -1): void {
    this.goTo((this.showing.value?.session.played ?? 0) + by);
  }

  /** Plays or pauses. At the end, plays again from the start. */
  toggle(): void {
    const showing = this.showing.value;
    if (!showing) return;
    const { played, turns } = showing.session;
    this.goTo(played === turns.length ? showing.first : played, !showing.isPlaying);
  }

  /** Makes the position on show the player's own. */
  takeOver(): void {
    const showing = this.showing.value;
    if (!showing) return;
    const { session, first } = showing;
    batch(() => {
      this.close();
      if (showing.past) this.store.switcher.practise(showing.past, session.played);
      else if (showing.kind === 'review') this.store.inPlay.rewind(session.played);
      else if (session.played > first) {
        this.store.inPlay.skipTo({ ...session, turns: playedTurns(session) });
      }
    });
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
