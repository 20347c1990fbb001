import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Move } from '../../games/game.ts';
import { type Clock, readClock, setRunning } from '../../play/clock.ts';
import type { Sitting } from '../../play/saved-game.ts';
import {
  isWon,
  lastTurn,
  positionOf,
  redo,
  type Session,
  takeTurn,
  undo,
} from '../../play/session.ts';
import type { Change } from '../table/scene.ts';
import { showAddress } from './address.ts';
import type { Opening } from './opening.ts';
import type { Settings } from './settings.ts';
import { isUnderWay, newSitting } from './sitting.ts';

/** The game on the table, and how it came to be as it is. */
export interface Current extends Omit<Sitting, 'elapsedMs'> {
  readonly change: Change;
}

export type Outlook =
  | { readonly kind: 'open' | 'won' | 'dead-end' }
  | { readonly kind: 'certain'; readonly line: readonly Move[] };

export interface Message {
  readonly text: string;
  readonly offersWayBack?: boolean;
}

/** The page's state, and every action that changes it. Each takes effect at once. */
export class Store {
  readonly current: Signal<Current>;
  readonly settings: Signal<Settings>;
  readonly clock: Signal<Clock>;
  /** The unfinished game that was on the table before this one. */
  readonly previous: Signal<Sitting | undefined> = signal();
  /** Shown until it is dismissed or the player moves. */
  readonly message: Signal<Message | undefined> = signal();
  readonly outlook: ReadonlySignal<Outlook> = computed(() => outlookOf(this.current.value.session));
  private isVisible = true;

  constructor({ sitting, isNew, displaced, problems }: Opening, settings: Settings) {
    const { elapsedMs, ...game } = sitting;
    this.current = signal({ ...game, change: { kind: isNew ? 'deal' : 'resume' } });
    this.settings = signal(settings);
    this.clock = signal({ bankedMs: elapsedMs });
    if (displaced && isUnderWay(displaced.session)) {
      this.previous.value = displaced;
      const text = `Your game on deal ${displaced.session.deal} is kept.`;
      this.message.value = { text, offersWayBack: true };
    }
    if (problems.length > 0) this.message.value = { text: [...new Set(problems)].join(' ') };
  }

  get session(): Session {
    return this.current.value.session;
  }

  /** The game as it stands, with the time played so far. */
  get sitting(): Sitting {
    const { id, session, startedAt } = this.current.peek();
    return { id, session, startedAt, elapsedMs: readClock(this.clock.peek(), performance.now()) };
  }

  play(moves: readonly Move[]): void {
    this.advance(takeTurn(this.session, moves, this.settings.value));
  }

  redo(): void {
    this.advance(redo(this.session));
  }

  undo(): void {
    this.update(undo(this.session), { kind: 'undo', steps: lastTurn(this.session).steps });
  }

  /** Starts a numbered deal, or a random one. */
  newGame(rules = this.session.opening.rules, deal?: number): void {
    const { table } = this.session;
    this.switchTo(newSitting(table, rules, deal), { kind: 'deal' });
    showAddress(table.game, deal === undefined ? {} : { deal, rules });
  }

  restart(): void {
    const { session } = this;
    this.switchTo(newSitting(session.table, session.opening.rules, session.deal), { kind: 'deal' });
    if (isUnderWay(session)) this.message.value = { text: 'Deal restarted.', offersWayBack: true };
  }

  /** Returns to the previous game. */
  goBack(): void {
    const previous = this.previous.value;
    if (!previous) return;
    this.previous.value = undefined;
    this.switchTo(previous, { kind: 'resume' });
    showAddress(previous.session.table.game, {});
  }

  /** Shows this game as another tab has just left it. */
  follow({ elapsedMs, ...game }: Sitting): void {
    batch(() => {
      this.current.value = { ...game, change: { kind: 'resume' } };
      this.clock.value = { bankedMs: elapsedMs };
      this.runClock();
    });
  }

  changeSettings(changes: Partial<Settings>): void {
    this.settings.value = { ...this.settings.value, ...changes };
  }

  setVisible(isVisible: boolean): void {
    this.isVisible = isVisible;
    this.runClock();
  }

  private advance(session: Session): void {
    this.update(session, { kind: 'play', steps: lastTurn(session).steps });
  }

  private update(session: Session, change: Change): void {
    if (session === this.session) return;
    batch(() => {
      this.current.value = { ...this.current.value, session, change };
      this.message.value = undefined;
      this.runClock();
    });
  }

  private switchTo({ elapsedMs, ...game }: Sitting, change: Change): void {
    batch(() => {
      if (isUnderWay(this.session)) this.previous.value = this.sitting;
      this.current.value = { ...game, change };
      this.clock.value = { bankedMs: elapsedMs };
      this.message.value = undefined;
      this.runClock();
    });
  }

  /** The clock runs from the first move to the win, while the page can be seen. */
  private runClock(): void {
    const runs = this.isVisible && isUnderWay(this.session);
    this.clock.value = setRunning(this.clock.value, runs, performance.now());
  }
}

function outlookOf(session: Session): Outlook {
  if (isWon(session)) return { kind: 'won' };
  const position = positionOf(session);
  const line = session.table.finishingLine(position);
  if (line) return { kind: 'certain', line };
  return { kind: session.table.isDeadEnd(position) ? 'dead-end' : 'open' };
}
