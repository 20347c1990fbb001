import { readAt } from '../input/error.ts';
import type { Message } from '../text/message.ts';
import type { PlacedFields } from './board-splitter.ts';
import { FieldsReader } from './fields-reader.ts';
import { type CheckedRecord, parseRecord, type RecordDefaults } from './record.ts';

export interface PlacedRecord {
  readonly record: CheckedRecord;
  /** Where it stands in its text, such as "line 3". */
  readonly place: Message;
}

/** Reads records from text that arrives in pieces. Throws InputError at the first bad one. */
export class RecordReader {
  private readonly reader: FieldsReader;
  private readonly defaults: RecordDefaults;

  constructor(defaults: RecordDefaults) {
    this.defaults = defaults;
    this.reader = new FieldsReader(defaults);
  }

  *push(text: string): Generator<PlacedRecord> {
    for (const each of this.reader.push(text)) yield this.check(each);
  }

  *end(): Generator<PlacedRecord> {
    for (const each of this.reader.end()) yield this.check(each);
  }

  private check({ fields, place }: PlacedFields): PlacedRecord {
    return { record: readAt(place, () => parseRecord(fields, this.defaults)), place };
  }
}

/**
 * Reads the text of a file: one record, layout, position, Solvitaire file or FreeCell board, or
 * several. Throws InputError, naming the line.
 */
export function parseRecords(text: string, defaults: RecordDefaults = {}): CheckedRecord[] {
  const reader = new RecordReader(defaults);
  return [...reader.push(text), ...reader.end()].map(({ record }) => record);
}
