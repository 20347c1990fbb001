import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Hint, Winnability } from '../../coach/coach.ts';
import type { Settings } from '../../formats/settings.ts';
import { lastTurn, positionOf, type Session } from '../../session/session.ts';
import * as words from '../../text/compiled/notices.ts';
import type { CoachClient } from '../worker/client.ts';
import type { Store } from './store.ts';

/** An answer, with the state of the game that it is about. */
interface About<T> {
  readonly session: Session;
  readonly answer: T;
}

export type WinnabilityState = Winnability | 'failed';

export type HintState = Hint | { readonly kind: 'thinking' };

/** The hint and the live indicator. Neither is ever shown for a position other than its own. */
export class Hints {
  readonly hint: ReadonlySignal<HintState | undefined> = computed(() =>
    this.ifCurrent(this.lastHint.value),
  );
  /** Undefined while the coach is still checking. */
  readonly winnability: ReadonlySignal<WinnabilityState | undefined> = computed(() =>
    this.ifCurrent(this.lastWinnability.value),
  );

  /** The guided game's own next move, which a hint must not contradict. */
  scripted: ((session: Session) => Hint | undefined) | undefined;

  private readonly store: Store;
  private readonly coach: CoachClient;
  private readonly lastHint = signal<About<HintState>>();
  private readonly lastWinnability = signal<About<WinnabilityState>>();

  constructor(store: Store, coach: CoachClient) {
    this.store = store;
    this.coach = coach;
    effect(() => {
      const { session } = store.inPlay;
      untracked(() => this.followGame(session));
      if (!store.preferences.value.indicator || store.inPlay.isStaked.value) return;
      void this.check(session);
      const { hints, outcome } = store.inPlay.current.peek();
      // It looks at hidden cards, so it is help.
      if (hints === 0 && outcome === 'open' && session.turns.length > 0) {
        untracked(() => store.inPlay.noteHelp({ hints: 1 }));
      }
    });
  }

  async ask(
    source: Settings['hints'] = this.store.preferences.value.hints,
    counts = true,
  ): Promise<void> {
    const { store } = this;
    const { session } = store.inPlay;
    if (store.inPlay.isStaked.value) {
      store.notices.tell(words.noHints);
      return;
    }
    const shown = this.hint.value;
    store.notices.clear();
    if (shown && 'move' in shown) {
      // A copy, so that the table shows the move again.
      this.show({ ...shown });
      return;
    }
    const asking = this.show({ kind: 'thinking' });
    try {
      const hint =
        this.scripted?.(session) ??
        (await this.coach.ask<Hint | undefined>(session, (api, question) =>
          source === 'fair' ? api.fairHint(question) : api.hint(question),
        ));
      if (!hint || this.lastHint.value !== asking) return;
      this.show(hint);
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
    return this.lastHint.value;
  }

  dismiss(): void {
    if (this.lastHint.value?.answer.kind === 'thinking') this.coach.cancel('hint');
    this.lastHint.value = undefined;
  }

  /** A hint ends with its position, but one to turn the stock counts down until its card is reached. */
  private followGame(session: Session): void {
    const last = this.lastHint.value;
    if (!last || last.session === session) return;
    this.dismiss();
    const { answer, session: before } = last;
    const isNextTurn = session.opening === before.opening && session.played === before.played + 1;
    const turnedStock = isNextTurn && lastTurn(session).moves[0]?.kind === 'pile';
    if (turnedStock && 'move' in answer && answer.move.kind === 'pile') {
      void this.ask(answer.kind === 'fair' ? 'fair' : 'winning', false);
    }
  }

  private async check(session: Session): Promise<void> {
    const answer = await this.coach
      .ask(session, (api, question) => api.winnability(question))
      .catch((): WinnabilityState => 'failed');
    if (answer) this.lastWinnability.value = { session, answer };
  }

  private ifCurrent<T>(about: About<T> | undefined): T | undefined {
    return about?.session === this.store.inPlay.session ? about.answer : undefined;
  }
}
