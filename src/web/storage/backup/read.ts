import { Entries } from '../../../formats/backup/entries.ts';
import {
  type Backup,
  MAX_BACKUP_BYTES,
  MAX_ENTRIES,
  type OnProgress,
} from '../../../formats/backup/format.ts';
import { decode, ENCODING_BYTES, encodingOf } from '../../../formats/encoding.ts';
import { parseJson } from '../../../formats/json-syntax.ts';
import { RecordSplitter, type RecordText } from '../../../formats/record-splitter.ts';
import { fault, faultAt, readAt } from '../../../input/error.ts';
import * as words from '../../../text/compiled/backups.ts';
import * as jsonWords from '../../../text/compiled/json.ts';
import { bytesOf } from '../file-bytes.ts';

/** Checks a whole file, and changes nothing. Throws InputError, naming the line. */
export async function readBackup(file: Blob, onProgress: OnProgress = () => {}): Promise<Backup> {
  if (file.size > MAX_BACKUP_BYTES) throw fault(words.tooLarge({ most: MAX_BACKUP_BYTES / 1e9 }));
  const splitter = new RecordSplitter(words.aBackup);
  const entries = new Entries();
  let count = 0;
  let lastLine = 0;
  const add = ({ text, start }: RecordText): Promise<void> => {
    count++;
    const place =
      start.line === lastLine
        ? words.entryInLine({ line: lastLine, count })
        : jsonWords.line(start);
    lastLine = start.line;
    if (count > MAX_ENTRIES) {
      throw faultAt(place, words.tooManyEntries({ most: MAX_ENTRIES }));
    }
    const value = readAt(place, () => parseJson(text, start));
    return entries.add(value, place);
  };

  const start = new Uint8Array(await file.slice(0, ENCODING_BYTES).arrayBuffer());
  readAt(words.notABackup, () => encodingOf(start));
  for await (const text of decode(bytesOf(file, onProgress))) {
    // A photo's first bytes would only baffle, quoted as the text at fault.
    if (count === 0 && /^[^[{]*[\0\uFFFD]/.test(text)) throw fault(words.notABackup);
    for (const piece of splitter.push(text)) await add(piece);
  }
  if (entries.hasHeading && splitter.isInList) {
    throw fault(words.cutShort);
  }
  for (const unfinished of splitter.end()) await add(unfinished);
  if (!entries.hasHeading) throw fault(file.size === 0 ? words.empty : words.notABackup);
  return entries;
}
