import * as v from 'valibot';
import { InputError, isObject } from '../cards/input-error.ts';
import { LAST_DEAL } from '../cards/shuffle.ts';
import { IllegalMoveError } from '../games/game.ts';
import { parseRules } from '../games/rule-sets.ts';
import type { TableGame } from '../games/table-game.ts';
import { MODES, type Result } from './result.ts';
import { positionOf, startSession, takeTurns } from './session.ts';
import type { Sitting } from './sitting.ts';

/** The stored format is promised to every later release: see docs/saved-data.md before changing it. */
export const SAVE_FORMAT = 1;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
/** Within what a Date can hold. */
const time = v.pipe(count, v.maxValue(8.64e15));
const day = v.pipe(v.string(), v.regex(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/));
const SAVED_GAME = v.object({
  format: v.literal(SAVE_FORMAT),
  id: v.string(),
  game: v.string(),
  rules: v.string(),
  deal: count,
  level: v.nullable(v.string()),
  mode: v.picklist([...MODES, 'practice']),
  day: v.nullable(day),
  turns: v.array(v.pipe(v.array(v.string()), v.minLength(1))),
  played: count,
  undos: count,
  hints: count,
  sawSolution: v.boolean(),
  outcome: v.picklist(['open', 'won', 'shown', 'lost']),
  cards: count,
  elapsedMs: count,
  startedAt: time,
  endedAt: v.nullable(time),
  savedAt: time,
});

export type SavedGame = v.InferOutput<typeof SAVED_GAME>;

/** Checks the form alone. Only `parseSavedGame` replays the moves. */
export function isSavedGame(value: unknown): value is SavedGame {
  return (
    v.is(SAVED_GAME, value) &&
    value.played <= value.turns.length &&
    value.deal >= 1 &&
    value.deal <= LAST_DEAL
  );
}

export function isFromNewerRelease(value: unknown): boolean {
  return isObject(value) && typeof value.format === 'number' && value.format > SAVE_FORMAT;
}

export function makeSavedGame({ session, elapsedMs, ...sitting }: Sitting, now: number): SavedGame {
  const { game } = session.table;
  return {
    format: SAVE_FORMAT,
    ...sitting,
    game: game.id,
    rules: session.opening.rules,
    deal: session.deal,
    turns: session.turns.map((turn) => turn.moves.map((move) => game.makeMove(move))),
    played: session.played,
    undos: session.undos,
    cards: game.foundationCards(positionOf(session)),
    elapsedMs: Math.round(elapsedMs),
    savedAt: now,
  };
}

/** Checks a stored game and replays it through the rules. Throws InputError if it cannot be opened. */
export function parseSavedGame(table: TableGame, value: unknown): Sitting {
  const { game } = table;
  if (isFromNewerRelease(value))
    throw new InputError('it was saved by a newer version of the game');
  if (!isSavedGame(value) || value.game !== game.id) throw new InputError('it is damaged');
  const { id, level, mode, day, outcome, hints, sawSolution, elapsedMs, startedAt, endedAt } =
    value;
  const start = startSession(table, value.deal, parseRules(game, value.rules).id);
  const turns = value.turns.map((turn) => turn.map((move) => game.parseMove(move)));
  try {
    const session = { ...takeTurns(start, turns), played: value.played, undos: value.undos };
    const kind = { level, mode, day };
    return { id, session, ...kind, outcome, hints, sawSolution, elapsedMs, startedAt, endedAt };
  } catch (error) {
    throw error instanceof IllegalMoveError ? new InputError('it holds an illegal move') : error;
  }
}

/** Text that is the same for two saves of one game unless more than its clock has moved. */
export function progressOf(saved: SavedGame): string {
  const { turns, played, undos, hints, sawSolution, outcome } = saved;
  return JSON.stringify([turns, played, undos, hints, sawSolution, outcome]);
}

/** Whether nothing has happened in a game since it was dealt. A casino deal has been paid for. */
export function isUntouched({ mode, turns, hints, sawSolution }: SavedGame): boolean {
  return mode !== 'casino' && turns.length === 0 && hints === 0 && !sawSolution;
}

/** Undefined for a game that does not count. */
export function resultOf(saved: SavedGame): Result | undefined {
  const { id, rules, deal, level, mode, day, outcome, turns } = saved;
  if (mode === 'practice' || (mode !== 'casino' && turns.length === 0)) return undefined;
  const attempt = { id, rules, deal, level, mode, day, outcome };
  if (outcome === 'open') {
    return { ...attempt, aided: false, cards: 0, moves: 0, elapsedMs: 0, at: saved.startedAt };
  }
  return {
    ...attempt,
    aided: saved.hints > 0 || saved.undos > 0,
    cards: saved.cards,
    moves: turns.slice(0, saved.played).flat().length,
    elapsedMs: saved.elapsedMs,
    at: saved.endedAt ?? saved.savedAt,
  };
}
