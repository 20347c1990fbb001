// Takes up a position that is pasted or opened as a file.

import { AmbiguousError, type Doubt } from '../../../formats/board/readings.ts';
import type { PlacedFields } from '../../../formats/board/splitter.ts';
import { decode } from '../../../formats/encoding.ts';
import { refuseNearMisses } from '../../../formats/near-misses.ts';
import { RecordReader } from '../../../formats/reader.ts';
import {
  arrangementIn,
  gameOfRecord,
  openingOf,
  parseRecord,
  type RecordDefaults,
  rulesOfRecord,
} from '../../../formats/record.ts';
import { arrangementOf, foundationsIn } from '../../../formats/written/arrangement.ts';
import { parseCompact } from '../../../formats/written/compact.ts';
import { faultsOf } from '../../../formats/written/faults.ts';
import { importTable } from '../../../games/manifest.ts';
import { nameOfPile } from '../../../handling/taps.ts';
import { attempt, readAt } from '../../../input/error.ts';
import type { Game } from '../../../rules/game.ts';
import { isColumn } from '../../../rules/piles.ts';
import {
  cardsIn,
  type PileId,
  type Position,
  type VisibleCards,
  viewOf,
} from '../../../rules/position.ts';
import * as words from '../../../text/compiled/set-up.ts';
import * as tableWords from '../../../text/compiled/table.ts';
import * as cardWords from '../../../text/compiled/written.ts';
import type { Words } from '../../../text/message.ts';
import { openSharedGame } from '../../state/address.ts';
import type { Services } from '../../state/services.ts';
import { setUpAttempt } from '../../state/set-up-game.ts';
import { freshAttempt } from '../../state/tries.ts';
import { bytesOf } from '../../storage/file-bytes.ts';
import { type Piece, piecesOf } from '../../table/pieces.ts';
import { draftOf } from './draft.ts';
import { playSetUp } from './editor.ts';
import { openEditor } from './open-editor.ts';

/** The tables that a text could mean, for the player to choose between. */
export interface Question {
  readonly doubt: Doubt;
  readonly answers: readonly Answer[];
}

interface Answer {
  readonly name: Words;
  readonly detail: Words;
  readonly pieces: readonly Piece[];
  take(): Promise<void>;
}

/**
 * Plays the first record, or opens the editor on it if its cards could not lie so. `game` and `rules`
 * apply where it names no game. Throws InputError.
 */
export async function takeUp(
  services: Services,
  source: string | Blob,
  game: Game,
  rules: string,
): Promise<Question | undefined> {
  // Unless the player has picked other rules, a Solvitaire file keeps its own.
  const options = { game: game.id, rules: rules === game.ruleSets[0].id ? undefined : rules };
  const take = (read: PlacedFields): Promise<void> => play(services, read, options);
  try {
    await take(await firstIn(source, options));
    return undefined;
  } catch (error) {
    if (!(error instanceof AmbiguousError)) throw error;
    const { doubt, readings, place } = error;
    const views = readings.map(({ position }) => viewOf(position as Position));
    const answers = readings.map(async ({ game, lines, fields, position, baseDoubt }, at) => ({
      name: doubt === 'game' || doubt === 'base' ? game.name : words.readAs({ lines }),
      detail: baseDoubt
        ? baseOf(game, position as Position)
        : tellApart(game, views[at] as VisibleCards, views),
      pieces: piecesOf(await importTable(game.id), position as Position),
      take: () => take({ fields, place }),
    }));
    return { doubt, answers: await Promise.all(answers) };
  }
}

/** A foundation from its first card up, which the picture does not show. */
function baseOf(game: Game, position: Position): Words {
  const pile = foundationsIn(game).find((each) => cardsIn(position, each).length > 0) as PileId;
  const contents = cardsIn(position, pile).map((card) => cardWords.card({ card }));
  return tableWords.pile({ name: nameOfPile(pile, 'title'), contents });
}

/** The cards of the column that is shared by the fewest of the tables. */
function tellApart(game: Game, view: VisibleCards, all: readonly VisibleCards[]): Words {
  const sharing = (pile: PileId): number =>
    all.filter((other) => JSON.stringify(other[pile]) === JSON.stringify(view[pile])).length;
  const [pile = ''] = game.piles.filter(isColumn).sort((a, b) => sharing(a) - sharing(b));
  const cards = view[pile]?.flatMap((card) => (card ? cardWords.card({ card }) : [])) ?? [];
  const contents = cards.length > 0 ? cards : [tableWords.empty];
  return tableWords.pile({ name: nameOfPile(pile, 'title'), contents });
}

async function play(
  services: Services,
  { fields, place, compact }: PlacedFields,
  chosen: RecordDefaults,
): Promise<void> {
  // The rules that were chosen hold only for the game that they were chosen for.
  const named = readAt(place, () => gameOfRecord(fields, chosen));
  const defaults = named.id === chosen.game ? chosen : {};
  const { game, rules } = readAt(place, () => rulesOfRecord(fields, defaults));
  const table = await importTable(game.id);
  // If it cannot be read, the record's own check will say why.
  const written =
    fields.deal == null ? attempt(() => arrangementIn(game, rules, fields)) : undefined;
  if (written && !faultsOf(game, written).next().done) {
    readAt(place, () => refuseNearMisses(game, fields));
    services.open();
    openEditor(services, { table, steps: [draftOf(game, written)] }).play();
    return;
  }
  const record = readAt(place, () => parseRecord(fields, defaults));
  const linked = compact ? parseCompact(game, rules, compact) : undefined;
  const fresh = record.deal
    ? freshAttempt(table, rules, record.deal)
    : setUpAttempt(table, linked ?? written ?? arrangementOf(openingOf(record)));
  const opened = openSharedGame(fresh, record.moves.join('.'));
  services.open();
  playSetUp(services, opened);
}

async function firstIn(source: string | Blob, options: RecordDefaults): Promise<PlacedFields> {
  const texts = typeof source === 'string' ? [source] : decode(bytesOf(source));
  const reader = new RecordReader(options);
  for await (const text of texts) for (const first of reader.push(text)) return first;
  const [first] = reader.push('', true);
  return first as PlacedFields;
}
