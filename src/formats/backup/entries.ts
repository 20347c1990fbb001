import * as v from 'valibot';
import { loadTable } from '../../games/tables.ts';
import { fault, faultAt, InputError, mustBe, readAt } from '../../input/error.ts';
import { type Fields, fold, isObject } from '../../input/typed.ts';
import * as words from '../../text/compiled/backups.ts';
import * as saveWords from '../../text/compiled/saves.ts';
import { LANGUAGES } from '../../text/languages.ts';
import type { Message, Words } from '../../text/message.ts';
import { parseDraft, type SavedDraft } from '../draft.ts';
import { type OwnMistake, PROGRESS_KEY } from '../puzzle-progress.ts';
import { COUNT, DRAFT_PREFIX, SAVE_FORMAT, type SavedGame, TIME, WORD } from '../saved-game.ts';
import { DEALT, type Dealt, parseSettings } from '../settings.ts';
import { fieldsOf, findField, flagOrWord, readEntries, readField } from './fields.ts';
import {
  BACKUP_FORMAT,
  BACKUP_NAME,
  type Backup,
  type Damaged,
  MAX_GAME_MOVES,
  MAX_KEYS,
} from './format.ts';
import { GameChecker } from './game-checker.ts';
import { supersedes } from './precedence.ts';

const DEFAULT_SETTINGS = parseSettings({});
const SETTING_NAMES = new Map(Object.keys(DEFAULT_SETTINGS).map((name) => [fold(name), name]));

/** Gathers a backup from the entries of its file. */
export class Entries implements Backup {
  exportedAt = 0;
  dealt: Dealt | undefined;
  language: string | undefined;
  readonly puzzles: { solved: number[]; mistakes: OwnMistake[] } = { solved: [], mistakes: [] };
  readonly drafts: SavedDraft[] = [];
  readonly games = new Map<string, SavedGame>();
  readonly settings = new Map<string, unknown>();
  readonly state = new Map<string, unknown>();
  readonly damaged: Damaged[] = [];
  hasHeading = false;
  private readonly checkers = new Map<string, GameChecker>();
  /** The mistakes of the entry that is being read. */
  private readonly unchecked: unknown[] = [];

