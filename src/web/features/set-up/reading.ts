// Takes up a position that is pasted or opened as a file.

import type { PlacedFields } from '../../../formats/board-splitter.ts';
import { decode } from '../../../formats/encoding.ts';
import { FieldsReader } from '../../../formats/fields-reader.ts';
import {
  openingOf,
  parseRecord,
  type RecordDefaults,
  rulesOfRecord,
} from '../../../formats/record.ts';
import { arrangementIn } from '../../../formats/record-start.ts';
import { arrangementOf } from '../../../formats/written/arrangement.ts';
import { faultsOf } from '../../../formats/written/faults.ts';
import { loadTable } from '../../../games/house.ts';
import { InputError, readAt } from '../../../input/error.ts';
import type { Fields } from '../../../input/typed.ts';
import type { Game } from '../../../rules/game.ts';
import { freshAttempt } from '../../state/dealer.ts';
import type { Services } from '../../state/services.ts';
import { setUpAttempt } from '../../state/set-up-game.ts';
import { openSharedGame } from '../../state/shared-game.ts';
import { bytesOf } from '../../storage/file-bytes.ts';
import { draftOf } from './draft.ts';
import { playSetUp } from './editor.ts';
import { openEditor } from './open-editor.ts';

interface Chosen {
  readonly game: Game;
  readonly rules: string;
}

/**
 * Plays the first record, or opens the editor on it if its cards could not lie so. `chosen` applies
 * where it names no game. Throws InputError.
 */
export async function takeUp(
  services: Services,
  source: string | Blob,
  chosen: Chosen,
): Promise<void> {
  const { fields, place } = await firstIn(
    typeof source === 'string' ? [source] : decode(bytesOf(source)),
  );
  const defaults = defaultsFor(fields, chosen);
  const { game, rules } = readAt(place, () => rulesOfRecord(fields, defaults));
  const table = await loadTable(game.id);
  const written = fields.deal == null ? readLeniently(game, rules, fields) : undefined;
  if (written && !faultsOf(game, written).next().done) {
    services.open();
    openEditor(services, { table, steps: [draftOf(game, written)] }).play();
    return;
  }
  const record = readAt(place, () => parseRecord(fields, defaults));
  const fresh = record.deal
    ? freshAttempt(table, rules, record.deal)
    : setUpAttempt(table, written ?? arrangementOf(openingOf(record)));
  const attempt = openSharedGame(fresh, record.moves.join('.'));
  services.open();
  playSetUp(services, attempt);
}

async function firstIn(texts: Iterable<string> | AsyncIterable<string>): Promise<PlacedFields> {
  const reader = new FieldsReader({});
  for await (const text of texts) for (const first of reader.push(text)) return first;
  const [first] = reader.end();
  return first as PlacedFields;
}

/** The rules that were chosen hold only for the game that they were chosen for. */
function defaultsFor(fields: Fields, { game, rules }: Chosen): RecordDefaults {
  const { game: named } = rulesOfRecord({ ...fields, rules: undefined }, { game: game.id });
  return named.id === game.id ? { game: game.id, rules } : {};
}

/** If it cannot be read, the record's own check will say why. */
function readLeniently(
  ...given: Parameters<typeof arrangementIn>
): ReturnType<typeof arrangementIn> | undefined {
  try {
    return arrangementIn(...given);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
