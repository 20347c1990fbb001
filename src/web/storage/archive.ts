import { type Signal, signal } from '@preact/signals';
import {
  isFromNewerRelease,
  isSaveBegun,
  isSavedGame,
  makeSavedGame,
  parseSavedGame,
  progressOf,
  resultOf,
  type SavedGame,
} from '../../formats/saved-game.ts';
import { importTable } from '../../games/manifest.ts';
import { fault, InputError } from '../../input/error.ts';
import { isObject } from '../../input/typed.ts';
import type { Attempt, Mode } from '../../session/attempt.ts';
import type { Result } from '../../stats/result.ts';
import * as words from '../../text/compiled/saves.ts';
import {
  type Batch,
  EMPTY_BATCH,
  joinBatches,
  playedOnly,
  type Written,
  writeBatch,
} from './batch.ts';
import { Connection, type Database, entriesOf } from './database.ts';
import { randomId } from './ids.ts';
import { findJournals, type Journal, leaveJournal, recover, removeJournals } from './journal.ts';
import { oldestFirst, readResults, readWithoutEnding, setAside } from './results.ts';

/** Why nothing is being saved. */
export type Trouble = 'blocked' | 'full' | 'newer';

/** All that the player has stored. Reads see every change, even one that the browser refused to keep. */
export class Archive {
  /** Changes whenever the results do. */
  readonly version: Signal<number> = signal(0);
  /** Changes whenever anything was stored from elsewhere. */
  readonly news: Signal<number> = signal(0);
  readonly trouble: Signal<Trouble | undefined> = signal();
  /** Hears that the store was changed from elsewhere, and of the games in which this tab's change lost. */
  onNews: (overtaken: readonly string[]) => void = () => {};

  /** Hears that a store which was too slow to wait for has opened. */
  onLate: () => void = () => {};
  /** Resolves when a write would hold nothing up. */
  lull: () => Promise<void> | undefined = () => undefined;

  private readonly connection = new Connection(() => {
    this.write({});
    void this.flushed().then(() => this.onLate());
  });
  private readonly tab = randomId();
  /** Without one, a tab catches up when it is next looked at. */
  private readonly otherTabs = globalThis.BroadcastChannel && new BroadcastChannel('canfield');
  /** One batch is written at a time. One that fails waits again, and goes with the next change. */
  private writing = EMPTY_BATCH;
  private waiting = EMPTY_BATCH;
  private queue: Promise<void> = Promise.resolve();
  private hasJournal = false;
  /** Earlier pages' journals, to be removed once their changes are safe elsewhere. */
  private adopted: readonly Journal[] = [];
  /** The store could not be read as the page started, and has not been reached since. */
  private isBlind = false;

  static async open(): Promise<Archive> {
    const archive = new Archive();
    if (archive.otherTabs)
      archive.otherTabs.onmessage = ({ data }): void => archive.hear(data === true);
    await archive.connection.open().catch((error) => {
      archive.isBlind = true;
      archive.trouble.value = troubleOf(error);
    });
    // If this fails, the journals stay for the next visit.
    await archive.adoptJournals().catch(() => {});
    return archive;
  }

  /** A connection that has just been seen to work. Rejects if storage is blocked. */
  connect(): Promise<Database> {
    return this.connection.use((database) => database.count('state').then(() => database));
  }

  /** Saves a game, unless another tab has moved on from `before` in the meantime. */
  save(before: Attempt, after: Attempt, isLeft = false): void {
    const [was, saved] = [makeSavedGame(before, Date.now()), makeSavedGame(after, Date.now())];
    this.write({ games: { [saved.id]: { saved, base: progressOf(was), isLeft } } });
  }

  /** Changes that are made in one go are written in one transaction. */
  write(changes: Partial<Batch>): void {
    this.waiting = joinBatches(this.waiting, changes);
    this.queue = this.queue.then(this.lull).then(() => this.writeWaiting());
  }

  /** Resolves when every change so far has been written or has failed. */
  flushed(): Promise<void> {
    return this.queue;
  }

  /** To be called whenever the page may be about to die. */
  leaveJournal(): void {
    if (this.trouble.peek() === 'newer') return;
    this.hasJournal = this.writing !== EMPTY_BATCH || this.waiting !== EMPTY_BATCH;
    if (!leaveJournal(this.tab, this.hasJournal ? this.toKeep(this.unsaved) : undefined)) return;
    removeJournals(this.adopted);
    this.adopted = [];
  }

  /** To be called after writing through `connect`, so that this tab and the others catch up. */
  announce(): void {
    this.otherTabs?.postMessage(true);
    this.hear(true);
  }

  /** Unchecked. */
  async state(key: string): Promise<unknown> {
    const unsaved = this.unsaved.state[key];
    if (unsaved === null) return undefined;
    return unsaved ?? this.read((database) => database.get('state', key));
  }

  /** The state whose keys start with a prefix. Unchecked. */
  states(prefix: string): Promise<Record<string, unknown>> {
    return this.entries('state', prefix);
  }

  /** Unchecked. */
  settings(): Promise<Record<string, unknown>> {
    return this.entries('settings', '');
  }

