import { batch, effect, type Signal, signal, untracked } from '@preact/signals';
import { isSavedGame } from '../../formats/saved-game.ts';
import { type Attempt, endAttempt, isFinal, isInPlay, withSession } from '../../session/attempt.ts';
import * as common from '../../text/compiled/common.ts';
import * as words from '../../text/compiled/notices.ts';
import { sentences } from '../../text/say.ts';
import type { Archive } from '../storage/archive.ts';
import { showAddress } from './address.ts';
import { anotherTry } from './dealer.ts';
import type { GameInPlay } from './game-in-play.ts';
import type { Notice, Notices } from './notices.ts';
import { type Opening, openAddress } from './opening.ts';
import type { Preferences } from './preferences.ts';

/** What becomes of a game in play when another takes the table. */
type Leaving = 'give-up' | 'keep';

interface Parts {
  readonly archive: Archive;
  readonly preferences: Preferences;
  readonly notices: Notices;
  readonly inPlay: GameInPlay;
}

/** Puts another game on the table, and never loses the one that was there. new-games.ts builds on it. */
export class GameSwitcher {
  /** The id of the unfinished game that was on this game's table before. */
  readonly previous: Signal<string | undefined> = signal();

  readonly archive: Archive;
  readonly preferences: Preferences;
  readonly notices: Notices;
  readonly inPlay: GameInPlay;
  private latestRequest: unknown;

  constructor({ archive, preferences, notices, inPlay }: Parts, opening: Opening) {
    this.archive = archive;
    this.preferences = preferences;
    this.notices = notices;
    this.inPlay = inPlay;
    this.open(opening);
    effect(() => {
      const [previous] = [this.previous.value, archive.version.value];
      untracked(() => void this.dropStaleWaysBack(previous, notices.message.value));
    });
  }

  /** Drops a request that is still being loaded. */
  cancel(): void {
    if (this.latestRequest && this.notices.message.value?.isPassing) this.notices.clear();
    this.latestRequest = undefined;
  }

  restart(): void {
    const { attempt, isStaked } = this.inPlay;
    if (isStaked.value) return;
    const isNumbered = new URLSearchParams(location.search).has('deal');
    this.replace(anotherTry(attempt), 'give-up', true, isNumbered);
    if (this.previous.value !== attempt.id) return;
    this.notices.tell(words.restarted, { name: common.goBack, act: () => this.goBack() });
  }

  /** Puts any game on the table, and keeps the one that was there. */
  resume(attempt: Attempt): void {
    if (attempt.id !== this.inPlay.attempt.id)
      this.replace(attempt, 'keep', attempt.session.turns.length === 0);
  }

  /** Returns to a game that was kept, in any of the games. */
  returnTo(id: string): Promise<void> {
    return this.request(
      () => this.archive.attempt(id),
      (kept) => {
        if (kept) this.resume(kept);
        this.notices.clear();
      },
    );
  }

  /** Returns to the previous game. If it was given up, it is open again. */
  goBack(): Promise<void> {
    return this.request(
      () => this.archive.attempt(this.previous.value, this.gameOnTable),
      (previous) => {
        this.setPrevious(undefined);
        if (!previous) return;
        this.replace(previous, 'keep', false);
        this.notices.clear();
        if (previous.outcome === 'lost' && !isFinal(previous)) {
          this.inPlay.amend(withSession(previous, previous.session, Date.now()));
        }
      },
    );
  }

  /** Goes to what the page's address asks for. */
  openAddress(): Promise<void> {
    return this.request(
      () => openAddress(this.archive, location, this.preferences.value),
      (opening) => this.open(opening),
    );
  }

  get gameOnTable(): string {
    return this.inPlay.session.table.game.id;
  }

