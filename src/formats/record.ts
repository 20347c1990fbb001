import { parseDealNumber } from '../cards/shuffle.ts';
import { parseGame } from '../games/registry.ts';
import { fault, faultAt, mustBe, quote, readAt } from '../input/error.ts';
import { type Fields, isObject } from '../input/typed.ts';
import type { Deal, Game } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import { parseRules } from '../rules/rule-sets.ts';
import * as inputWords from '../text/compiled/input.ts';
import * as words from '../text/compiled/records.ts';
import { hasCardsBeside, strayField } from './cards-beside.ts';
import { dealtAs, isBareLayout, parseDeal } from './deal.ts';
import { refuseNearMisses } from './near-misses.ts';
import { checkForm } from './position.ts';
import { switchesIn, withSwitches } from './rule-fields.ts';
import { type Arrangement, arrangementOf, layoutOf, positionFrom } from './written/arrangement.ts';
import { refuseFaults } from './written/faults.ts';
import { follow, hidesCopies, moveMeant } from './written/moves.ts';
import { readArrangement } from './written/read.ts';
import { type WrittenPosition, writePosition } from './written/write.ts';

/** A deal by number, a deal card by card or a position, and the moves made from there. */
export interface GameRecord {
  readonly deal?: number;
  readonly layout?: Deal;
  readonly position?: WrittenPosition;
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

/** Where a record's moves lead. If one is illegal, the position is the one just before it. */
export type Replay = {
  readonly position: Position;
  readonly won: boolean;
  readonly foundationCards: number;
} & (
  | { readonly legal: true }
  | {
      readonly legal: false;
      /** The index of the illegal move, from 0. */
      readonly at: number;
      readonly reason: string;
    }
);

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
  const isDealt = (value.deal ?? value.layout) != null;
  if (isDealt && hasCardsBeside(value)) refuseStrayCards(game, value, record);
  return record.position || hidesCopies(game) ? asMeant(game, record) : record;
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

export function outcomeOf(record: CheckedRecord): Replay {
  const game = parseGame(record.game);
  const { position, made, refusal } = follow(
    game,
    openingOf(record),
    record.moves.map(game.parseMove),
  );
  const end = {
    position,
    won: game.isWon(position),
    foundationCards: game.foundationCards(position),
  };
  return refusal
    ? { legal: false, ...end, at: made.length, reason: refusal }
    : { legal: true, ...end };
}

/** Where a record starts: a numbered deal, a deal card by card, or a game in progress. */
function parseStart(game: Game, rules: string, value: Fields): GameRecord {
  const layout = value.layout == null ? undefined : parseDeal(game, value.layout);
  if (value.deal != null) {
    const deal = parseDealNumber(value.deal);
    if (layout && JSON.stringify(layout) !== JSON.stringify(game.deal(deal)))
      throw fault(words.notThatDeal({ deal }));
    return { deal };
  }
  if (layout) return { layout };
  const isBare = !hasPosition(value) && !isObject(value.piles);
  if (isBare && !Object.keys(layoutOf(game)).some((field) => field in value))
    throw fault(words.noDeal);
  if (isBare && isBareLayout(game, value)) return { layout: parseDeal(game, value) };

  const arrangement = arrangementIn(game, rules, value);
  refuseFaults(game, arrangement);
  const dealt = isBare && !arrangement.seen && dealtAs(game, positionFrom(game, arrangement));
  return dealt ? { layout: dealt } : { position: writePosition(game, arrangement) };
}

/** The cards that a record writes out, whether or not they could lie so. Throws InputError. */
export function arrangementIn(game: Game, rules: string, value: Fields): Arrangement {
  const fields = hasPosition(value) ? value.position : (value.layout ?? value);
  if (!isObject(fields)) throw mustBe('"position"', inputWords.anObject, fields);
  if (!isObject(fields.piles)) return readArrangement(game, rules, fields);
  // It is the library's own `Position`.
  const own = { game: game.id, rules, ...fields } as Position;
  readAt('"position"', () => checkForm(own));
  if (own.game !== game.id || own.rules !== rules) throw fault(words.otherRules);
  return readArrangement(game, rules, { ...writePosition(game, arrangementOf(own)) });
}

/** Beside bare fields, a `position` that is no object is some other program's field. */
function hasPosition({ position, tableau, piles }: Fields): boolean {
  return isObject(position) || (position != null && (tableau ?? piles) == null);
}

function refuseStrayCards(game: Game, value: Fields, record: CheckedRecord): void {
  const moves = record.moves.map(game.parseMove);
  const field = strayField(game, value, dealOf(record), openingOf(record), moves);
  if (field === undefined) return;
  throw fault(words.strayCards({ field, deal: record.deal ?? 0 }));
}

/** Whether a move that rests on an unknown card is legal cannot be told, so neither is claimed. */
function asMeant(game: Game, record: CheckedRecord): CheckedRecord {
  if (record.moves.length === 0) return record;
  const moves = record.moves.map(game.parseMove);
  const { position, made, refusal } = follow(game, openingOf(record), moves);
  const rest = moves.slice(made.length).map((move) => moveMeant(game, position, move));
  if (rest[0] && !refusal) {
    const place = inputWords.moveNumber({ number: made.length + 1 });
    throw faultAt(place, words.restsOnUnknown({ move: game.makeMove(rest[0]) }));
  }
  return { ...record, moves: made.concat(rest).map(game.makeMove) };
}

function parseMoves(game: Game, moves: unknown): string[] {
  if (!Array.isArray(moves)) throw mustBe('"moves"', inputWords.aList, moves);
  return moves.map((move, index) =>
    readAt(inputWords.moveNumber({ number: index + 1 }), () => game.makeMove(game.parseMove(move))),
  );
}
