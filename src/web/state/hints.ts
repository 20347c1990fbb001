import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Hint } from '../../coach/coach.ts';
import type { Settings } from '../../formats/settings.ts';
import { lastTurn, positionOf, type Session } from '../../session/session.ts';
import * as words from '../../text/compiled/notices.ts';
import { nextTask } from '../ui/later.ts';
import type { Asking, CoachClient } from '../worker/client.ts';
import type { GameInPlay, GameParts } from './game-in-play.ts';

interface Parts extends Pick<GameParts, 'preferences' | 'notices'> {
  readonly coach: CoachClient;
  readonly inPlay: GameInPlay;
}

/** An answer, with the state of the game that it is about. */
interface Given {
  readonly session: Session;
  readonly answer: HintState;
}

/** A nudge shows only the aim or the card. */
export type HintState =
  (Hint & { readonly nudge?: 'aim' | 'card' }) | { readonly kind: 'thinking' };

/** The hint, which is never shown for a position other than its own. */
export class Hints {
  readonly hint: ReadonlySignal<HintState | undefined> = computed(() => {
    const last = this.lastHint.value;
    return last?.session === this.parts.inPlay.session ? last.answer : undefined;
  });

  /** The last hint that had an aim, which outlasts its position. */
  readonly aimed: Signal<Given | undefined> = signal();

  private readonly parts: Parts;
  private readonly lastHint = signal<Given>();

  constructor(parts: Parts) {
    this.parts = parts;
    parts.inPlay.followSession((session) => this.followGame(session));
  }

  async ask(
    /** A `patient` hint is a winning one with no time limit. */
    source: Settings['hints'] | 'patient' = this.parts.preferences.value.hints,
    counts = true,
    first: Settings['nudge'] = this.parts.preferences.value.nudge,
  ): Promise<void> {
    const { notices, inPlay } = this.parts;
    if (inPlay.isStaked.value) return notices.tell(words.noHints);
    const shown = this.hint.value;
    notices.clear();
    if (shown && 'move' in shown && source !== 'patient') {
      // A copy, so that the table shows the move again.
      this.show({ ...shown, nudge: undefined });
      return;
    }
    const hint = await this.consult<Hint>((api, question) =>
      source === 'fair' ? api.fairHint(question) : api.hint(question, source === 'patient'),
    );
    if (!hint) return;
    const nudge = first === 'aim' && 'aim' in hint && hint.aim ? 'aim' : 'card';
    this.show(first === 'move' ? hint : { ...hint, nudge });
    if (counts) inPlay.noteHelp({ hints: inPlay.current.value.hints + 1 });
  }

  /** Says that the coach is thinking about the game. Undefined if it fails, or the answer is no longer wanted. */
  async consult<T>(call: Asking<T | undefined>): Promise<T | undefined> {
    const { coach, notices, inPlay } = this.parts;
    // The tap is answered before the question is put together.
    const answered = nextTask();
    const thinking = this.show({ kind: 'thinking' });
    await answered;
    if (this.lastHint.value !== thinking) return undefined;
    const answer = await coach.ask(inPlay.session, call).catch(() => null);
    if (this.lastHint.value !== thinking) return undefined;
    if (answer !== null) return answer;
    this.dismiss();
    notices.tell(words.coachFailed);
    return undefined;
  }

  /** Shows an answer about the game as it stands. */
  private show(answer: HintState): Given {
    const { session } = this.parts.inPlay;
    if ('plan' in answer) this.parts.inPlay.advise(positionOf(session), answer.plan);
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
    if (this.lastHint.value?.answer.kind === 'thinking') this.parts.coach.cancel('hint');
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
