import { sightOf } from '../../players/sight.ts';
import type { Game, Move } from '../../rules/game.ts';
import { keyOf, type Position } from '../../rules/position.ts';
import { type ModelFor, packFor } from '../../search/model/model.ts';
import type { Sliced } from '../../search/sliced.ts';
import type { NoWin, Verdict } from '../../search/solution.ts';
import { type Solver, solveInSlices } from '../../search/solver.ts';
import { type Advice, type Adviser, type History, presentOf } from '../adviser.ts';
import { guessLine } from './guess.ts';
import { adviceFrom } from './reasons.ts';
import { movesOf, type Way, Wins } from './wins.ts';

/** Counted in positions, so that a hint is the same on every machine. */
export const HINT_POSITIONS = 1_000_000;
const MOST_REMEMBERED = 2000;
const MOST_RECALLED = 60;

/** Finds one win and holds to it, for any game that the best-first search can play. */
export class BestFirstAdviser implements Adviser {
  readonly game: Game;
  private readonly solver: Solver;
  private readonly modelFor: ModelFor;
  private readonly maxPositions: number;
  private readonly wins: Wins;
  private readonly failures = new Map<string, Verdict>();
  /** The way that was last asked for. */
  private plan: Way | undefined;
  /** The rest of a guess that takes several moves, with the key of the position that it starts from. */
  private guessed: { readonly key: string; readonly line: readonly Move[] } | undefined;

  constructor(solver: Solver, modelFor: ModelFor, maxPositions = HINT_POSITIONS) {
    this.game = solver.game;
    this.solver = solver;
    this.modelFor = modelFor;
    this.maxPositions = maxPositions;
    this.wins = new Wins(this.game);
  }

  *verdict(position: Position): Sliced<Verdict> {
    if (this.game.isWon(position)) return 'winnable';
    const verdict = this.isPlanned(position) ? 'winnable' : yield* this.findWin(position);
    this.plan = this.wins.from(position) ?? this.plan;
    return verdict;
  }

  isPlanned(position: Position): boolean {
    return this.wins.from(position) !== undefined;
  }

  *winning(position: Position): Sliced<Advice | NoWin> {
    const verdict = yield* this.verdict(position);
    if (verdict !== 'winnable') return verdict;
    return adviceFrom(this.game, position, movesOf(this.wins.from(position))) as Advice;
  }

  *guess(history: History): Sliced<Advice | undefined> {
    const position = presentOf(history);
    const { unseen } = sightOf(history);
    const line =
      this.guessed?.key === keyOf(position)
        ? this.guessed.line
        : yield* this.guessLine(history, unseen);
    const [first, ...rest] = line;
    if (first && rest.length > 0) {
      this.guessed = { key: keyOf(this.game.play(position, first).position), line: rest };
    }
    return adviceFrom(this.game, position, line);
  }

  /** The deal's own win if the player is on it, or else the plans since the last step of no return. */
  *recall(history: History): Sliced<void> {
    const position = presentOf(history);
    yield* this.verdict(history[0] as Position);
    const model = this.modelFor(position);
    const stageOf = (at: Position): number => model.stage(packFor(model, at));
    let isWorthIt = false;
    for (const earlier of history.slice(-MOST_RECALLED, -1)) {
      if (this.isPlanned(position)) return;
      if (stageOf(earlier) !== stageOf(position)) continue;
      if ((yield* this.verdict(earlier)) === 'winnable' || isWorthIt) continue;
      // Failed searches are slow, and of no use unless there is a win to hold to now.
      isWorthIt = (yield* this.search(position)) !== undefined;
      if (!isWorthIt) return;
    }
  }

  /** The moves of a guess, up to where it would be made afresh. */
  protected guessLine(history: History, unseen: ReadonlySet<string>): Sliced<Move[]> {
    return guessLine(this.game, this.modelFor(presentOf(history)), history, unseen);
  }

  private *findWin(position: Position): Sliced<Verdict> {
    const line =
      this.mendedPlan(position) ?? (yield* this.search(position)) ?? this.wayBack(position);
    if (!line) return this.failures.get(keyOf(position)) as Verdict;
    this.wins.add(position, line);
    return 'winnable';
  }

  private *search(position: Position): Sliced<Move[] | undefined> {
    const key = keyOf(position);
    if (this.failures.has(key)) return undefined;
    const { maxPositions } = this;
    const found = yield* solveInSlices(this.solver, position, { maxPositions });
    if (found.verdict === 'winnable') return found.moves.map(this.game.parseMove);
    if (this.failures.size >= MOST_REMEMBERED) this.failures.clear();
    this.failures.set(key, found.verdict);
    return undefined;
  }

  /** A player who makes the plan's moves in another order has not lost it. */
  private mendedPlan(from: Position): Move[] | undefined {
    const { game } = this;
    const line: Move[] = [];
    let position = from;
    for (const move of movesOf(this.plan)) {
      if (game.refusal(position, move) !== undefined) continue;
      position = game.play(position, move).position;
      line.push(move);
    }
    return game.isWon(position) ? line : undefined;
  }

  private wayBack(position: Position): Move[] | undefined {
    for (const move of this.game.moves(position)) {
      const way = this.wins.from(this.game.play(position, move).position);
      if (way) return [move, ...movesOf(way)];
    }
    return undefined;
  }
}
