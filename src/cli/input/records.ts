import { existsSync } from 'node:fs';
import { parseDealNumber } from '../../cards/shuffle.ts';
import { findLink } from '../../formats/link.ts';
import type { CheckedRecord } from '../../formats/record.ts';
import { type PlacedRecord, RecordReader, withRemedy } from '../../formats/record-reader.ts';
import { InputError, readAt } from '../../input/error.ts';
import { plainText } from '../../input/typed.ts';
import { fileError } from '../errors.ts';
import {
  type CommonOptions,
  chosenRules,
  type DealRange,
  dealBatches,
  recordDefaults,
  sizeOf,
} from '../options.ts';
import { nameOf, readText, STANDARD_INPUT } from './text.ts';

const DEALS_PER_BATCH = 256;

/** The records that a command was given, read only as fast as they are used. */
export interface Input {
  /** A bad record throws InputError, once all the records before it have been handed over. */
  readonly batches: AsyncIterable<readonly CheckedRecord[]>;
  /** How many there are, if that is known beforehand. */
  readonly count?: number;
  /** Someone is typing the records at the terminal. */
  readonly isTyped?: boolean;
}

/** `check` may refuse a record of a file with an InputError, which then gets the record's place. */
export function openInput(
  source: string | undefined,
  options: CommonOptions,
  check?: (record: CheckedRecord) => void,
): Input {
  const numbered = (range: DealRange): Input => ({
    batches: numberedRecords(range, chosenRules(options)),
    count: sizeOf(range),
  });
  if (options.deals) {
    if (source !== undefined) throw new InputError('give either INPUT or --deals, not both');
    return numbered(options.deals);
  }
  if (!source) {
    throw new InputError('give a deal number, a file, - for standard input, or --deals A-B');
  }
  if (
    /^[#\d,\s]+$/.test(plainText(source)) ||
    (/^[-+]?[\d.]+$/.test(source) && !existsSync(source))
  ) {
    const deal = parseDealNumber(source);
    return numbered({ first: deal, last: deal });
  }
  refuseBareRange(source);
  const reader = new RecordReader({ ...recordDefaults(options), lines: options.lines });
  if (findLink(source) && !existsSync(source))
    return { batches: recordsIn('the link', [source], reader, check) };
  return {
    batches: recordsIn(nameOf(source), readText(source), reader, check),
    isTyped: source === STANDARD_INPUT && process.stdin.isTTY,
  };
}

/** Catches `1-100` or `100` where a range was meant and no file has that name. */
export function refuseBareRange(source: string): void {
  if (!/^(\d+-)?\d+$/.test(source) || existsSync(source)) return;
  const range = source.includes('-') ? source : `1-${source}`;
  throw new InputError(`for a range of deals, write --deals ${range}`);
}

async function* numberedRecords(
  range: DealRange,
  { game, rules }: Pick<CheckedRecord, 'game' | 'rules'>,
): AsyncGenerator<CheckedRecord[]> {
  for (const deals of dealBatches(range, DEALS_PER_BATCH)) {
    yield deals.map((deal) => ({ deal, game, rules, moves: [] }));
  }
}

async function* recordsIn(
  name: string,
  texts: Iterable<string> | AsyncIterable<string>,
  reader: RecordReader,
  check?: (record: CheckedRecord) => void,
): AsyncGenerator<CheckedRecord[]> {
  let batch: CheckedRecord[] = [];
  const take = (records: Iterable<PlacedRecord>): void => {
    for (const { record, place } of records) {
      readAt(place, () => check?.(record));
      batch.push(record);
    }
  };
  try {
    for await (const text of texts) {
      take(reader.push(text));
      if (batch.length > 0) yield batch;
      batch = [];
    }
    take(reader.end());
    if (batch.length > 0) yield batch;
  } catch (error) {
    if (batch.length > 0) yield batch;
    throw fileError(
      name,
      withRemedy(error, (option, value) => `--${option} ${value}`),
    );
  }
}
