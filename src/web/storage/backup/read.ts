import { Backup } from '../../../formats/backup/backup.ts';
import { MAX_BACKUP_BYTES, MAX_ENTRIES, type OnProgress } from '../../../formats/backup/format.ts';
import { decode } from '../../../formats/encoding.ts';
import { JsonReader } from '../../../formats/json.ts';
import { fault, faultAt } from '../../../input/error.ts';
import * as words from '../../../text/compiled/backups.ts';
import { bytesOf } from '../file-bytes.ts';

/** Checks a whole file, and changes nothing. Throws InputError, naming the line. */
export async function readBackup(file: Blob, onProgress: OnProgress = () => {}): Promise<Backup> {
  if (file.size > MAX_BACKUP_BYTES) throw fault(words.tooLarge({ most: MAX_BACKUP_BYTES / 1e9 }));
  const reader = new JsonReader(words.aBackup);
  const backup = new Backup();
  let count = 0;
  for await (const text of decode(bytesOf(file, onProgress))) {
    // A photo's first bytes would only baffle, quoted as the text at fault.
    if (count === 0 && /^[^[{]*[\0\uFFFD]/.test(text)) throw fault(words.notABackup);
    for (const { value, place } of reader.push(text)) {
      if (++count > MAX_ENTRIES) throw faultAt(place, words.tooManyEntries({ most: MAX_ENTRIES }));
      await backup.add(value, place);
    }
  }
  if (backup.hasHeading && reader.isInList) throw fault(words.cutShort);
  reader.end();
  if (!backup.hasHeading) throw fault(file.size === 0 ? words.empty : words.notABackup);
  return backup;
}
