import * as v from 'valibot';
import { fault, faultAt, InputError, readAt } from '../../input/error.ts';
import { parseShape } from '../../input/shape.ts';
import { type Fields, fold, isObject } from '../../input/typed.ts';
import * as words from '../../text/compiled/backups.ts';
import * as saveWords from '../../text/compiled/saves.ts';
import { LANGUAGES } from '../../text/languages.ts';
import type { Message, Words } from '../../text/message.ts';
import { parseDraft, type SavedDraft } from '../draft.ts';
import { MAX_MOVES } from '../limits.ts';
import { type OwnMistake, PROGRESS_KEY, PUZZLE_TRY, type PuzzleTry } from '../puzzle-progress.ts';
import { COUNT, DRAFT_PREFIX, SAVE_FORMAT, type SavedGame, TIME } from '../saved-game.ts';
import { DEALT, type Dealt, parseSettings } from '../settings.ts';
import { findField, flagOrWord, readTyped } from './fields.ts';
import { BACKUP_FORMAT, BACKUP_NAME, type Damaged, MAX_KEYS } from './format.ts';
import { checkGame, checkMistake } from './games.ts';
import { supersedes } from './precedence.ts';

const FORMAT = v.object({ format: v.pipe(COUNT, v.minValue(1)) });
const HEADING = v.object({ exportedAt: TIME });
const FIELDS = v.custom<Fields>(isObject);
const PUZZLES = v.object({
  solved: v.array(COUNT),
  tries: v.optional(v.array(PUZZLE_TRY)),
  mistakes: v.array(v.unknown()),
});
/** Nothing in it is tidied, its reason included. */
const DAMAGED = v.object({
  damaged: v.unknown(),
  reason: v.pipe(v.unknown(), v.string()),
  at: TIME,
});

const SETTING_NAMES = new Map(Object.keys(parseSettings({})).map((name) => [fold(name), name]));

/** What a file holds, gathered and checked an entry at a time. */
export class Backup {
  exportedAt = 0;
  hasHeading = false;
  /** By id. Each has been replayed through the rules. */
  readonly games = new Map<string, SavedGame>();
  readonly settings = new Map<string, unknown>();
  /** Written among the settings, though the page keeps it apart from them. */
  language: string | undefined;
  dealt: Dealt | undefined;
  /** Each mistake has been replayed too, and may be listed twice. */
  readonly puzzles: { solved: number[]; tries: PuzzleTry[]; mistakes: OwnMistake[] } = {
    solved: [],
    tries: [],
    mistakes: [],
  };
  readonly drafts: SavedDraft[] = [];
  /** The rest of the `state` store, such as which game is on each table. */
  readonly state = new Map<string, unknown>();
  /** Those that had been set aside, and the games and mistakes in which checking found a fault. */
  readonly damaged: Damaged[] = [];

  /** Throws InputError if the whole file must be refused. A faulty game or mistake is only set aside. */
  async add(entry: Fields, place: Message): Promise<void> {
    const has = (name: string): boolean => findField(entry, name) !== undefined;
    const inner = (name: string): Fields => parseShape(FIELDS, findField(entry, name), `"${name}"`);
    readAt(place, () => {
      if (has('game') && this.hasHeading) this.addGame(findField(entry, 'game'), place);
      else if (has('backup') || !this.hasHeading) this.addHeading(entry);
      else if (has('settings')) this.addSettings(inner('settings'));
      else if (has('state')) this.addState(inner('state'), place);
      else if (has('damaged')) this.addDamaged(entry);
      else throw fault(words.strangeEntry);
      if (Math.max(this.settings.size, this.state.size + this.drafts.length) > MAX_KEYS)
        throw fault(words.tooManyNames({ most: MAX_KEYS }));
    });
    if (has('state')) await this.takeDrafts(place);
  }

  private addHeading(entry: Fields): void {
    const name = findField(entry, 'backup');
    if (typeof name !== 'string' || fold(name) !== BACKUP_NAME) throw fault(words.notABackup);
    if (readTyped(FORMAT, entry, '').format > BACKUP_FORMAT) throw fault(words.newer);
    this.exportedAt = Math.max(this.exportedAt, readTyped(HEADING, entry, '').exportedAt);
    this.hasHeading = true;
  }

  private addGame(value: unknown, place: Message): void {
    const saved = this.checked(value, place, checkGame);
    const earlier = saved && this.games.get(saved.id);
    if (saved && (!earlier || supersedes(saved, earlier))) this.games.set(saved.id, saved);
  }

  /** A setting that this release does not know is kept, as it would be in the store. */
  private addSettings(settings: Fields): void {
    for (const [written, value] of Object.entries(settings)) {
      const name = SETTING_NAMES.get(fold(written));
      const word = typeof value === 'string' ? flagOrWord(value) : value;
      if (fold(written) === 'language') this.language = LANGUAGES.find(({ id }) => id === word)?.id;
      else this.settings.set(name ?? written, name ? word : value);
    }
  }

  private addState(state: Fields, place: Message): void {
    for (const [name, value] of Object.entries(state)) {
      if (fold(name) === 'dealt') this.dealt = readTyped(DEALT, value, '"dealt"');
      else if (fold(name) === PROGRESS_KEY) this.addPuzzles(value, place);
      else this.state.set(fold(name), typeof value === 'string' ? fold(value) : value);
    }
  }

  /** Files that were joined have several lists, which add up. */
  private addPuzzles(value: unknown, place: Message): void {
    const { solved, tries = [], mistakes } = readTyped(PUZZLES, value, '"puzzles"');
    for (const deal of solved) this.puzzles.solved.push(deal);
    for (const each of tries) this.puzzles.tries.push(each);
    for (const [index, written] of mistakes.entries()) {
      const mistake = this.checked(
        written,
        words.mistakeIn({ place, number: index + 1 }),
        checkMistake,
      );
      if (mistake) this.puzzles.mistakes.push(mistake);
    }
  }

  private addDamaged(entry: Fields): void {
    const { damaged: value, reason, at } = readTyped(DAMAGED, entry, '');
    this.damaged.push({ value, reason, at });
  }

  private async takeDrafts(place: Message): Promise<void> {
    for (const [key, value] of this.state) {
      if (!key.startsWith(DRAFT_PREFIX)) continue;
      this.state.delete(key);
      const { table, ...saved } = (await parseDraft(value)) ?? {};
      if (table) this.drafts.push(saved as SavedDraft);
      else if (value !== null) this.setAside(value, place, saveWords.damaged);
    }
  }

  /** Undefined if it has been set aside. */
  private checked<T>(value: unknown, place: Message, check: (value: unknown) => T): T | undefined {
    if (isObject(value)) refuseOutOfReach(value);
    try {
      return check(value);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.setAside(value, place, error.message);
      return undefined;
    }
  }

  private setAside(value: unknown, place: Message, cause: Words): void {
    this.damaged.push({ value, reason: faultAt(place, cause).message, at: Date.now() });
  }
}

/** A game from a later release, or past the limit, is not damaged, so it is not set aside. */
function refuseOutOfReach(game: Fields): void {
  const format = findField(game, 'format');
  if (typeof format !== 'object' && Number(format) > SAVE_FORMAT) throw fault(words.newer);
  const moves = ['turns', 'moves', 'better'].flatMap((name) => findField(game, name) ?? []).flat();
  if (moves.length > MAX_MOVES) throw fault(words.tooManyMoves({ most: MAX_MOVES }));
}
