import { parseDealNumber } from '../cards/shuffle.ts';
import { parseGame } from '../games/registry.ts';
import { fault, faultAt, mustBe, readAt } from '../input/error.ts';
import { quote } from '../input/quote.ts';
import { type Fields, isObject } from '../input/typed.ts';
import type { Deal, Game } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import { parseRules } from '../rules/rule-sets.ts';
import { hasUnknown, restsOnUnknown } from '../rules/unknown.ts';
import * as inputWords from '../text/compiled/input.ts';
import * as words from '../text/compiled/records.ts';
import { hasCardsBeside, strayField } from './cards-beside.ts';
import { refuseNearMisses } from './near-misses.ts';
import { parseStart, type Start } from './record-start.ts';
import { switchesIn, withSwitches } from './rule-fields.ts';
import { positionFrom } from './written/arrangement.ts';
import { hidesCopies, moveMeant } from './written/copies.ts';
import { readArrangement } from './written/read.ts';

/** A deal by number, a deal card by card or a position, and the moves made from there. */
export interface GameRecord extends Start {
  /** `canfield` if left out. */
  readonly game?: string;
  /** The game's default if left out: `classic` for Canfield. */
  readonly rules?: string;
  readonly moves?: readonly string[];
}

/** A record in standard notation with its defaults filled in. Its moves may still be illegal. */
export interface CheckedRecord extends GameRecord {
  readonly game: string;
  readonly rules: string;
  readonly moves: readonly string[];
}

/** What applies where a record names no game or no rules. */
export interface RecordDefaults {
  readonly game?: string;
  readonly rules?: string;
}

/** Checks a record, or a bare layout or position, as parsed from JSON. Throws InputError. */
export function parseRecord(value: unknown, defaults: RecordDefaults = {}): CheckedRecord {
  if (!isObject(value)) throw fault(words.notAnObject({ value: quote(value) }));
  const { game, rules } = rulesOfRecord(value, defaults);
  refuseNearMisses(game, value);
  const record = {
    ...parseStart(game, rules, value),
    game: game.id,
    rules,
    moves: parseMoves(game, value.moves ?? []),
  };
  if (hidesCopies(game)) record.moves = movesMeant(game, record);
  if (record.position) refuseBlindMoves(game, record);
  else if (hasCardsBeside(value) && (value.deal ?? value.layout) != null)
    refuseStrayCards(game, value, record);
  return record;
}

/** What a record names, or else its position does, or else the defaults. Throws InputError. */
export function rulesOfRecord(
  value: Fields,
  defaults: RecordDefaults,
): { game: Game; rules: string } {
  const [game, inner] = [gameOfRecord(value, defaults), positionIn(value)];
  const named = value.rules ?? inner.rules;
  const switches = { ...switchesIn(inner), ...switchesIn(value) };
  const rules = withSwitches(game, named ?? defaults.rules, switches);
  if (named != null && rules !== parseRules(game, named).id)
    throw fault(words.rulesClash({ fields: Object.keys(switches).map(quote), rules }));
  return { game, rules };
}

export function gameOfRecord(value: Fields, defaults: RecordDefaults): Game {
  return parseGame(value.game ?? positionIn(value).game ?? defaults.game);
}

function positionIn({ deal, layout, position }: Fields): Fields {
  return (deal ?? layout) == null && isObject(position) ? position : {};
}

/** The position before any move of the record. */
export function openingOf(record: CheckedRecord): Position {
  const { position, rules } = record;
  const game = parseGame(record.game);
  if (!position) return game.start(dealOf(record), rules);
  return positionFrom(game, readArrangement(game, rules, { ...position }));
}

/** For a record that does not start from a position. */
export function dealOf(record: CheckedRecord): Deal {
  return record.layout ?? parseGame(record.game).deal(parseDealNumber(record.deal));
}

function refuseStrayCards(game: Game, value: Fields, record: CheckedRecord): void {
  const moves = record.moves.map(game.parseMove);
  const field = strayField(game, value, dealOf(record), openingOf(record), moves);
  if (field === undefined) return;
  throw fault(words.strayCards({ field, deal: record.deal ?? 0 }));
}

function movesMeant(game: Game, record: CheckedRecord): string[] {
  let position = openingOf(record);
  return record.moves.map((text) => {
    const move = moveMeant(game, position, game.parseMove(text));
    if (!game.refusal(position, move)) position = game.play(position, move).position;
    return game.makeMove(move);
  });
}

/** Whether such a move is legal cannot be told, so neither is claimed. */
function refuseBlindMoves(game: Game, record: CheckedRecord): void {
  let position = openingOf(record);
  if (!hasUnknown(position)) return;
  for (const [at, text] of record.moves.entries()) {
    const move = game.parseMove(text);
    if (restsOnUnknown(position, move))
      throw faultAt(
        inputWords.moveNumber({ number: at + 1 }),
        words.restsOnUnknown({ move: text }),
      );
    if (game.refusal(position, move) !== undefined) return;
    position = game.play(position, move).position;
  }
}

function parseMoves(game: Game, moves: unknown): string[] {
  if (!Array.isArray(moves)) throw mustBe('"moves"', inputWords.aList, moves);
  return moves.map((move, index) =>
    readAt(inputWords.moveNumber({ number: index + 1 }), () => game.makeMove(game.parseMove(move))),
  );
}
