import * as v from 'valibot';
import { LAST_DEAL } from '../cards/shuffle.ts';
import type { TableGame } from '../handling/table-game.ts';
import { fault } from '../input/error.ts';
import { isObject } from '../input/typed.ts';
import { LEVELS } from '../levels/catalogue.ts';
import { IllegalMoveError } from '../rules/game.ts';
import { parseRules } from '../rules/rule-sets.ts';
import { type Attempt, isBegun, MODES, OUTCOMES } from '../session/attempt.ts';
import { cardsUp, type Session, startSession, takeTurns } from '../session/session.ts';
import { isDay } from '../stats/day.ts';
import type { Result } from '../stats/result.ts';
import * as words from '../text/compiled/saves.ts';

/** The stored format is promised to every later release: see docs/developers/saved-data.md before changing it. */
export const SAVE_FORMAT = 3;

/** Starts the stored key of each position that is still being set up. */
export const DRAFT_PREFIX = 'set-up:';

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Up to the end of the year 9999. Dates much later than that cannot be shown. */
export const TIME = v.pipe(COUNT, v.maxValue(253_402_300_799_999));
export const WORD = v.pipe(v.string(), v.minLength(1));

/** The one schema, for the store and for backups. */
export const SAVED_GAME = v.object({
  /** Each format only added to the last, so earlier ones are read as they are. */
  format: v.pipe(COUNT, v.minValue(1), v.maxValue(SAVE_FORMAT)),
  id: WORD,
  game: WORD,
  rules: WORD,
  /** 0 beside a `position`. */
  deal: v.pipe(COUNT, v.maxValue(LAST_DEAL)),
  position: v.optional(WORD),
  copyOf: v.optional(v.pipe(COUNT, v.minValue(1), v.maxValue(LAST_DEAL))),
  level: v.nullable(v.picklist(LEVELS)),
  mode: v.picklist([...MODES, 'practice']),
  day: v.nullable(v.pipe(WORD, v.check(isDay))),
  turns: v.array(v.pipe(v.array(v.string()), v.minLength(1))),
  played: COUNT,
  undos: COUNT,
  hints: COUNT,
  sawSolution: v.boolean(),
  isRepeat: v.optional(v.boolean()),
  outcome: v.picklist(OUTCOMES),
  cards: COUNT,
  elapsedMs: COUNT,
  startedAt: TIME,
  endedAt: v.nullable(TIME),
  savedAt: TIME,
});

export type SavedGame = v.InferOutput<typeof SAVED_GAME>;

/** Checks the form alone. Only `parseSavedGame` replays the moves. */
export function isSavedGame(value: unknown): value is SavedGame {
  return (
    v.is(SAVED_GAME, value) &&
    value.played <= value.turns.length &&
    (value.position ? value.mode === 'practice' : value.deal > 0)
  );
}

export function isFromNewerRelease(value: unknown): boolean {
  return isObject(value) && typeof value.format === 'number' && value.format > SAVE_FORMAT;
}

export function makeSavedGame(
  { session, elapsedMs, isRepeat, ...attempt }: Attempt,
  now: number,
): SavedGame {
  const { game } = session.table;
  return {
    format: SAVE_FORMAT,
    ...attempt,
    ...(isRepeat && { isRepeat }),
    game: game.id,
    rules: session.opening.rules,
    deal: session.deal,
    ...(session.setUp && { position: session.setUp }),
    turns: session.turns.map((turn) => turn.moves.map((move) => game.makeMove(move))),
    played: session.played,
    undos: session.undos,
    cards: cardsUp(session),
    elapsedMs: Math.round(elapsedMs),
    savedAt: now,
  };
}

/** Checks a stored game and replays it through the rules. `setUp` reads its `position`, if it has one. Throws InputError if it cannot be opened. */
export function parseSavedGame(
  table: TableGame,
  value: unknown,
  setUp?: (table: TableGame, rules: string, position: string) => Session,
): Attempt {
  const { game } = table;
  if (isFromNewerRelease(value)) throw fault(words.newer);
  if (!isSavedGame(value) || value.game !== game.id) throw fault(words.damaged);
  const { id, level, mode, day, outcome, hints, sawSolution, elapsedMs, startedAt, endedAt } =
    value;
  const rules = parseRules(game, value.rules).id;
  const start =
    value.position && setUp
      ? setUp(table, rules, value.position)
      : startSession(table, value.deal, rules);
  const turns = value.turns.map((turn) => turn.map((move) => game.parseMove(move)));
  try {
    const session = { ...takeTurns(start, turns), played: value.played, undos: value.undos };
    const { isRepeat = false, copyOf } = value;
    const kind = { level, mode, day, isRepeat, ...(copyOf && { copyOf }) };
    return { id, session, ...kind, outcome, hints, sawSolution, elapsedMs, startedAt, endedAt };
  } catch (error) {
    throw error instanceof IllegalMoveError ? fault(words.illegal) : error;
  }
}

/** Text that is the same for two saves of one game unless more than its clock has moved. */
export function progressOf(saved: SavedGame): string {
  const { turns, played, undos, hints, sawSolution, outcome, position = '' } = saved;
  const progress = JSON.stringify([turns, played, undos, hints, sawSolution, outcome]);
  return progress + position + (saved.isRepeat ? ' repeat' : '');
}

export function isSaveBegun({ mode, turns, position }: SavedGame): boolean {
  return isBegun({ mode, session: { turns, setUp: position } });
}

/** Whether nothing has happened in a game since it was dealt. */
export function isUntouched(saved: SavedGame): boolean {
  return !isSaveBegun(saved) && saved.hints === 0 && !saved.sawSolution;
}

/** The move count that the table shows. */
export function movesIn({ turns, played }: SavedGame): number {
  return turns.slice(0, played).flat().length;
}

/** Undefined for a game that is not listed among the player's past ones. */
export function resultOf(saved: SavedGame): Result | undefined {
  const { id, rules, deal, level, mode, day, outcome, isRepeat } = saved;
  if (mode === 'practice' || !isSaveBegun(saved)) return undefined;
  const attempt = { id, rules, deal, level, mode, day, outcome, ...(isRepeat && { isRepeat }) };
  if (outcome === 'open') {
    return { ...attempt, aided: false, cards: 0, moves: 0, elapsedMs: 0, at: saved.startedAt };
  }
  return {
    ...attempt,
    aided: saved.hints > 0 || saved.undos > 0 || Boolean(isRepeat),
    cards: saved.cards,
    moves: movesIn(saved),
    elapsedMs: saved.elapsedMs,
    at: saved.endedAt ?? saved.savedAt,
  };
}
