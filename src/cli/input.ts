import { createReadStream, existsSync } from 'node:fs';
import { parseDealNumber } from '../cards/shuffle.ts';
import { type ReadingOptions, withRemedy } from '../formats/board/readings.ts';
import { decode } from '../formats/encoding.ts';
import { findLink } from '../formats/link.ts';
import { RecordReader } from '../formats/reader.ts';
import { type CheckedRecord, parseRecord } from '../formats/record.ts';
import { InputError, readAt } from '../input/error.ts';
import { plainText } from '../input/typed.ts';
import { fileError } from './errors.ts';
import {
  type CommonOptions,
  chosenRules,
  type DealRange,
  type GameAndRules,
  recordDefaults,
  sizeOf,
} from './options.ts';

export const STANDARD_INPUT = '-';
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
  const reading = { ...recordDefaults(options), lines: options.lines };
  if (findLink(source) && !existsSync(source))
    return { batches: recordsIn('the link', [source], reading, check) };
  return {
    batches: recordsIn(nameOf(source), readText(source), reading, check),
    isTyped: source === STANDARD_INPUT && process.stdin.isTTY,
  };
}

/** Catches `1-100` or `100` where a range was meant and no file has that name. */
export function refuseBareRange(source: string): void {
  if (!/^(\d+-)?\d+$/.test(source) || existsSync(source)) return;
  const range = source.includes('-') ? source : `1-${source}`;
  throw new InputError(`for a range of deals, write --deals ${range}`);
}

export function nameOf(source: string): string {
  return source === STANDARD_INPUT ? 'standard input' : source;
}

/** The text of a file or of standard input, in pieces as it arrives. */
export async function* readText(source: string): AsyncGenerator<string> {
  yield* decode(source === STANDARD_INPUT ? process.stdin : createReadStream(source));
}

/** The deals of a range but for those that are done, made only as they are asked for. */
export async function* numberedRecords(
  { first, last }: DealRange,
  { game, rules }: GameAndRules,
  isDone?: (deal: number) => unknown,
): AsyncGenerator<CheckedRecord[]> {
  for (let from = first; from <= last; from += DEALS_PER_BATCH) {
    const length = Math.min(DEALS_PER_BATCH, last - from + 1);
    const deals = Array.from({ length }, (_, index) => from + index);
    yield deals.filter((deal) => !isDone?.(deal)).map((deal) => ({ deal, game, rules, moves: [] }));
  }
}

async function* recordsIn(
  name: string,
  texts: Iterable<string> | AsyncIterable<string>,
  options: ReadingOptions,
  check?: (record: CheckedRecord) => void,
): AsyncGenerator<CheckedRecord[]> {
  const reader = new RecordReader(options);
  function* batchIn(text: string, isLast?: boolean): Generator<CheckedRecord[]> {
    const batch: CheckedRecord[] = [];
    try {
      for (const { fields, place } of reader.push(text, isLast)) {
        const record = readAt(place, () => parseRecord(fields, options));
        readAt(place, () => check?.(record));
        batch.push(record);
      }
    } finally {
      if (batch.length > 0) yield batch;
    }
  }
  try {
    for await (const text of texts) yield* batchIn(text);
    yield* batchIn('', true);
  } catch (error) {
    const spell = (option: string, value: string): string => `--${option} ${value}`;
    throw fileError(name, withRemedy(error, spell));
  }
}
