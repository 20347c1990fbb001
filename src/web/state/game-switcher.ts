import { batch, computed, effect, type Signal, signal } from '@preact/signals';
import { isSavedGame, isUntouched } from '../../formats/saved-game.ts';
import {
  type Attempt,
  canPlayOn,
  endAttempt,
  isBegun,
  isGivenUp,
  isInPlay,
  withSession,
} from '../../session/attempt.ts';
import * as common from '../../text/compiled/common.ts';
import * as words from '../../text/compiled/notices.ts';
import type { Words } from '../../text/message.ts';
import { showAddress } from './address.ts';
import type { GameInPlay, GameParts } from './game-in-play.ts';
import { type Opening, openAddress, rememberRecent } from './opening.ts';
import { anotherTry } from './tries.ts';

type Parts = GameParts & { readonly inPlay: GameInPlay };

/** How a game takes the table. */
interface Arrival {
  /** The game that was there is given up, where it would otherwise wait in Your games. */
  readonly givesUp?: boolean;
  /** Its cards are seen being dealt. By default they are if it has no moves. */
  readonly isNew?: boolean;
  /** The page's address names its deal. */
  readonly isNumbered?: boolean;
}

/** Puts another game on the table, and never loses the one that was there. */
export class GameSwitcher {
  /**
   * The id of the game that was on the table before this one, while it can be played on. A deal
   * that was only looked at is passed over. Every other unfinished game is in Your games.
   */
  readonly last: Signal<string | undefined> = signal();

  private readonly parts: Parts;
  private latestRequest: unknown;

  constructor(parts: Parts, opening: Opening) {
    const { archive, notices, inPlay } = parts;
    this.parts = parts;
    this.open(opening);
    const isOver = computed(() => inPlay.current.value.outcome !== 'open');
    effect(() => {
      const last = this.last.value;
      if (last) void this.checkLast(last, isOver.value, archive.version.value);
      else if (notices.message.value?.leadsBack) notices.clear();
    });
    effect(() => {
      const current = inPlay.current.value;
      const isOwn = isBegun(current) && current.id !== inPlay.visitor;
      rememberRecent(isOwn ? current.id : undefined, this.last.value);
    });
  }

  /** Drops a request that is still being loaded. */
  cancel(): void {
    const { notices } = this.parts;
    if (this.latestRequest && notices.message.value?.isPassing) notices.clear();
    this.latestRequest = undefined;
  }

  restart(): void {
    const { attempt, isStaked } = this.parts.inPlay;
    if (isStaked.value) return;
    const isNumbered = new URLSearchParams(location.search).has('deal');
    this.replace(anotherTry(attempt), { givesUp: true, isNumbered });
    const { mode, session, isRepeat, sawSolution } = attempt;
    const startsToCount = mode === 'practice' && !session.setUp && !isRepeat && !sawSolution;
    if (isInPlay(attempt)) this.offerWayBack(words.restarted);
    if (startsToCount) this.parts.notices.add(words.countsNow);
  }

  /** Puts any game on the table, and keeps the one that was there. */
  resume(attempt: Attempt): void {
    if (attempt.id !== this.parts.inPlay.attempt.id) this.replace(attempt);
  }

  /** Returns to a stored game. If it was given up, it is open again. */
  returnTo(id: string | undefined): Promise<void> {
    const { archive, inPlay, notices } = this.parts;
    return this.request(archive.attempt(id), (kept) => {
      if (!kept) return;
      this.resume(kept);
      if (isGivenUp(kept)) inPlay.amend(withSession(kept, kept.session, Date.now()));
      notices.clear();
    });
  }

  goBack(): Promise<void> {
    return this.returnTo(this.last.value);
  }

  /** Says what became of the last game, if there is one, beside Go back. */
  offerWayBack(text: Words): void {
    const actions = [{ name: common.goBack, act: () => this.goBack() }];
    if (this.last.value) this.parts.notices.message.value = { text, actions, leadsBack: true };
  }

  /** Goes to what the page's address asks for. */
  openAddress(): Promise<void> {
    const opening = openAddress(this.parts.archive, location, this.parts.preferences.value);
    return this.request(opening, (found) => this.open(found));
  }

  open({ attempt, isNew, isNumbered, isShared, displaced, last, kept, notes }: Opening): void {
    const isSpare = displaced && !isShared && displaced.id !== attempt.id && !isBegun(displaced);
    if (isSpare) this.parts.archive.save(displaced, displaced, true);
    if (isShared) this.parts.inPlay.visitor = attempt.id;
    if (last) this.last.value = last;
    this.replace(attempt, { isNew, isNumbered });
    if (kept) this.offerWayBack(this.keptText(kept));
    for (const note of [...new Set(notes)].reverse()) this.parts.notices.add(note);
  }

  replace(next: Attempt, arrival: Arrival = {}): void {
    const { givesUp, isNew = next.session.turns.length === 0, isNumbered } = arrival;
    const { archive, inPlay } = this.parts;
    const { attempt } = inPlay;
    const isSameGame = attempt.session.table === next.session.table;
    const isLeft = attempt.id !== next.id && attempt.id !== inPlay.visitor;
    const left = givesUp ? endAttempt(attempt, Date.now()) : attempt;
    if (next.id !== inPlay.visitor) inPlay.visitor = undefined;
    this.latestRequest = undefined;

    batch(() => {
      // Another game's deal stays on that game's table, touched or not.
      if (isLeft) archive.save(attempt, left, isSameGame && !inPlay.visitor);
      inPlay.save(next, next);
      inPlay.show(next, { kind: isNew ? 'deal' : 'resume' });
      if (!inPlay.visitor) showAddress(next.session, isNumbered);

      if (isLeft && isBegun(left)) this.last.value = canPlayOn(left) ? left.id : undefined;
      else if (this.last.value === next.id) this.last.value = undefined;
      if (isLeft && isSameGame && isInPlay(left)) this.offerWayBack(this.keptText(left));
    });
  }

  private keptText({ day, mode, session: { table, deal } }: Attempt): Words {
    const place = table === this.parts.inPlay.session.table ? 'same' : 'other';
    const which = mode === 'casino' || day ? mode : deal ? place : 'set';
    return words.kept({ which, deal, name: table.game.name });
  }

  /** No offer leads to a game that has ended since, nor undoes a loss once a later game is over. */
  private async checkLast(id: string, isOver: boolean, _version: number): Promise<void> {
    const saved = await this.parts.archive.saved(id);
    const isLive = isSavedGame(saved) && !isUntouched(saved) && canPlayOn(saved);
    const isGood = isLive && !(isOver && isGivenUp(saved));
    if (!isGood && this.last.value === id) this.last.value = undefined;
  }

  /** Acts on what takes a moment to load, unless the player has chosen something else by then. */
  request<T>(loading: Promise<T>, act: (loaded: T) => void): Promise<void> {
    this.latestRequest = loading;
    return loading.then(
      (loaded) => (this.latestRequest === loading ? batch(() => act(loaded)) : undefined),
      (error) => this.parts.notices.fail(error),
    );
  }
}
