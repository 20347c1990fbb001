import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { lowestMoveUp } from '../../handling/assists.ts';
import { isKnownDeadEnd } from '../../handling/dead-end.ts';
import { isSameMove, type Move } from '../../rules/game.ts';
import { cardById, type Position } from '../../rules/position.ts';
import { hasUnknown } from '../../rules/unknown.ts';
import {
  type Attempt,
  amongTries,
  type Clock,
  endAttempt,
  endingOf,
  type Help,
  isFinal,
  isStaked,
  practiceCopy,
  readClock,
  setRunning,
  withSession,
} from '../../session/attempt.ts';
import {
  isWon,
  lastTurn,
  lineFor,
  positionOf,
  redo,
  type Session,
  takeTurn,
  undo,
} from '../../session/session.ts';
import * as words from '../../text/compiled/notices.ts';
import type { Archive } from '../storage/archive.ts';
import { randomId } from '../storage/ids.ts';
import { tabStorage } from '../storage/web-storage.ts';
import type { Change } from '../table/scene.ts';
import { showAddress } from './address.ts';
import type { Notices } from './notices.ts';
import type { Preferences } from './preferences.ts';
import { noteHelpApart, triesAt } from './tries.ts';

/** The game on the table, and how it came to be as it is. */
export interface Current extends Omit<Attempt, 'elapsedMs'> {
  readonly change: Change;
}

export type Outlook =
  | { readonly kind: 'open' | 'won' | 'dead-end' }
  | { readonly kind: 'certain'; readonly line: readonly Move[] };

/** What stops the clock in mid-game. */
type Pause = 'hidden' | 'watching' | 'dialog';

export interface GameParts {
  readonly archive: Archive;
  readonly preferences: Preferences;
  readonly notices: Notices;
}

/** The game being played, and every action within it. Each takes effect at once, and is saved. */
export class GameInPlay {
  readonly current: Signal<Current>;

  readonly clock: Signal<Clock>;

  readonly outlook: ReadonlySignal<Outlook> = computed(() => outlookOf(this.session));
  /** While a casino deal is at stake there is no undo and no help. */
  readonly isStaked: ReadonlySignal<boolean> = computed(() => isStaked(this.current.value));
  /** The id of a shared game that is only being looked at, and so is not saved. */
  visitor: string | undefined;
  private readonly parts: GameParts;
  private readonly liveSession = computed(() => this.current.value.session);
  /** What the coach has advised, by the position that it starts from. */
  private readonly plans = new WeakMap<Position, readonly Move[]>();
  private readonly pauses = new Set<Pause>();

  constructor(parts: GameParts, { elapsedMs, ...game }: Attempt) {
    this.parts = parts;
    this.current = signal({ ...game, change: { kind: 'resume' } });
    this.clock = signal({ bankedMs: elapsedMs });
  }

  get session(): Session {
    return this.liveSession.value;
  }

  /** Calls back now, and whenever the session changes. */
  followSession(hear: (session: Session) => void): void {
    this.liveSession.subscribe(hear);
  }

  /** The game as it stands, with the time played so far. */
  get attempt(): Attempt {
    const { change: _, ...game } = this.current.peek();
    return { ...game, elapsedMs: readClock(this.clock.peek(), performance.now()) };
  }

  /** The moves that came with a shared game are not the player's. */
  hasMovedIn({ id, session }: Pick<Attempt, 'id' | 'session'>): boolean {
    return session.turns.length > 0 && id !== this.visitor;
  }

  /** While the player follows the coach's plan, no automatic move takes them off it. */
  play(chosen: readonly Move[]): void {
    const moves = lineFor(this.session, chosen);
    const advised = this.plans.get(positionOf(this.session)) ?? [];
    const plan = moves.every((move, at) => isSameMove(move, advised[at])) ? advised : undefined;
    const after = takeTurn(this.session, moves, this.parts.preferences.value, plan);
    if (plan) this.advise(positionOf(after), plan.slice(lastTurn(after).moves.length));
    this.advance(after);
  }

  /** Sends up, as one turn, the cards that the assist would. */
  sendUp(): void {
    const after = takeTurn(this.session, [], { ...this.parts.preferences.value, sendUp: true });
    if (after !== this.session) {
      this.advance(after);
      return;
    }
    const position = positionOf(after);
    const move = lowestMoveUp(after.table.game, position);
    const card = move && cardById(position, move.card);
    this.parts.notices.tell(card ? words.leftToYou({ card }) : words.nothingGoesUp);
  }

  advise(from: Position, plan: readonly Move[]): void {
    this.plans.set(from, plan);
  }

  /** Ties a button to this position: pressed after the game has moved on, it does nothing. */
  hereOnly(act: () => void): () => void {
    const { session } = this;
    return () => {
      if (this.session === session) act();
    };
  }

  /** Moves for a button to play. */
  offer(moves: readonly Move[]): () => void {
    return this.hereOnly(() => this.play(moves));
  }

