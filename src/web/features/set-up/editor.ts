// Puts a draft on the table in the game's place, and keeps it as it changes.

import { batch, type Signal, signal } from '@preact/signals';
import { arrangementIn, type Draft, isSameLie } from '../../../formats/draft.ts';
import { type Fault, faultsOf } from '../../../formats/written/faults.ts';
import type { Game } from '../../../rules/game.ts';
import { type Attempt, startAttempt } from '../../../session/attempt.ts';
import * as words from '../../../text/compiled/set-up.ts';
import {
  discardDraft,
  pictureOf,
  readChangedDraft,
  saveDraft,
  type Work,
} from '../../state/drafts.ts';
import type { Services } from '../../state/services.ts';
import { correctCards, setUpAttempt } from '../../state/set-up-game.ts';
import { asCopyOf } from '../../state/tries.ts';
import { randomId } from '../../storage/ids.ts';
import { SETTING_UP, tabStorage } from '../../storage/web-storage.ts';
import { pointAt } from './draft.ts';
import { remove } from './edits.ts';

/** What a tab remembers of its editor, to open it again after a reload. */
export interface Remembered {
  /** The game that the editor lies over. */
  readonly over: string;
  readonly id: string;
  /** The draft, while it is not in the store. */
  readonly untouched?: Omit<Work, 'table'>;
}

export class Editor {
  readonly work: Signal<Work>;
  /** Play has been pressed in vain, so what is missing is told too. */
  readonly isChecked: Signal<boolean> = signal(false);
  private readonly services: Services;
  /** A first step that is none of the player's doing, so it is not worth keeping alone. */
  private readonly given: Draft | undefined;
  /** The draft as this tab last read or stored it. */
  private known: Draft;
  private isPlayed = false;

  constructor(services: Services, work: Work, isFresh: boolean) {
    this.given = isFresh ? work.steps[0] : undefined;
    this.services = services;
    this.work = signal(work);
    this.known = this.draft;
  }

  get game(): Game {
    return this.work.value.table.game;
  }

  get draft(): Draft {
    return this.work.value.steps.at(-1) as Draft;
  }

  get faults(): Fault[] {
    return [...faultsOf(this.game, arrangementIn(this.draft))];
  }

  open(): void {
    this.services.hints.dismiss();
    this.services.playback.close();
    this.show(this.work.value.steps);
  }

  /** A change to the cards is a step of undo, and a move of the cursor is not. */
  edit(change: (game: Game, draft: Draft) => Draft): void {
    const { draft } = this;
    const changed = change(this.game, draft);
    if (changed === draft) return;
    const next = changed.picked === draft.picked ? { ...changed, picked: undefined } : changed;
    const isStep = !isSameLie(next, draft);
    if (isStep) this.isChecked.value = false;
    // With no step of its own, a pick is not for Remove to take back.
    const kept = isStep ? next : { ...next, picked: undefined };
    this.show([...this.work.value.steps.slice(0, isStep ? undefined : -1), kept]);
  }

  /** Straight after a card was picked, wherever the cursor has gone since, it takes that card back. */
  remove(): void {
    if (this.isJustPicked) this.undo();
    else this.edit(remove);
  }

  get canRemove(): boolean {
    return this.isJustPicked || remove(this.game, this.draft) !== this.draft;
  }

  /** Follows other tabs while its bar is on screen. Gives the function to call when that goes. */
  followTabs(): () => void {
    const catchUp = (): void => void this.catchUp().catch(() => {});
    addEventListener('focus', catchUp);
    const stop = this.services.archive.news.subscribe(catchUp);
    return () => {
      removeEventListener('focus', catchUp);
      stop();
      if (!isSettingUp(this.services)) tabStorage.set(SETTING_UP);
    };
  }

  /** Takes up what another tab has made of this draft. */
  async catchUp(): Promise<void> {
    const work = this.work.value;
    const stored = await readChangedDraft(this.services.archive, work.id, this.known);
    if (stored && isSettingUp(this.services) && this.work.value === work) {
      this.lay(stored.steps);
      this.known = this.draft;
      this.remember();
    }
  }

