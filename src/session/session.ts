import type { Assists, TableGame } from '../handling/table-game.ts';
import { isSameMove, type Move, openDeal, type Step } from '../rules/game.ts';
import { STOCK, WASTE } from '../rules/piles.ts';
import type { Position } from '../rules/position.ts';
import { countCards } from '../rules/position.ts';
import { DRAW } from '../rules/stock.ts';
import { turnedUp } from '../rules/unknown.ts';

/** One action by the player with all that followed from it: one step of undo. */
export interface Turn {
  readonly moves: readonly Move[];
  readonly steps: readonly Step[];
  /** The position afterwards. */
  readonly position: Position;
  /** Every card brought down from a foundation so far. The assists leave these alone. */
  readonly keptDown: ReadonlySet<string>;
}

/** A game in progress: a deal and the turns taken on it. Immutable. */
export interface Session {
  readonly table: TableGame;
  /** 0 for a game that was set up. */
  readonly deal: number;
  /** The position that it was set up from, as a link writes it. */
  readonly setUp?: string;
  /** For a game that was set up: the same with the names given in its last turn forgotten. */
  readonly forget?: (session: Session) => Session;
  readonly opening: Position;
  /** The turns in force, then those that redo would bring back. */
  readonly turns: readonly Turn[];
  /** How many of the turns are in force. */
  readonly played: number;
  /** How often undo was used. */
  readonly undos: number;
}

const NO_ASSISTS: Assists = { fillGaps: false, sendUp: false };

export function startSession(table: TableGame, deal: number, rules: string): Session {
  const opening = openDeal(table.game, deal, rules);
  return { table, deal, opening, turns: [], played: 0, undos: 0 };
}

/** Takes many turns, each given as its moves. Throws IllegalMoveError if one is refused. */
export function takeTurns(start: Session, turns: readonly (readonly Move[])[]): Session {
  const restored = start.turns.slice(0, start.played);
  for (const moves of turns) {
    restored.push(makeTurn(start.table, restored.at(-1) ?? lastTurn(start), moves, NO_ASSISTS));
  }
  return { ...start, turns: restored, played: restored.length };
}

/** Takes a turn for each move. */
export function takeMoves(start: Session, moves: readonly Move[]): Session {
  const turns = moves.map((move) => [move]);
  return takeTurns(start, turns);
}

export function positionOf(session: Session): Position {
  return lastTurn(session).position;
}

export function lastTurn({ turns, played, opening }: Session): Turn {
  return turns[played - 1] ?? { moves: [], steps: [], position: opening, keptDown: new Set() };
}

export function isWon(session: Session): boolean {
  return session.table.game.isWon(positionOf(session));
}

export function cardsUp(session: Session): number {
  return session.table.game.foundationCards(positionOf(session));
}

/** The turns in force. */
export function playedTurns({ turns, played }: Session): readonly Turn[] {
  return turns.slice(0, played);
}

/** The moves in force, from a turn on. */
export function movesOf(session: Session, from = 0): Move[] {
  return session.turns.slice(from, session.played).flatMap((turn) => turn.moves);
}

/** Counts every written move, whoever made it, so that the settings do not change the count. */
export function moveCount(session: Session): number {
  return movesOf(session).length;
}

/** Whether the stock has been gone through twice since a card last moved. */
export function isCircling(session: Session): boolean {
  const moves = movesOf(session);
  const draws = moves
    .slice(moves.findLastIndex(({ kind }) => kind === 'card') + 1)
    .filter((move) => isSameMove(move, DRAW)).length;
  const { draw = 1 } = session.table.stockRules?.(session.opening) ?? {};
  const pass = Math.ceil(countCards(positionOf(session), [STOCK, WASTE]) / draw);
  return pass > 0 && draws >= 2 * pass;
}

/** What a player's choice stands for: a shortcut is played as its whole line. */
export function lineFor(session: Session, chosen: readonly Move[]): readonly Move[] {
  const shortcuts = session.table.shortcuts?.(positionOf(session));
  return shortcuts?.find(({ move }) => isSameMove(move, chosen[0]))?.line ?? chosen;
}

/**
 * Plays the moves, then any that the assists add, as one turn. With none, nothing changes. Given a
 * `plan` that starts with the moves, the assists add only what it would do next.
 */
export function takeTurn(
  session: Session,
  moves: readonly Move[],
  assists = NO_ASSISTS,
  plan?: readonly Move[],
): Session {
  const turn = makeTurn(session.table, lastTurn(session), moves, assists, plan);
  if (turn.moves.length === 0) return session;
  const turns = [...session.turns.slice(0, session.played), turn];
  return { ...session, turns, played: turns.length };
}

export function canUndo(session: Session): boolean {
  return session.played > 0;
}

export function canRedo(session: Session): boolean {
  return session.played < session.turns.length;
}

export function undo(session: Session): Session {
  if (!canUndo(session)) return session;
  const { played, undos } = session;
  return { ...(session.forget?.(session) ?? session), played: played - 1, undos: undos + 1 };
}

export function redo(session: Session): Session {
  return canRedo(session) ? { ...session, played: session.played + 1 } : session;
}

function makeTurn(
  table: TableGame,
  before: Turn,
  chosen: readonly Move[],
  assists: Assists,
  plan?: readonly Move[],
): Turn {
  const { game } = table;
  let { position, keptDown } = before;
  const moves: Move[] = [];
  const steps: Step[] = [];
  while (true) {
    const move =
      chosen[moves.length] ??
      (!turnedUp(position) && table.assistedMove(position, assists, keptDown));
    if (!move || (plan && !isSameMove(move, plan[moves.length])))
      return { moves, steps, position, keptDown };
    const played = game.play(position, move);
    const cameDown = game.foundationCards(played.position) < game.foundationCards(position);
    if (cameDown && move.kind === 'card') keptDown = new Set(keptDown).add(move.card);
    position = played.position;
    moves.push(move);
    steps.push(...played.steps);
  }
}
