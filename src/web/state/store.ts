import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Move } from '../../games/game.ts';
import { type Clock, readClock, setRunning } from '../../play/clock.ts';
import type { Sitting } from '../../play/saved-game.ts';
import {
  isUnderWay,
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
import { type DealChoice, type Dealer, randomId } from './dealer.ts';
import type { Opening } from './opening.ts';
import type { Settings } from './settings.ts';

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

/** What stops the clock in mid-game. */
type Pause = 'hidden' | 'watching';

/** The game being played, and every action that changes it. Each takes effect at once. */
export class Store {
  readonly dealer: Dealer;
  readonly current: Signal<Current>;
  readonly settings: Signal<Settings>;
  readonly clock: Signal<Clock>;
  /** The unfinished game that was on the table before this one. */
  readonly previous: Signal<Sitting | undefined> = signal();
  /** Shown until it is dismissed or the player moves. */
  readonly message: Signal<Message | undefined> = signal();
  readonly outlook: ReadonlySignal<Outlook> = computed(() => outlookOf(this.session));
  private readonly liveSession = computed(() => this.current.value.session);
  private readonly pauses = new Set<Pause>();

  constructor(
    { sitting, isNew, displaced, problems }: Opening,
    settings: Settings,
    dealer: Dealer,
  ) {
    const { elapsedMs, ...game } = sitting;
    this.dealer = dealer;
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
    return this.liveSession.value;
  }

  /** The game as it stands, with the time played so far. */
  get sitting(): Sitting {
    const { change: _, ...game } = this.current.peek();
    return { ...game, elapsedMs: readClock(this.clock.peek(), performance.now()) };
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

  /** Goes back to an earlier turn. Redo can still bring back what follows it. */
  rewind(played: number): void {
    const { session } = this;
    if (played >= session.played) return;
    const earlier = { ...session, played, undos: session.undos + 1 };
    const change = { kind: 'undo', steps: [] } as const;
    // A win stands: trying another way is a new attempt.
    if (isWon(session))
      this.switchTo({ ...this.sitting, id: randomId(), session: earlier }, change);
    else this.update(earlier, change);
  }

  /** Takes up the game at a later point of the same deal. */
  skipTo(session: Session): void {
    this.update(session, { kind: 'play', steps: [] });
  }

  /** Notes the help that was given, so that an aided win can be told from an unaided one. */
  noteHelp(help: Partial<Pick<Sitting, 'hints' | 'sawSolution'>>): void {
    this.current.value = { ...this.current.value, ...help };
  }

  newGame(
    rules = this.session.opening.rules,
    choice: DealChoice = this.settings.value.level,
  ): void {
    const isNumbered = typeof choice === 'number';
    this.switchTo(this.dealer.begin(rules, choice), { kind: 'deal' });
    if (!isNumbered) this.changeSettings({ level: choice });
    showAddress(this.session.table.game, isNumbered ? { deal: choice, rules } : {});
  }

  restart(): void {
    const { session, level, sawSolution } = this.current.value;
    const fresh = this.dealer.begin(session.opening.rules, session.deal);
    this.switchTo({ ...fresh, level, sawSolution }, { kind: 'deal' });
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
  follow(sitting: Sitting): void {
    this.show(sitting, { kind: 'resume' });
  }

  changeSettings(changes: Partial<Settings>): void {
    this.settings.value = { ...this.settings.value, ...changes };
  }

  setPaused(pause: Pause, isPaused: boolean): void {
    if (isPaused) this.pauses.add(pause);
    else this.pauses.delete(pause);
    this.runClock();
  }

  private advance(session: Session): void {
    this.update(session, { kind: 'play', steps: lastTurn(session).steps });
  }

  private update(session: Session, change: Change): void {
    if (session !== this.session) this.show({ ...this.sitting, session }, change);
  }

  private switchTo(sitting: Sitting, change: Change): void {
    if (isUnderWay(this.session)) this.previous.value = this.sitting;
    this.show(sitting, change);
  }

  private show({ elapsedMs, ...game }: Sitting, change: Change): void {
    batch(() => {
      this.current.value = { ...game, change };
      this.clock.value = { bankedMs: elapsedMs };
      this.message.value = undefined;
      this.runClock();
    });
  }

  /** The clock runs from the first move to the win. */
  private runClock(): void {
    const runs = this.pauses.size === 0 && isUnderWay(this.current.peek().session);
    this.clock.value = setRunning(this.clock.peek(), runs, performance.now());
  }
}

function outlookOf(session: Session): Outlook {
  if (isWon(session)) return { kind: 'won' };
  const position = positionOf(session);
  const line = session.table.finishingLine(position);
  if (line) return { kind: 'certain', line };
  return { kind: session.table.isDeadEnd(position) ? 'dead-end' : 'open' };
}