  /** The results of one game, oldest first. */
  async results(game: string, mode?: Mode): Promise<Result[]> {
    await this.flushed();
    const stored = (await this.read((database) => readResults(database, game, mode))) ?? [];
    const { games } = this.unsaved;
    const unsaved = Object.values(games)
      .filter(({ saved }) => saved.game === game && (mode ?? saved.mode) === saved.mode)
      .flatMap(({ saved }) => resultOf(saved) ?? []);
    // Looking up every id would slow a long history.
    if (unsaved.length === 0) return oldestFirst(stored);
    return oldestFirst([...stored.filter(({ id }) => !games[id]), ...unsaved]);
  }

  /** A game as it is stored. Unchecked. */
  async saved(id: string): Promise<unknown> {
    return this.unsaved.games[id]?.saved ?? this.read((database) => database.get('games', id));
  }

  /** Every game played on a deal, the latest first. */
  gamesOn(game: string, rules: string, deal: number): Promise<SavedGame[]> {
    return this.find(
      (database) => database.getAllFromIndex('games', 'deal', [game, rules, deal]),
      (saved) => saved.game === game && saved.rules === rules && saved.deal === deal,
    );
  }

  /** Every game that is begun and not over, of any game and mode, the latest first. */
  unfinished(): Promise<SavedGame[]> {
    return this.find(readWithoutEnding, (saved) => saved.outcome === 'open' && isSaveBegun(saved));
  }

  /**
   * Opens a game; undefined if there is none, or it is not of the `game` asked for. If it cannot be opened, throws an InputError whose
   * message is fit to show, after setting the game aside if it is damaged.
   */
  async attempt(id: unknown, game?: string): Promise<Attempt | undefined> {
    const saved = typeof id === 'string' ? await this.saved(id) : undefined;
    if (typeof id !== 'string' || !isObject(saved)) return undefined;
    if (game && isSavedGame(saved) && saved.game !== game) return undefined;
    if (isFromNewerRelease(saved)) throw fault(words.leftAsItIs);
    try {
      const setUp = saved.position ? await import('../../formats/written/session.ts') : undefined;
      return parseSavedGame(await importTable(saved.game), saved, setUp?.parseSetUp);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      await this.read((database) => setAside(database, id, error.message));
      this.version.value++;
      throw fault(words.setAside({ cause: error.message }));
    }
  }

  /** What the store does not hold yet, or has refused. */
  get unsaved(): Batch {
    return joinBatches(this.writing, this.waiting);
  }

  /** Their changes become this tab's own, so that it shows them even while the store refuses them. */
  private async adoptJournals(): Promise<void> {
    const journals = findJournals();
    if (journals.length === 0 || this.trouble.peek() === 'newer') return;
    this.write(await recover(journals, (id) => this.saved(id)));
    this.adopted = journals;
    await this.flushed();
  }

  private async writeWaiting(): Promise<void> {
    const batch = this.waiting;
    if (batch === EMPTY_BATCH) return;
    [this.writing, this.waiting] = [batch, EMPTY_BATCH];
    await this.connection
      .use((database) => writeBatch(database, this.toKeep(batch)))
      .then(
        (written) => this.afterWriting(written),
        (error) => this.afterFailing(error),
      );
  }

  private afterWriting({ overtaken, isAmended, changesResults }: Written): void {
    const wasBlind = this.isBlind;
    this.writing = EMPTY_BATCH;
    this.isBlind = false;
    this.trouble.value = undefined;
    if (this.hasJournal || this.adopted.length > 0) this.leaveJournal();
    this.otherTabs?.postMessage(changesResults);
    if (changesResults) this.version.value++;
    if (overtaken.length > 0 || isAmended || wasBlind) this.onNews(overtaken);
  }

  private afterFailing(error: unknown): void {
    [this.writing, this.waiting] = [EMPTY_BATCH, this.unsaved];
    this.trouble.value = troubleOf(error);
    this.leaveJournal();
    // The results now include games that are only in memory.
    this.version.value++;
  }

  private async entries(
    name: 'state' | 'settings',
    prefix: string,
  ): Promise<Record<string, unknown>> {
    const early = this.unsaved[name];
    const stored = await this.read((database) => entriesOf(database.transaction(name).store));
    const all = Object.entries({
      ...Object.fromEntries(stored ?? []),
      ...early,
      ...this.unsaved[name],
    });
    return Object.fromEntries(
      all.filter(([key, value]) => key.startsWith(prefix) && value !== null),
    );
  }

  /** What `read` finds in the store, with the unsaved games laid over it. */
  private async find(
    read: (database: Database) => Promise<unknown[]>,
    isWanted: (saved: SavedGame) => boolean,
  ): Promise<SavedGame[]> {
    await this.flushed();
    const stored = (await this.read(read)) ?? [];
    const { games } = this.unsaved;
    return [
      ...stored.filter(isSavedGame).filter(({ id }) => !games[id]),
      ...Object.values(games).map(({ saved }) => saved),
    ]
      .filter(isWanted)
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  private toKeep(batch: Batch): Batch {
    return this.isBlind ? playedOnly(batch) : batch;
  }

  /** Undefined if storage is blocked. */
  private read<T>(read: (database: Database) => Promise<T>): Promise<T | undefined> {
    return this.connection.use(read).catch(() => undefined);
  }

  private hear(changesResults: boolean): void {
    if (changesResults) this.version.value++;
    this.news.value++;
    this.onNews([]);
  }
}

function troubleOf(error: unknown): Trouble {
  const name = error instanceof Error ? error.name : '';
  if (name === 'VersionError') return 'newer';
  return name === 'QuotaExceededError' ? 'full' : 'blocked';
}
