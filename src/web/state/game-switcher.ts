import { batch, computed, effect, type Signal, signal } from '@preact/signals';
import { isSavedGame, isUntouched } from '../../formats/saved-game.ts';
import {
  type Attempt,
  endAttempt,
  isBegun,
  isGivenUp,
  isInPlay,
  withSession,
} from '../../session/attempt.ts';
import * as common from '../../text/compiled/common.ts';
import * as words from '../../text/compiled/notices.ts';
import type { Words } from '../../text/message.ts';
import type { Archive } from '../storage/archive.ts';
import { showAddress } from './address.ts';
import type { GameInPlay } from './game-in-play.ts';
import type { Notices } from './notices.ts';
import { type Opening, openAddress } from './opening.ts';
import { rememberRecent } from './own-game.ts';
import type { Preferences } from './preferences.ts';
import { anotherTry } from './tries.ts';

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
  /**
   * The id of the game that was on the table before this one, while it can be played on. A deal
   * that was only looked at is passed over. Every other unfinished game is in Your games.
   */
  readonly last: Signal<string | undefined> = signal();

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
    const isOver = computed(() => inPlay.current.value.outcome !== 'open');
    effect(() => void this.checkLast(this.last.value, isOver.value, archive.version.value));
    effect(() => {
      if (!this.last.value && notices.message.value?.leadsBack) notices.clear();
    });
    effect(() => {
      const current = inPlay.current.value;
      const isOwn = isBegun(current) && current.id !== inPlay.visitor;
      rememberRecent(isOwn ? current.id : undefined, this.last.value);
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
    const { mode, session, isRepeat, sawSolution } = attempt;
    const startsToCount = mode === 'practice' && !session.setUp && !isRepeat && !sawSolution;
    if (isInPlay(attempt)) this.offerWayBack(words.restarted);
    if (startsToCount) this.notices.add(words.countsNow);
  }

  /** Puts any game on the table, and keeps the one that was there. */
  resume(attempt: Attempt): void {
    if (attempt.id !== this.inPlay.attempt.id)
      this.replace(attempt, 'keep', attempt.session.turns.length === 0);
  }

  /** Returns to a stored game. If it was given up, it is open again. */
  returnTo(id: string | undefined): Promise<void> {
    return this.request(
      () => this.archive.attempt(id),
      (kept) => {
        if (!kept) return;
        this.resume(kept);
        if (isGivenUp(kept)) this.inPlay.amend(withSession(kept, kept.session, Date.now()));
        this.notices.clear();
      },
    );
  }

  goBack(): Promise<void> {
    return this.returnTo(this.last.value);
  }

  /** Says what became of the last game, if there is one, beside Go back. */
  offerWayBack(text: Words): void {
    const actions = [{ name: common.goBack, act: () => this.goBack() }];
    if (this.last.value) this.notices.message.value = { text, actions, leadsBack: true };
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

  open({ attempt, isNew, isNumbered, isShared, displaced, last, kept, notes }: Opening): void {
    const isSpare = displaced && !isShared && displaced.id !== attempt.id && !isBegun(displaced);
    if (isSpare) this.archive.save(displaced, displaced, true);
    if (isShared) this.inPlay.visitor = attempt.id;
    if (last) this.last.value = last;
    this.replace(attempt, 'keep', isNew, isNumbered);
    if (kept) this.offerWayBack(this.keptText(kept));
    for (const note of [...new Set(notes)].reverse()) this.notices.add(note);
  }

  replace(next: Attempt, leaving: Leaving, isNew: boolean, isNumbered = false): void {
    const { inPlay } = this;
    const { attempt } = inPlay;
    const { table, deal, opening } = next.session;
    const isSameGame = attempt.session.table === table;
    const isLeft = attempt.id !== next.id && attempt.id !== inPlay.visitor;
    const left = leaving === 'give-up' ? endAttempt(attempt, Date.now()) : attempt;
    if (next.id !== inPlay.visitor) inPlay.visitor = undefined;
    this.latestRequest = undefined;

    batch(() => {
      // Another game's deal stays on that game's table, touched or not.
      if (isLeft) this.archive.save(attempt, left, isSameGame && !inPlay.visitor);
      inPlay.save(next, next);
      inPlay.show(next, { kind: isNew ? 'deal' : 'resume' });
      if (!inPlay.visitor) showAddress(table.game, isNumbered ? deal : undefined, opening.rules);

      if (isLeft && isBegun(left)) this.last.value = canPlayOn(left) ? left.id : undefined;
      else if (this.last.value === next.id) this.last.value = undefined;
      if (isLeft && isSameGame && isInPlay(left)) this.offerWayBack(this.keptText(left));
    });
  }

  private keptText({ day, mode, session: { table, deal } }: Attempt): Words {
    const place = table.game.id === this.gameOnTable ? 'same' : 'other';
    const which = mode === 'casino' || day ? mode : deal ? place : 'set';
    return words.kept({ which, deal, name: table.game.name });
  }

  /** No offer leads to a game that has ended since, nor undoes a loss once a later game is over. */
  private async checkLast(
    id: string | undefined,
    isOver: boolean,
    _version: number,
  ): Promise<void> {
    const saved = id && (await this.archive.saved(id));
    const isGood =
      isSavedGame(saved) &&
      !isUntouched(saved) &&
      canPlayOn(saved) &&
      !(isOver && isGivenUp(saved));
    if (id && !isGood && this.last.value === id) this.last.value = undefined;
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

function canPlayOn(game: Pick<Attempt, 'mode' | 'outcome'>): boolean {
  return game.outcome === 'open' || isGivenUp(game);
}