  /** Throws InputError if the whole file must be refused. A faulty game or mistake is only set aside. */
  async add(value: unknown, place: Message): Promise<void> {
    const entry = fieldsOf(value, words.anEntry);
    const game = this.hasHeading ? findField(entry, 'game') : undefined;
    if (game !== undefined) {
      return this.check(game, place, (checker, fields) => {
        const saved = checker.check(fields);
        const earlier = this.games.get(saved.id);
        if (!earlier || supersedes(saved, earlier)) this.games.set(saved.id, saved);
      });
    }
    readAt(place, () => this.addOther(entry));
    if (findField(entry, 'state')) await this.takeDrafts(place);
    for (const [index, mistake] of this.unchecked.splice(0).entries()) {
      await this.check(mistake, words.mistakeIn({ place, number: index + 1 }), (checker, fields) =>
        this.puzzles.mistakes.push(checker.checkMistake(fields)),
      );
    }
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

  private setAside(value: unknown, place: Message, cause: Words): void {
    this.damaged.push({ value, reason: faultAt(place, cause).message, at: Date.now() });
  }

  private async check(
    value: unknown,
    place: Message,
    keep: (checker: GameChecker, fields: Fields) => void,
  ): Promise<void> {
    readAt(place, () => refuseOutOfReach(value));
    try {
      const fields = fieldsOf(value, words.aGame);
      keep(await this.checkerOf(readField(fields, 'game', WORD)), fields);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.setAside(value, place, error.message);
    }
  }

  private addOther(entry: Fields): void {
    const has = (name: string): boolean => findField(entry, name) !== undefined;
    const inner = (name: string): Fields => fieldsOf(findField(entry, name), `"${name}"`);
    if (has('backup') || !this.hasHeading) this.addHeading(entry);
    else if (has('settings')) this.addSettings(inner('settings'));
    else if (has('state')) this.addState(inner('state'));
    else if (has('damaged')) this.addDamaged(entry);
    else throw fault(words.strangeEntry);
    if (Math.max(this.settings.size, this.state.size + this.drafts.length) > MAX_KEYS) {
      throw fault(words.tooManyNames({ most: MAX_KEYS }));
    }
  }

  private addHeading(entry: Fields): void {
    const name = findField(entry, 'backup');
    if (typeof name !== 'string' || fold(name) !== BACKUP_NAME) throw fault(words.notABackup);
    const format = readField(entry, 'format', v.pipe(COUNT, v.minValue(1)));
    if (format > BACKUP_FORMAT) throw fault(words.newer);
    this.exportedAt = Math.max(this.exportedAt, readField(entry, 'exportedAt', TIME));
    this.hasHeading = true;
  }

  /** A setting that this release does not know is kept, as it would be in the store. */
  private addSettings(settings: Fields): void {
    for (const [written, value] of Object.entries(settings)) {
      if (fold(written) === 'language') {
        this.language = LANGUAGES.find(
          ({ id }) => typeof value === 'string' && id === fold(value),
        )?.id;
        continue;
      }
      const name = SETTING_NAMES.get(fold(written));
      const isTyped = name !== undefined && typeof value === 'string';
      this.settings.set(name ?? written, isTyped ? flagOrWord(value) : value);
    }
  }

  private addState(state: Fields): void {
    for (const [name, value] of Object.entries(state)) {
      if (fold(name) === 'dealt') this.dealt = readDealt(value);
      else if (fold(name) === PROGRESS_KEY) this.addPuzzles(value);
      else this.state.set(fold(name), typeof value === 'string' ? fold(value) : value);
    }
  }

  /** Files that were joined have several lists, which add up. */
  private addPuzzles(value: unknown): void {
    const list = v.array(v.unknown());
    const { solved, mistakes } = readEntries(fieldsOf(value, '"puzzles"'), {
      solved: list,
      mistakes: list,
    });
    for (const deal of solved)
      this.puzzles.solved.push(readField({ solved: deal }, 'solved', COUNT));
    for (const mistake of mistakes) this.unchecked.push(mistake);
  }

  private addDamaged(entry: Fields): void {
    const {
      damaged: value,
      reason,
      at,
    } = readEntries(entry, { damaged: v.unknown(), reason: v.unknown(), at: TIME });
    if (typeof reason !== 'string')
      throw mustBe('"reason"', words.aValue({ type: 'string' }), reason);
    this.damaged.push({ value, reason, at });
  }

  private async checkerOf(name: string): Promise<GameChecker> {
    const checker = this.checkers.get(name) ?? new GameChecker((await loadTable(name)).game);
    this.checkers.set(name, checker);
    return checker;
  }
}

/** Throws InputError. */
export function readDealt(value: unknown): Dealt {
  const { seed, counts } = readEntries(fieldsOf(value, '"dealt"'), {
    ...DEALT.entries,
    counts: v.unknown(),
  });
  const fields = fieldsOf(counts, '"counts"');
  const read = Object.keys(fields).map((name) => [fold(name), readField(fields, name, COUNT)]);
  return { seed, counts: Object.fromEntries(read) };
}

/** A game from a later release, or past the limit, is not damaged, so it is not set aside. */
function refuseOutOfReach(game: unknown): void {
  if (!isObject(game)) return;
  const format = findField(game, 'format');
  if (typeof format !== 'object' && Number(format) > SAVE_FORMAT) throw fault(words.newer);
  const turns = ['turns', 'moves', 'better'].flatMap((name) => findField(game, name) ?? []);
  const moves = turns.reduce<number>(
    (sum, turn) => sum + (Array.isArray(turn) ? turn.length : 1),
    0,
  );
  if (moves > MAX_GAME_MOVES) throw fault(words.tooManyMoves({ most: MAX_GAME_MOVES }));
}
