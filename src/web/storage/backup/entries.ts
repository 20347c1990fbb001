import { InputError, isObject, readAt } from '../../../cards/input-error.ts';
import { loadTable } from '../../../games/tables.ts';
import { SAVE_FORMAT, type SavedGame } from '../../../play/saved-game.ts';
import type { Dealt } from '../../state/dealer.ts';
import { parseSettings } from '../../state/settings.ts';
import type { Damaged } from '../database.ts';
import { Fields, flagOf, fold } from './fields.ts';
import { BACKUP_FORMAT, BACKUP_NAME, type Backup, MAX_GAME_MOVES, MAX_KEYS } from './format.ts';
import { GameChecker } from './game-checker.ts';
import { supersedes } from './precedence.ts';

const NEWER = 'it was made by a newer version of the game. Update this one, then try again';
export const NOT_A_BACKUP = 'this is not a Canfield backup';

const DEFAULT_SETTINGS = parseSettings({});
const SETTING_NAMES = new Map(Object.keys(DEFAULT_SETTINGS).map((name) => [fold(name), name]));

/** Gathers a backup from the entries of its file. */
export class Entries implements Backup {
  exportedAt = 0;
  dealt: Dealt | undefined;
  readonly games = new Map<string, SavedGame>();
  readonly settings = new Map<string, unknown>();
  readonly state = new Map<string, unknown>();
  readonly damaged: Damaged[] = [];
  hasHeading = false;
  private readonly checkers = new Map<string, GameChecker>();

  /** Throws InputError if the whole file must be refused. A faulty game is only set aside. */
  async add(value: unknown, place: string): Promise<void> {
    const entry = new Fields(value, 'an entry');
    const game = this.hasHeading ? entry.find('game') : undefined;
    if (game === undefined) return readAt(place, () => this.addOther(entry));

    readAt(place, () => refuseOutOfReach(game));
    try {
      const fields = new Fields(game, 'a game');
      const saved = (await this.checkerOf(fields.word('game'))).check(fields);
      const twin = this.games.get(saved.id);
      if (!twin || supersedes(saved, twin)) this.games.set(saved.id, saved);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.damaged.push({ value: game, reason: `${place}: ${error.message}`, at: Date.now() });
    }
  }

  private addOther(entry: Fields): void {
    const has = (name: string): boolean => entry.find(name) !== undefined;
    if (has('backup') || !this.hasHeading) this.addHeading(entry);
    else if (has('settings')) this.addSettings(new Fields(entry.get('settings'), '"settings"'));
    else if (has('state')) this.addState(new Fields(entry.get('state'), '"state"'));
    else if (has('damaged')) this.addDamaged(entry);
    else throw new InputError('expected an entry with "game", "settings", "state" or "damaged"');
    if (Math.max(this.settings.size, this.state.size) > MAX_KEYS) {
      throw new InputError(`there are over ${MAX_KEYS.toLocaleString('en')} names in it`);
    }
  }

  private addHeading(entry: Fields): void {
    const name = entry.find('backup');
    if (typeof name !== 'string' || fold(name) !== BACKUP_NAME) throw new InputError(NOT_A_BACKUP);
    const format = entry.count('format');
    if (format > BACKUP_FORMAT) throw new InputError(NEWER);
    if (format < 1) throw entry.fault('format', 'at least 1');
    this.exportedAt = Math.max(this.exportedAt, entry.time('exportedAt'));
    this.hasHeading = true;
  }

  /** A value that this release does not know is kept, as it would be in the store. */
  private addSettings(settings: Fields): void {
    for (const written of settings.names) {
      const name = SETTING_NAMES.get(fold(written));
      const value = settings.get(written);
      const isTyped = name !== undefined && typeof value === 'string';
      this.settings.set(name ?? written, isTyped ? (flagOf(value) ?? fold(value)) : value);
    }
  }

  private addState(state: Fields): void {
    for (const name of state.names) {
      const value = state.get(name);
      if (fold(name) === 'dealt') this.dealt = readDealt(value);
      else this.state.set(fold(name), typeof value === 'string' ? fold(value) : value);
    }
  }

  private addDamaged(entry: Fields): void {
    const reason = entry.get('reason');
    if (typeof reason !== 'string') throw entry.fault('reason', 'text');
    this.damaged.push({ value: entry.get('damaged'), reason, at: entry.time('at') });
  }

  private async checkerOf(name: string): Promise<GameChecker> {
    const checker = this.checkers.get(name) ?? new GameChecker((await loadTable(name)).game);
    this.checkers.set(name, checker);
    return checker;
  }
}

/** Throws InputError. */
export function readDealt(value: unknown): Dealt {
  const dealt = new Fields(value, '"dealt"');
  const counts = new Fields(dealt.get('counts'), '"counts"');
  return {
    seed: dealt.count('seed', 2 ** 32 - 1),
    counts: Object.fromEntries(counts.names.map((name) => [fold(name), counts.count(name)])),
  };
}

/** A game from a later release, or past the limit, is not damaged, so it is not set aside. */
function refuseOutOfReach(game: unknown): void {
  if (!isObject(game)) return;
  const fields = new Fields(game, 'a game');
  const [format, turns] = [fields.find('format'), fields.find('turns')];
  if (typeof format !== 'object' && Number(format) > SAVE_FORMAT) throw new InputError(NEWER);
  if (!Array.isArray(turns)) return;
  const moves = turns.reduce((sum, turn) => sum + (Array.isArray(turn) ? turn.length : 1), 0);
  if (moves > MAX_GAME_MOVES) {
    throw new InputError(`the game has more than ${MAX_GAME_MOVES.toLocaleString('en')} moves`);
  }
}