  undo(): void {
    const { steps } = this.work.value;
    if (steps.length > 1) this.show(steps.slice(0, -1));
  }

  /** Starts the game, or corrects the one that it is of, or else goes to the first fault. */
  play(): void {
    const [fault] = this.faults;
    if (!fault && !this.draft.needsBase) {
      const { services } = this;
      const { table, of } = this.work.value;
      const arrangement = arrangementIn(this.draft);
      if (of === services.inPlay.attempt.id && correctCards(services, arrangement)) {
        services.playback.close();
        services.notices.tell(words.corrected);
      } else playSetUp(services, setUpAttempt(table, arrangement));
      this.isPlayed = true;
      this.keep();
      return;
    }
    const place = fault?.places.at(-1);
    if (place) this.edit((game, draft) => pointAt(game, draft, place));
    this.isChecked.value = true;
  }

  private get isJustPicked(): boolean {
    return this.draft.picked !== undefined && this.work.value.steps.length > 1;
  }

  private get isUntouched(): boolean {
    const { given, draft } = this;
    return given !== undefined && this.work.value.steps.length === 1 && isSameLie(draft, given);
  }

  private show(steps: readonly Draft[]): void {
    this.lay(steps);
    this.keep();
    this.remember();
  }

  private lay(steps: readonly Draft[]): void {
    const { playback, notices } = this.services;
    const { table } = this.work.value;
    const opening = pictureOf(steps.at(-1) as Draft);
    const session = { table, deal: 0, opening, turns: [], played: 0, undos: 0 };
    batch(() => {
      this.work.value = { ...this.work.value, steps };
      playback.showing.value = {
        kind: 'set-up',
        session,
        first: 0,
        change: { kind: 'resume' },
        isPlaying: false,
        past: { ...startAttempt('', session, 0), mode: 'practice' },
        title: words.settingUp,
        onLeave: this.isUntouched ? undefined : () => notices.tell(words.kept),
        pick: (spot) => this.edit((game, draft) => pointAt(game, draft, spot)),
        suggest: () => undefined,
      };
    });
  }

  /** Stores the draft. If that replaced work of another tab's, it is put back, and this draft gets a key of its own. */
  private keep(): void {
    const { archive, notices } = this.services;
    const { known, draft } = this;
    const { id } = this.work.value;
    const giveWay = (stored: Work | undefined): void => {
      if (!stored || isSameLie(stored.steps.at(-1) as Draft, draft)) return;
      saveDraft(archive, stored);
      this.work.value = { ...this.work.value, id: randomId() };
      this.keep();
      if (isSettingUp(this.services)) this.remember();
    };
    // The write does not wait for the read, since the page may be closed at any moment.
    readChangedDraft(archive, id, known).then(giveWay, (error) => notices.fail(error));
    this.known = draft;
    if (this.isPlayed || this.isUntouched) discardDraft(archive, id);
    else saveDraft(archive, this.work.value);
  }

  private remember(): void {
    const { inPlay } = this.services;
    const { table: _, ...work } = this.work.value;
    const untouched = this.isUntouched ? work : undefined;
    const remembered: Remembered = { over: inPlay.attempt.id, id: work.id, untouched };
    tabStorage.set(SETTING_UP, JSON.stringify(remembered));
  }
}

export function isSettingUp({ playback }: Services): boolean {
  return playback.showing.value?.kind === 'set-up';
}

/** Puts the game on the table, and offers what the player most likely came for. */
export function playSetUp(
  { playback, inPlay, switcher, notices, hints }: Services,
  attempt: Attempt,
): void {
  batch(() => {
    playback.close();
    switcher.resume(asCopyOf(inPlay.attempt, attempt));
    const wayBack = notices.message.value?.actions ?? [];
    const ask = { name: words.canItBeWon, act: () => hints.ask('winning'), isPrimary: true };
    notices.tell(words.onTheTable, ...wayBack, ask);
  });
}
