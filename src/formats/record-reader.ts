import { mustBe, readAt } from '../input/error.ts';
import type { Message } from '../text/message.ts';
import { AmbiguousError, type ReadingOptions } from './board/readings.ts';
import type { PlacedFields } from './board/splitter.ts';
import { FieldsReader } from './fields-reader.ts';
import { type CheckedRecord, parseRecord } from './record.ts';

export interface PlacedRecord {
  readonly record: CheckedRecord;
  /** Where it stands in its text, such as "line 3". */
  readonly place: Message;
}

/** Reads records from text that arrives in pieces. Throws InputError at the first bad one. */
export class RecordReader {
  private readonly reader: FieldsReader;
  private readonly options: ReadingOptions;

  constructor(options: ReadingOptions) {
    this.options = options;
    this.reader = new FieldsReader(options);
  }

  *push(text: string): Generator<PlacedRecord> {
    for (const each of this.reader.push(text)) yield this.check(each);
  }

  *end(): Generator<PlacedRecord> {
    for (const each of this.reader.end()) yield this.check(each);
  }

  private check({ fields, place }: PlacedFields): PlacedRecord {
    return { record: readAt(place, () => parseRecord(fields, this.options)), place };
  }
}

/**
 * Reads the text of a file: records, boards as people type them, deal numbers or links. Throws
 * InputError, naming the line.
 */
export function parseRecords(text: string, options: ReadingOptions = {}): CheckedRecord[] {
  const { lines = 'rows' } = options;
  if (lines !== 'rows' && lines !== 'columns') throw mustBe('"lines"', 'rows or columns', lines);
  const reader = new RecordReader(options);
  try {
    return [...reader.push(text), ...reader.end()].map(({ record }) => record);
  } catch (error) {
    throw withRemedy(error, (option, value) => `{ ${option}: '${value}' }`);
  }
}

/** Adds to a doubt the options that settle it, as `spell` writes them. */
export function withRemedy(
  error: unknown,
  spell: (option: string, value: string) => string,
): unknown {
  if (!(error instanceof AmbiguousError) || error.doubt === 'blank' || error.doubt === 'base')
    return error;
  const { doubt, readings } = error;
  const choices = readings.map(({ game, lines }) =>
    doubt === 'game' ? spell('game', game.id) : spell('lines', lines),
  );
  error.message += `. ${doubt === 'gaps' ? 'If they stand as typed, pass' : 'Pass'} ${[...new Set(choices)].join(' or ')}`;
  return error;
}
