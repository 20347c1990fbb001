import { type Signal, signal } from '@preact/signals';
import type { Backup } from '../../../../formats/backup/backup.ts';
import type { Damaged, OnProgress } from '../../../../formats/backup/format.ts';
import { InputError, printable } from '../../../../input/error.ts';
import * as words from '../../../../text/compiled/data.ts';
import type { Fixed, Message } from '../../../../text/message.ts';
import { say } from '../../../../text/say.ts';
import { chooseLanguage, chosenLanguage, ownLanguage } from '../../../state/language.ts';
import type { Store } from '../../../state/store.ts';
import { mergeBackup } from '../../../storage/backup/merge.ts';
import { type ImportPreview, previewImport } from '../../../storage/backup/preview.ts';
import { readBackup } from '../../../storage/backup/read.ts';
import { startReading } from '../../../storage/backup/stores.ts';
import { writeBackup, writeDamaged } from '../../../storage/backup/write.ts';
import { openShareSheet } from '../../../ui/dom.ts';
import { handOver, sendable } from './saving-files.ts';

export interface Import {
  readonly backup: Backup;
  readonly preview: ImportPreview;
}

export interface Proposal extends Import {
  readonly kind: 'asking';
  /** Whether the file has the game on the table further on, and whether to take that up. */
  readonly table: 'same' | 'spared' | 'updated';
}

/** How the last export or import ended. */
export interface Outcome {
  readonly kind: 'overview';
  readonly note?: string;
  readonly problem?: string;
  readonly file?: File;
}

export type Step =
  | Outcome
  | { readonly kind: 'working'; readonly job: string }
  | Proposal
  | (Import & { readonly kind: 'imported' });

/** An export or an import, step by step. */
export class Transfer {
  readonly step: Signal<Step> = signal({ kind: 'overview' });
  /** From 0 to 1, while working. */
  readonly progress: Signal<number> = signal(0);
  private readonly store: Store;
  private job = new AbortController();

  constructor(store: Store) {
    this.store = store;
  }

  exportAll(): Promise<void> {
    const { archive } = this.store;
    return this.run(words.gatheringYourGames, words.theBackupCouldNotBeMade, async (onProgress) => {
      const database = await archive.connect().catch(() => undefined);
      const { unsaved } = archive;
      const settings = { ...unsaved.settings, language: ownLanguage() };
      const file = await writeBackup(database, { ...unsaved, settings }, onProgress);
      onProgress(1);
      return { kind: 'overview', ...handOver(file, 'backup') };
    });
  }

  exportDamaged(records: readonly Damaged[]): void {
    this.step.value = { kind: 'overview', ...handOver(writeDamaged(records), 'damaged') };
  }

  /** It takes a press of its own. */
  async send(file: File): Promise<void> {
    const step = this.step.peek();
    const isSent = await openShareSheet({ files: [sendable(file)] });
    if (isSent || step.kind !== 'overview' || step !== this.step.peek()) return;
    this.step.value = { ...step, problem: words.notSent };
  }

  check(file: File): Promise<void> {
    const failure = words.nothingImportedFrom({ name: printable(file.name) });
    return this.run(words.checkingTheBackup, failure, async (onProgress) => {
      const backup = await readBackup(file, onProgress);
      const preview = await this.preview(backup, true);
      return { kind: 'asking', backup, preview, table: preview.sparesTable ? 'spared' : 'same' };
    });
  }

  async chooseTable(proposal: Proposal, table: 'spared' | 'updated'): Promise<void> {
    const preview = await this.preview(proposal.backup, table === 'spared');
    if (this.step.peek() === proposal) this.step.value = { ...proposal, preview, table };
  }

  confirm({ backup, table }: Proposal): Promise<void> {
    const { archive, inPlay } = this.store;
    return this.run(words.importing, words.nothingWasImported, async (onProgress) => {
      const onTable = table === 'updated' ? undefined : inPlay.attempt.id;
      const preview = await mergeBackup(await archive.connect(), backup, onTable, onProgress);
      archive.announce();
      navigator.storage?.persist?.().catch(() => {});
      const language = newLanguageIn(backup);
      if (language) chooseLanguage(language);
      return { kind: 'imported', backup, preview: { ...preview, language } };
    });
  }

  /** A job that is stopped leaves nothing changed. */
  stop(): void {
    this.job.abort();
    if (this.step.peek().kind !== 'working') this.step.value = { kind: 'overview' };
  }

  private async preview(backup: Backup, sparesTable: boolean): Promise<ImportPreview> {
    const { archive, inPlay } = this.store;
    const tx = startReading(await archive.connect());
    const preview = await previewImport(tx, backup, sparesTable ? inPlay.attempt.id : undefined);
    return { ...preview, language: newLanguageIn(backup) };
  }

  private async run(
    job: string,
    failure: Message,
    work: (onProgress: OnProgress) => Promise<Step>,
  ): Promise<void> {
    this.job = new AbortController();
    const { signal: stopped } = this.job;
    this.progress.value = 0;
    this.step.value = { kind: 'working', job };
    try {
      await this.store.archive.flushed();
      this.step.value = await work((share) => {
        stopped.throwIfAborted();
        this.progress.value = share;
      });
    } catch (error) {
      const problem = stopped.aborted
        ? undefined
        : say(words.failed({ failure, cause: causeOf(error) }));
      this.step.value = { kind: 'overview', problem };
    }
  }
}

/** Like any setting, a language that was chosen here stays. */
function newLanguageIn({ language }: Backup): string | undefined {
  return chosenLanguage() || language === ownLanguage() ? undefined : language;
}

const CAUSES: Readonly<Record<string, Fixed>> = {
  QuotaExceededError: words.outOfSpace,
  NotReadableError: words.unreadable,
  NotFoundError: words.unreadable,
  // What a failed `import()` throws.
  TypeError: words.notLoaded,
};

function causeOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  return (error instanceof Error && CAUSES[error.name]) || words.storageFailed;
}