  open({ attempt, isNew, isNumbered, isShared, own, notes }: Opening): void {
    const { message } = this.notices;
    if (isShared) this.inPlay.visitor = attempt.id;
    this.replace(attempt, 'keep', isNew, isNumbered);
    const isAway = own !== undefined && own.id !== attempt.id;
    if (isAway && own.session.table === attempt.session.table) this.setPrevious(own.id);
    const kept = isAway ? this.keptNotice(own) : message.value;
    if (kept || notes.length > 0)
      message.value = { ...kept, text: sentences(...new Set(notes), kept?.text) };

    void this.archive.state(`previous:${this.gameOnTable}`).then((previous) => {
      const isUsable = typeof previous === 'string' && previous !== attempt.id;
      if (isUsable && this.inPlay.attempt.id === attempt.id)
        this.previous.value ??= previous || undefined;
    });
  }

  replace(next: Attempt, leaving: Leaving, isNew: boolean, isNumbered = false): void {
    const { inPlay } = this;
    const { attempt } = inPlay;
    const { table, deal, opening } = next.session;
    const isLeft = attempt.id !== next.id;
    const isSameGame = attempt.session.table === table;
    const isOver = leaving === 'give-up';
    const left = isOver ? endAttempt(attempt, Date.now()) : attempt;
    const wasVisitor = attempt.id === inPlay.visitor;
    if (wasVisitor && isLeft) inPlay.visitor = undefined;
    this.latestRequest = undefined;

    batch(() => {
      // Another game's deal stays on that game's table, touched or not.
      if (isLeft && !wasVisitor) this.archive.save(attempt, left, isSameGame && !inPlay.visitor);
      inPlay.save(next, next);
      inPlay.show(next, { kind: isNew ? 'deal' : 'resume' });
      if (!inPlay.visitor) showAddress(table.game, isNumbered ? deal : undefined, opening.rules);

      if (!isSameGame) this.previous.value = undefined;
      if (this.previous.value === next.id) this.setPrevious(undefined);
      if (!isLeft || !isSameGame || !isInPlay(attempt) || isFinal(left) || wasVisitor) return;
      // Practice does not take the place of a game that counts.
      if (attempt.mode === 'practice' && this.previous.value) return;
      this.setPrevious(attempt.id);
      if (!isOver) this.notices.message.value = this.keptNotice(attempt);
    });
  }

  private setPrevious(id: string | undefined): void {
    this.previous.value = id;
    this.archive.write({ state: { [`previous:${this.gameOnTable}`]: id ?? '' } });
  }

  private keptNotice({ id, day, mode, session: { table, deal } }: Attempt): Notice {
    const which =
      mode === 'casino' || day
        ? mode
        : !deal
          ? 'set'
          : table.game.id === this.gameOnTable
            ? 'same'
            : 'other';
    const text = words.kept({ which, deal, name: table.game.name });
    return { text, actions: [{ name: common.goBack, act: () => this.returnTo(id) }], kept: id };
  }

  /** No offer leads to a game that has ended since, nor undoes a loss once a later game is over. */
  private async dropStaleWaysBack(
    id: string | undefined,
    shown: Notice | undefined,
  ): Promise<void> {
    const isOver = isFinal(this.inPlay.attempt);
    const [before, kept] = await Promise.all(
      [id, shown?.kept].map((each) => each && this.archive.saved(each)),
    );
    if (isSavedGame(kept) && kept.outcome !== 'open' && this.notices.message.value === shown)
      this.notices.clear();
    if (!isSavedGame(before) || this.previous.value !== id) return;
    if (isFinal(before) || (isOver && before.outcome === 'lost')) this.setPrevious(undefined);
  }

  /** Acts on what takes a moment to load, unless the player has chosen something else by then. */
  async request<T>(load: () => Promise<T>, act: (loaded: T) => void): Promise<void> {
    const loading = load();
    this.latestRequest = loading;
    let loaded: T;
    try {
      loaded = await loading;
    } catch (error) {
      this.notices.fail(error);
      return;
    }
    if (this.latestRequest === loading) batch(() => act(loaded));
  }
}
