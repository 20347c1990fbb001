import { parseGame, solvitaireReaderOf } from '../games/registry.ts';
import { fault, readAt } from '../input/error.ts';
import type { Fields } from '../input/typed.ts';
import * as words from '../text/compiled/records.ts';
import type { Message } from '../text/message.ts';
import { type CheckedRecord, parseRecord, type RecordDefaults } from './record.ts';
import { readFields } from './record-fields.ts';
import { RecordSplitter, type RecordText } from './record-splitter.ts';

export interface PlacedRecord {
  readonly record: CheckedRecord;
  /** Where it stands in its text, such as "line 3". */
  readonly place: Message;
}

/** Reads records from text that arrives in pieces. Throws InputError at the first bad one. */
export class RecordReader {
  private readonly splitter = new RecordSplitter(words.aRecord);
  private readonly defaults: RecordDefaults;
  private isEmpty = true;

  constructor(defaults: RecordDefaults) {
    this.defaults = defaults;
  }

  *push(text: string): Generator<PlacedRecord> {
    for (const piece of this.splitter.push(text)) yield this.read(piece);
  }

  *end(): Generator<PlacedRecord> {
    for (const piece of this.splitter.end()) yield this.read(piece);
    if (this.isEmpty) throw fault(words.noRecord);
  }

  private read({ text, start, place }: RecordText): PlacedRecord {
    this.isEmpty = false;
    return { record: readAt(place, () => check(readFields(text, start), this.defaults)), place };
  }
}

/**
 * Reads the text of a file: one record, layout or Solvitaire deal, a list of them, or one after
 * another. Throws InputError, naming the line.
 */
export function parseRecords(text: string, defaults: RecordDefaults = {}): CheckedRecord[] {
  const reader = new RecordReader(defaults);
  return [...reader.push(text), ...reader.end()].map(({ record }) => record);
}

function check(value: Fields, defaults: RecordDefaults): CheckedRecord {
  if (!('tableau piles' in value) || value.layout != null) return parseRecord(value, defaults);

  const game = parseGame(value.game ?? defaults.game);
  const readDeal = solvitaireReaderOf(game);
  if (!readDeal) throw fault(words.notForSolvitaire(game));
  const { deal, game: name, rules, moves } = value;
  return parseRecord({ deal, game: name, rules, moves, layout: readDeal(value) }, defaults);
}
