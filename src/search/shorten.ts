// From a win to a shorter one, by ever wider beams.

import { type Game, type Move, positionAfter } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import { Beam } from './beam.ts';
import type { Budget } from './budget.ts';
import { type Action, type CountingEngine, type Prunings, savedCopy, spellWin } from './engine.ts';
import type { Sliced } from './sliced.ts';
import type { SearchOptions } from './solution.ts';
import { Transcript } from './transcript.ts';
import { borrowWorkspace, returnWorkspace } from './workspace.ts';

const USUAL_WIDTH = 8;
/** Unless the shortest win is wanted, no wider beam starts after so many positions. */
const PLAIN_POSITIONS = 60_000;
/** Beams grow fourfold up to this width, and then twofold, so that less is lost when a limit ends the last. */
const WIDE = 256;
/** Where along a win a beam may start, as shares of it. A hard game is seldom hard to its end. */
const STARTS = [0, 1 / 8, 1 / 4, 1 / 2];
const POSITIONS_PER_SLICE = 1024;

/** What a game gives the search for a shorter win. */
export interface Counting {
  readonly game: Game;
  /** Of the first beam, which should come within a tenth of the shortest win. */
  readonly beamWidth?: number;
  /** For a win from this position that would take the place of these moves. */
  countingEngine(position: Position, rest: readonly Move[], prunings?: Prunings): CountingEngine;
  /** If that engine leaves out moves that people do not care for, one that has them all. */
  provingEngine?(
    position: Position,
    rest: readonly Move[],
    prunings?: Prunings,
  ): CountingEngine | undefined;
}

export interface Win {
  /** They have been made by the plain rules. */
  readonly moves: readonly Move[];
  readonly isShortest: boolean;
}

interface Sweep {
  readonly line: Action[] | undefined;
  /** Whether the engine has no win shorter than that line or, without one, than the known win. */
  readonly isProof: boolean;
  /** Whether the budget or the memory ran out. */
  readonly isLast: boolean;
}

/** With `shortest`, it goes on until the budget ends or the win is proved so. Else one good beam is enough. */
export function* shorten(
  counting: Counting,
  start: Position,
  known: readonly Move[],
  budget: Budget,
  { shortest, prunings }: SearchOptions,
): Sliced<Win> {
  const { game, beamWidth = USUAL_WIDTH } = counting;
  const enough = budget.positions + (shortest ? Infinity : PLAIN_POSITIONS);
  let moves = known;
  for (let width = beamWidth; budget.positions < enough; width *= width < WIDE ? 4 : 2) {
    for (const share of STARTS) {
      const kept = moves.slice(0, Math.floor(share * moves.length));
      const [from, rest] = [positionAfter(game, start, kept), moves.slice(kept.length)];
      const engine = counting.countingEngine(from, rest, prunings);
      const { line, isProof, isLast } = yield* sweep(engine, width, rest.length, budget);
      if (line) moves = kept.concat(spellWin(engine, line, new Transcript(game, from)));
      if (isProof && share === 0 && shortest) {
        const fuller = counting.provingEngine?.(start, rest, prunings);
        return { moves, isShortest: !fuller || (yield* proves(fuller, width, moves, budget)) };
      }
      const isGood = share === 0 && (line !== undefined || isProof);
      if (isLast || (isGood && !shortest)) return { moves, isShortest: false };
      if (line || isProof) break;
    }
  }
  return { moves, isShortest: false };
}

/** Whether this engine is found to have no shorter win. */
function* proves(
  engine: CountingEngine,
  firstWidth: number,
  { length }: readonly Move[],
  budget: Budget,
): Sliced<boolean> {
  for (let width = firstWidth; ; width *= 2) {
    const { line, isProof, isLast } = yield* sweep(engine, width, length, budget);
    if (line || isProof || isLast) return !line && isProof;
  }
}

/** Makes one beam search, and leaves its engine where it started. */
function* sweep(
  engine: CountingEngine,
  width: number,
  toBeat: number,
  budget: Budget,
): Sliced<Sweep> {
  if (budget.isOver()) return { line: undefined, isProof: false, isLast: true };
  const start = savedCopy(engine);
  const before = budget.positions;
  const workspace = borrowWorkspace(engine, budget.bytes);
  try {
    const beam = new Beam({ engine, width, toBeat, maxPositions: budget.positionsLeft }, workspace);
    for (;;) {
      beam.advance(POSITIONS_PER_SLICE);
      budget.positions = before + beam.positions;
      if (beam.status !== 'searching' || budget.isInterrupted()) break;
      yield;
    }
    const isLast = beam.status !== 'exhausted';
    return { line: beam.line(), isProof: beam.isComplete && !isLast, isLast };
  } finally {
    engine.load(start, 0);
    returnWorkspace(workspace);
  }
}
