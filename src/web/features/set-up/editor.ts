// Puts a draft on the table in the game's place, and keeps it as it changes.

import { batch, type Signal, signal } from '@preact/signals';
import { arrangementIn, type Draft, isSameLie } from '../../../formats/draft.ts';
import { type Fault, faultsOf } from '../../../formats/written/faults.ts';
import type { Game } from '../../../rules/game.ts';
import { type Attempt, startAttempt } from '../../../session/attempt.ts';
import * as words from '../../../text/compiled/set-up.ts';
import { discardDraft, pictureOf, readDraft, saveDraft, type Work } from '../../state/drafts.ts';
import { correctCards } from '../../state/naming.ts';
import { rememberOwnGame, SETTING_UP } from '../../state/own-game.ts';
import type { Services } from '../../state/services.ts';
import { setUpAttempt } from '../../state/set-up-game.ts';
import { asCopyOf } from '../../state/tries.ts';
import { pointAt } from './draft.ts';
import { remove } from './edits.ts';

type Parts = Omit<Services, 'open'>;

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
  private readonly parts: Parts;
  /** The first step is none of the player's doing, so it is not worth keeping alone. */
  private readonly isFresh: boolean;

  constructor(parts: Parts, work: Work, isFresh: boolean) {
    this.isFresh = isFresh;
    this.parts = parts;
    this.work = signal(work);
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
    this.parts.hints.dismiss();
    this.parts.playback.close();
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

  /** Takes up what another tab has made of this draft. */
  async catchUp(): Promise<void> {
    const work = this.work.value;
    const stored = await readDraft(this.parts.archive, work.id);
    if (
      stored &&
      this.parts.playback.showing.value?.kind === 'set-up' &&
      this.work.value === work &&
      !isSameLie(stored.steps.at(-1) as Draft, this.draft)
    )
      this.show(stored.steps);
  }

  undo(): void {
    const { steps } = this.work.value;
    if (steps.length > 1) this.show(steps.slice(0, -1));
  }

  /** Starts the game, or corrects the one that it is of, or else goes to the first fault. */
  play(): void {
    const [fault] = this.faults;
    if (!fault && !this.draft.needsBase) {
      const { parts } = this;
      const { id, table, of } = this.work.value;
      const arrangement = arrangementIn(this.draft);
      if (of === parts.inPlay.attempt.id && correctCards(parts, arrangement)) {
        parts.playback.close();
        parts.notices.tell(words.corrected);
      } else playSetUp(parts, setUpAttempt(table, arrangement));
      discardDraft(parts.archive, id);
      return;
    }
    const place = fault?.places.at(-1);
    if (place)
      this.edit((game, draft) =>
        pointAt(game, draft.isDeal ? draft : { ...draft, cursor: place }, place),
      );
    this.isChecked.value = true;
  }

  private get isJustPicked(): boolean {
    return this.draft.picked !== undefined && this.work.value.steps.length > 1;
  }

  private show(steps: readonly Draft[]): void {
    const { playback, archive, inPlay, notices } = this.parts;
    const { table, ...work } = { ...this.work.value, steps };
    const untouched = this.isFresh && steps.length === 1 ? work : undefined;
    const opening = pictureOf(steps.at(-1) as Draft);
    const session = { table, deal: 0, opening, turns: [], played: 0, undos: 0 };
    batch(() => {
      this.work.value = { table, ...work };
      playback.showing.value = {
        kind: 'set-up',
        session,
        first: 0,
        change: { kind: 'resume' },
        isPlaying: false,
        past: { ...startAttempt('', session, 0), mode: 'practice' },
        title: words.settingUp,
        onLeave: untouched ? undefined : () => notices.tell(words.kept),
        pick: (spot) => this.edit((game, draft) => pointAt(game, draft, spot)),
        suggest: () => undefined,
      };
    });
    if (untouched) discardDraft(archive, work.id);
    else saveDraft(archive, this.work.value);
    const remembered: Remembered = { over: inPlay.attempt.id, id: work.id, untouched };
    rememberOwnGame(SETTING_UP, JSON.stringify(remembered));
  }
}

/** Puts the game on the table, and offers what the player most likely came for. */
export function playSetUp(
  { playback, inPlay, switcher, notices, hints }: Parts,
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
