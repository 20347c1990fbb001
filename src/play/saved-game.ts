import * as v from 'valibot';
import { InputError, isObject } from '../cards/input-error.ts';
import { parseDealNumber } from '../cards/shuffle.ts';
import { IllegalMoveError } from '../games/game.ts';
import { parseRules } from '../games/rule-sets.ts';
import type { TableGame } from '../games/table-game.ts';
import { isWon, type Session, startSession, takeTurns } from './session.ts';

/** The stored format is promised to every later release: see docs/saved-data.md before changing it. */
export const SAVE_FORMAT = 1;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const SAVED_GAME = v.object({
  format: v.literal(SAVE_FORMAT),
  id: v.string(),
  game: v.string(),
  rules: v.string(),
  deal: count,
  level: v.nullable(v.string()),
  turns: v.array(v.pipe(v.array(v.string()), v.minLength(1))),
  played: count,
  undos: count,
  hints: count,
  sawSolution: v.boolean(),
  won: v.boolean(),
  elapsedMs: count,
  startedAt: count,
  savedAt: count,
});

export type SavedGame = v.InferOutput<typeof SAVED_GAME>;

/** One attempt at a deal. A restart is a new attempt with a new id. */
export interface Sitting {
  readonly id: string;
  readonly session: Session;
  /** Null for a deal that is not graded. */
  readonly level: string | null;
  /** How many hints were shown. */
  readonly hints: number;
  readonly sawSolution: boolean;
  readonly elapsedMs: number;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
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
    won: isWon(session),
    elapsedMs: Math.round(elapsedMs),
    savedAt: now,
  };
}

/** Checks a stored game and replays it through the rules. Throws InputError if it cannot be opened. */
export function parseSavedGame(table: TableGame, value: unknown): Sitting {
  if (isObject(value) && typeof value.format === 'number' && value.format > SAVE_FORMAT) {
    throw new InputError('it was saved by a newer version of the game');
  }
  if (
    !v.is(SAVED_GAME, value) ||
    value.game !== table.game.id ||
    value.played > value.turns.length
  ) {
    throw new InputError('it is damaged');
  }
  const { game } = table;
  const { id, level, hints, sawSolution, played, undos, elapsedMs, startedAt } = value;
  const start = startSession(table, parseDealNumber(value.deal), parseRules(game, value.rules).id);
  const turns = value.turns.map((turn) => turn.map((move) => game.parseMove(move)));
  try {
    const session = { ...takeTurns(start, turns), played, undos };
    return { id, level, hints, sawSolution, elapsedMs, startedAt, session };
  } catch (error) {
    throw error instanceof IllegalMoveError ? new InputError('it holds an illegal move') : error;
  }
}