  redo(): void {
    this.advance(redo(this.session));
  }

  undo(): void {
    if (this.isStaked.value) this.parts.notices.tell(words.noUndo);
    else this.update(undo(this.session), { kind: 'undo', steps: lastTurn(this.session).steps });
  }

  /** Goes back to an earlier turn. Redo can still bring back what follows it. */
  rewind(played: number): void {
    const { session } = this;
    if (played >= session.played || this.isStaked.value) return;
    this.update({ ...session, played, undos: session.undos + 1 }, { kind: 'undo', steps: [] });
  }

  /** Takes up the game at a later point of the same deal. */
  skipTo(session: Session): void {
    this.update(session, { kind: 'play', steps: [] });
  }

  /** Notes help with this game or a past one, so that an aided win can be told from an unaided one. */
  noteHelp(help: Help, about: Attempt = this.attempt): void {
    const { attempt } = this;
    const canChange = about.id === attempt.id && !isFinal(attempt);
    if (canChange) this.note({ ...attempt, ...help });
    if (!canChange || about.id === this.visitor || about.copyOf)
      void noteHelpApart(this.parts.archive, about, help);
  }

  /** Takes up the help and the wins of the deal's other tries. A result stays as it is. */
  async recallTries(): Promise<void> {
    const asked = this.attempt;
    if (isFinal(asked) || asked.mode === 'casino') return;
    const tries = await triesAt(this.parts.archive, asked.session);
    const before = this.attempt;
    const after = amongTries(before, tries);
    if (before.id !== asked.id || isFinal(before) || after === before) return;
    this.note(after);
    const { notices } = this.parts;
    if (after.mode === 'practice' || after.outcome !== 'open') return;
    if (after.isRepeat && !before.isRepeat)
      notices.add(after.day ? words.wonBeforeDaily : words.wonBefore);
    else if (endingOf(after) !== endingOf(before)) notices.add(words.shownBefore);
  }

  /** Changes what is known about the game, and leaves the table and its notices as they are. */
  note(after: Attempt): void {
    const { elapsedMs: _, ...game } = after;
    this.save(this.attempt, after);
    this.current.value = { ...game, change: this.current.peek().change };
  }

  setPaused(pause: Pause, isPaused: boolean): void {
    if (isPaused) {
      this.saveClock();
      this.pauses.add(pause);
    } else this.pauses.delete(pause);
    this.runClock();
  }

  saveClock(): void {
    const { attempt } = this;
    if (this.clock.peek().runningSince !== undefined) this.parts.archive.save(attempt, attempt);
  }

  /** Puts a game on the table, without saving it. */
  show({ elapsedMs, ...game }: Attempt, change: Change): void {
    batch(() => {
      this.current.value = { ...game, change };
      this.clock.value = { bankedMs: elapsedMs };
      this.parts.notices.clear();
      this.runClock();
    });
    if (change.kind === 'deal' || change.kind === 'resume') void this.recallTries();
  }

  /** Saves a game as the one to resume. */
  save(before: Attempt, after: Attempt): void {
    if (after.id === this.visitor) return;
    const key = `current:${after.session.table.game.id}`;
    this.parts.archive.save(before, after);
    this.parts.archive.write({ state: { [key]: after.id } });
    tabStorage.set(`canfield-${key}`, after.id);
  }

  /** Changes how the game stands, and not its cards. */
  amend(after: Attempt): void {
    batch(() => {
      this.save(this.attempt, after);
      this.show(after, { kind: 'resume' });
    });
  }

  cashOut(): void {
    if (this.isStaked.value) this.amend(endAttempt(this.attempt, Date.now()));
  }

  private advance(session: Session): void {
    this.update(session, { kind: 'play', steps: lastTurn(session).steps });
  }

  private update(session: Session, change: Change): void {
    if (session === this.session) return;
    const { attempt } = this;
    const before = isFinal(attempt) ? practiceCopy(attempt, randomId()) : attempt;
    const after = withSession(before, session, Date.now());
    // The address is of the deal or the link, and a reload must come back to the practice instead.
    if (before !== attempt || this.visitor) showAddress(session);
    this.visitor = undefined;
    batch(() => {
      this.save(before, after);
      this.show(after, change);
      if (before !== attempt) this.parts.notices.tell(words.practice);
    });
  }

  /** The clock runs from the first move to the end. */
  private runClock(): void {
    const game = this.current.peek();
    const runs = this.pauses.size === 0 && game.outcome === 'open' && this.hasMovedIn(game);
    this.clock.value = setRunning(this.clock.peek(), runs, performance.now());
  }
}

function outlookOf(session: Session): Outlook {
  if (isWon(session)) return { kind: 'won' };
  const position = positionOf(session);
  const line = !hasUnknown(position) && session.table.finishingLine(position);
  if (line) return { kind: 'certain', line };
  return { kind: isKnownDeadEnd(session.table, position) ? 'dead-end' : 'open' };
}
