// Puts a draft on the table in the game's place, and keeps it as it changes.

import { batch, type Signal, signal } from '@preact/signals';
import { DECK } from '../../../cards/card.ts';
import { cardOf } from '../../../formats/written/arrangement.ts';
import { type Fault, faultsOf } from '../../../formats/written/faults.ts';
import type { Game } from '../../../rules/game.ts';
import type { Position } from '../../../rules/position.ts';
import { type Attempt, startAttempt } from '../../../session/attempt.ts';
import * as words from '../../../text/compiled/set-up.ts';
import { rememberOwnGame, SETTING_UP } from '../../state/own-game.ts';
import type { Services } from '../../state/services.ts';
import { setUpAttempt } from '../../state/set-up-game.ts';
import { arrangementIn, type Draft, pointAt } from './draft.ts';
import { storeWork, type Work } from './stored-drafts.ts';

type Parts = Omit<Services, 'open'>;

/** Stands on the table for a card that has no name yet. */
const BLANK = { ...DECK[0], isUnknown: true };

export class Editor {
  readonly work: Signal<Work>;
  /** Play has been pressed in vain, so what is missing is told too. */
  readonly isChecked: Signal<boolean> = signal(false);
  private readonly parts: Parts;

  constructor(parts: Parts, work: Work) {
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
    const next = change(this.game, draft);
    if (next === draft) return;
    const isStep = JSON.stringify(arrangementIn(next)) !== JSON.stringify(arrangementIn(draft));
    if (isStep) this.isChecked.value = false;
    this.show([...this.work.value.steps.slice(0, isStep ? undefined : -1), next]);
  }

  undo(): void {
    const { steps } = this.work.value;
    if (steps.length > 1) this.show(steps.slice(0, -1));
  }

  /** Starts the game, or else goes to the first fault. */
  play(): void {
    const [fault] = this.faults;
    if (!fault && !this.draft.needsBase) {
      playSetUp(this.parts, setUpAttempt(this.work.value.table, arrangementIn(this.draft)));
      return;
    }
    const place = fault?.places.at(-1);
    if (place) this.edit((game, draft) => pointAt(game, { ...draft, cursor: place }, place));
    this.isChecked.value = true;
  }

  private show(steps: readonly Draft[]): void {
    const { playback, archive } = this.parts;
    const { table } = this.work.value;
    const { cursor: _, isDeal: __, needsBase: ___, piles, ...counters } = steps.at(-1) as Draft;
    // Every card that has a name is shown, so that it can be checked.
    const shown = Object.entries(piles).map(([pile, { cards }]) => [
      pile,
      { cards: cards.map((id) => (id === null ? BLANK : cardOf(id))), faceDown: 0 },
    ]);
    const opening: Position = { ...counters, piles: Object.fromEntries(shown) };
    const session = { table, deal: 0, opening, turns: [], played: 0, undos: 0 };
    batch(() => {
      this.work.value = { table, steps };
      playback.showing.value = {
        kind: 'set-up',
        session,
        first: 0,
        change: { kind: 'resume' },
        isPlaying: false,
        past: { ...startAttempt('', session, 0), mode: 'practice' },
        title: words.settingUp,
        pick: (spot) => this.edit((game, draft) => pointAt(game, draft, spot)),
        suggest: () => undefined,
      };
    });
    storeWork(archive, this.work.value);
    rememberOwnGame(SETTING_UP, location.href);
  }
}

/** Puts the game on the table, and offers what the player most likely came for. */
export function playSetUp({ playback, switcher, notices, hints }: Parts, attempt: Attempt): void {
  batch(() => {
    playback.close();
    switcher.resume(attempt);
    const wayBack = notices.message.value?.actions ?? [];
    const ask = { name: words.canItBeWon, act: () => hints.ask('winning'), isPrimary: true };
    notices.tell(words.onTheTable, ...wayBack, ask);
  });
}
