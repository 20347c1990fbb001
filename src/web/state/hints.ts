import {
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from '@preact/signals';
import type { Hint } from '../../coach/coach.ts';
import type { Settings } from '../../formats/settings.ts';
import { lastTurn, positionOf, type Session } from '../../session/session.ts';
import * as words from '../../text/compiled/notices.ts';
import type { CoachClient } from '../worker/client.ts';
import type { Store } from './store.ts';

/** An answer, with the state of the game that it is about. */
export interface About<T> {
  readonly session: Session;
  readonly answer: T;
}

/** A nudge shows only the aim or the card. */
export type HintState =
  (Hint & { readonly nudge?: 'aim' | 'card' }) | { readonly kind: 'thinking' };

/** The hint, which is never shown for a position other than its own. */
export class Hints {
  readonly hint: ReadonlySignal<HintState | undefined> = computed(() => {
    const last = this.lastHint.value;
    return last?.session === this.store.inPlay.session ? last.answer : undefined;
  });

  /** The last hint that had an aim, which outlasts its position. */
  readonly aimed: Signal<About<HintState> | undefined> = signal();

  /** The guided game's own next move, which a hint must not contradict. */
  scripted: ((session: Session) => Hint | undefined) | undefined;

  private readonly store: Store;
  private readonly coach: CoachClient;
  private readonly lastHint = signal<About<HintState>>();

  constructor(store: Store, coach: CoachClient) {
    this.store = store;
    this.coach = coach;
    effect(() => {
      const { session } = store.inPlay;
      untracked(() => this.followGame(session));
    });
  }

  async ask(
    /** A `patient` hint is a winning one with no time limit. */
    source: Settings['hints'] | 'patient' = this.store.preferences.value.hints,
    counts = true,
    first: Settings['nudge'] = this.store.preferences.value.nudge,
  ): Promise<void> {
    const { store } = this;
    const { session } = store.inPlay;
    if (store.inPlay.isStaked.value) {
      store.notices.tell(words.noHints);
      return;
    }
    const shown = this.hint.value;
    store.notices.clear();
    if (shown && 'move' in shown && source !== 'patient') {
      // A copy, so that the table shows the move again.
      this.show({ ...shown, nudge: undefined });
      return;
    }
    const asking = this.show({ kind: 'thinking' });
    try {
      const hint =
        this.scripted?.(session) ??
        (await this.coach.ask<Hint | undefined>(session, (api, question) =>
          source === 'fair' ? api.fairHint(question) : api.hint(question, source === 'patient'),
        ));
      if (!hint || this.lastHint.value !== asking) return;
      const nudge = first === 'aim' && 'aim' in hint && hint.aim ? 'aim' : 'card';
      this.show(first === 'move' ? hint : { ...hint, nudge });
      if (counts) store.inPlay.noteHelp({ hints: store.inPlay.current.value.hints + 1 });
    } catch {
      if (this.lastHint.value !== asking) return;
      this.dismiss();
      store.notices.tell(words.coachFailed);
    }
  }

  /** Shows an answer about the game as it stands. */
  show(answer: HintState): About<HintState> {
    const { session } = this.store.inPlay;
    if ('plan' in answer) this.store.inPlay.advise(positionOf(session), answer.plan);
    this.lastHint.value = { session, answer };
    if (answer.kind !== 'thinking')
      this.aimed.value = 'aim' in answer ? this.lastHint.value : undefined;
    return this.lastHint.value;
  }

  dismiss(): void {
    this.drop();
    this.aimed.value = undefined;
  }

  private drop(): void {
    if (this.lastHint.value?.answer.kind === 'thinking') this.coach.cancel('hint');
    this.lastHint.value = undefined;
  }

  /** A hint ends with its position, but one to turn the stock counts down until its card is reached. */
  private followGame(session: Session): void {
    const last = this.lastHint.value;
    if (!last || last.session === session) return;
    this.drop();
    const { answer, session: before } = last;
    const isNextTurn = session.opening === before.opening && session.played === before.played + 1;
    const turnedStock = isNextTurn && lastTurn(session).moves[0]?.kind === 'pile';
    if (turnedStock && 'move' in answer && answer.move.kind === 'pile' && answer.nudge !== 'aim') {
      void this.ask(answer.kind === 'fair' ? 'fair' : 'winning', false, answer.nudge ?? 'move');
    }
  }
}
