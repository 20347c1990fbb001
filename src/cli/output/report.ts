import { setImmediate as letOthersRun } from 'node:timers/promises';
import { MAX_MOVES } from '../../formats/limits.ts';
import type { CheckedRecord } from '../../formats/record.ts';
import { InputError } from '../../input/error.ts';
import type { Input } from '../input.ts';
import type { CommonOptions } from '../options.ts';
import { pad, showNumber, showTitle } from './format.ts';
import { Progress } from './progress.ts';
import { colours, print } from './terminal.ts';

/** What a command found out about one record. */
export interface Result {
  readonly record: CheckedRecord;
}

interface Column<R> {
  readonly title: string;
  /** Fixed, because rows are printed before the later ones are known. */
  readonly width: number;
  readonly align?: 'right';
  cell(result: R): string;
}

/** How a command shows its results. */
export interface Presentation<R extends Result> {
  /** The fields that `--json` adds to the record's own: by default, all the result's others. */
  json?(result: R): object;
  /** The lines that tell a person all about one result. */
  detail(result: R): string[];
  /** If given, several results make a table with these columns after the deal and the rules. */
  readonly columns?: readonly Column<R>[];
}

const RECORD_COLUMNS: readonly Column<Result>[] = [
  {
    title: 'Deal',
    width: 10,
    align: 'right',
    cell: ({ record }) => `${record.deal ?? (record.position ? 'position' : 'layout')}`,
  },
  { title: 'Rules', width: 11, cell: ({ record }) => record.rules },
];

/** Prints results as they come. Those before a bad record are printed before its error is thrown. */
export async function report<R extends Result>(
  batches: AsyncIterable<readonly R[]>,
  presentation: Presentation<R>,
  { json, progress }: { readonly json?: boolean; readonly progress?: Progress },
): Promise<void> {
  const page = json ? jsonPage(presentation) : readablePage(presentation);
  try {
    for await (const results of batches) {
      progress?.erase();
      const lines: string[][] = [];
      try {
        for (const result of results) lines.push(page.add(result));
      } finally {
        await printLines(lines.flat());
      }
    }
  } finally {
    progress?.stop();
    await printLines(page.end());
  }
}

/** For work that is quick enough to need no progress. */
export function reportQuick<R extends Result>(
  { batches }: Input,
  presentation: Presentation<R>,
  { json }: CommonOptions,
  work: (record: CheckedRecord) => R,
): Promise<void> {
  async function* results(): AsyncGenerator<R[]> {
    for await (const batch of batches) yield batch.map(work);
  }
  return report(results(), presentation, { json });
}

/** For slower work. Each result is printed as it ends. */
export function reportEach<R extends Result>(
  input: Input,
  presentation: Presentation<R>,
  { json }: CommonOptions,
  work: (record: CheckedRecord, progress: Progress) => Promise<R>,
): Promise<void> {
  const progress = Progress.beside(input);
  async function* results(): AsyncGenerator<R[]> {
    for await (const batch of input.batches) {
      for (const record of batch) {
        yield [await work(record, progress)];
        progress.add(1);
        await letOthersRun();
      }
    }
  }
  return report(results(), presentation, { json, progress });
}

export async function printLines(lines: readonly string[]): Promise<void> {
  if (lines.length > 0) await print(`${lines.join('\n')}\n`);
}

interface Page<R> {
  add(result: R): string[];
  end(): string[];
}

function jsonPage<R extends Result>(presentation: Presentation<R>): Page<R> {
  return {
    add(result): string[] {
      const { record, ...found } = result;
      const { moves, ...deal } = record;
      const made = moves.length > 0 ? { moves } : {};
      const line = { ...deal, ...made, ...(presentation.json?.(result) ?? found) };
      // What one command writes, the next must be able to read.
      if (line.moves && line.moves.length > MAX_MOVES) {
        const limit = showNumber(MAX_MOVES);
        throw new InputError(
          `${showTitle(record)}: the answer has more than ${limit} moves, the most that a record may hold`,
        );
      }
      return [JSON.stringify(line)];
    },
    end: () => [],
  };
}

function readablePage<R extends Result>({ detail, columns }: Presentation<R>): Page<R> {
  let count = 0;
  if (!columns) {
    return { add: (result) => [...(count++ > 0 ? [''] : []), ...detail(result)], end: () => [] };
  }

  const all = [...RECORD_COLUMNS, ...columns];
  const line = (textOf: (column: Column<R>) => string): string =>
    all
      .map((column) => pad(textOf(column), column.width, column.align))
      .join('  ')
      .trimEnd();
  const row = (result: R): string => line((column) => column.cell(result));
  // The first result waits, since only a second one shows that this is a table.
  let first: R;
  return {
    add(result): string[] {
      if (++count > 2) return [row(result)];
      if (count === 2) return [colours.bold(line(({ title }) => title)), row(first), row(result)];
      first = result;
      return [];
    },
    end: () => (count === 1 ? detail(first) : []),
  };
}
