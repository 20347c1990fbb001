import type { Player } from '../players/player.ts';
import type { Sight } from '../players/sight.ts';
import type { Game, Move } from '../rules/game.ts';
import { Transcript } from '../rules/game.ts';
import { keyOf, type Position } from '../rules/position.ts';
import { unplayedCards } from '../rules/stock.ts';
import type { Sliced } from '../search/sliced.ts';
import type { NoWin, Verdict } from '../search/solution.ts';
import { type Solver, solveInSlices } from '../search/solver.ts';
import { type Advice, type Adviser, type History, presentOf } from './adviser.ts';
import { adviceFrom } from './reasons.ts';
import { movesOf, type Way, Wins } from './wins.ts';

/** Counted in positions, so that a hint is the same on every machine. */
export const HINT_POSITIONS = 1_000_000;
const MOST_REMEMBERED = 2000;
const MOST_RECALLED = 60;

/** Finds one win and holds to it, in any game. */
export class LineAdviser implements Adviser {
  readonly game: Game;
  readonly player: Player;
  private readonly solver: Solver;
  private readonly maxPositions: number;
  private readonly wins: Wins;
  private readonly failures = new Map<string, Verdict>();
  /** The way that was last asked for. */
  private plan: Way | undefined;

  constructor(solver: Solver, player: Player, maxPositions = HINT_POSITIONS) {
    this.game = solver.game;
    this.solver = solver;
    this.player = player;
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

  adviceAlong({ position }: Sight, line: readonly Move[]): Advice | undefined {
    return adviceFrom(this.game, position, line);
  }

  /** The deal's own win if the player is on it, or else the plans since the game reached its present stage. */
  *recall(history: History): Sliced<void> {
    const position = presentOf(history);
    yield* this.verdict(history[0] as Position);
    const stages = history.map((at) => stageOf(this.game, at));
    const since = stages.indexOf(stages.reduce((most, stage) => Math.max(most, stage)));
    let isWorthIt = false;
    for (const earlier of history.slice(since, -1).slice(-MOST_RECALLED)) {
      if (this.isPlanned(position)) return;
      if ((yield* this.verdict(earlier)) === 'winnable' || isWorthIt) continue;
      // Failed searches are slow, and of no use unless there is a win to hold to now.
      isWorthIt = (yield* this.search(position)) !== undefined;
      if (!isWorthIt) return;
    }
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
    const line = new Transcript(game, from);
    for (const move of movesOf(this.plan)) if (!game.refusal(line.position, move)) line.play(move);
    return game.isWon(line.position) ? line.moves : undefined;
  }

  private wayBack(position: Position): Move[] | undefined {
    for (const move of this.game.moves(position)) {
      const way = this.wins.from(this.game.play(position, move).position);
      if (way) return [move, ...movesOf(way)];
    }
    return undefined;
  }
}

/** Rises with every fourth card that scores, comes into play or turns up. */
function stageOf(game: Game, position: Position): number {
  const faceDown = Object.values(position.piles).reduce((sum, pile) => sum + pile.faceDown, 0);
  return (game.foundationCards(position) - unplayedCards(position) - faceDown) >> 2;
}
