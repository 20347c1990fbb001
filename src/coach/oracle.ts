import { Line, type Move } from '../rules/game.ts';
import { keyOf, type Position } from '../rules/position.ts';
import { Budget } from '../search/budget.ts';
import { shorten } from '../search/shorten.ts';
import type { Sliced } from '../search/sliced.ts';
import type { Solution, Verdict } from '../search/solution.ts';
import { type Answer, SLICED_MEMORY_MB, solveInSlices } from '../search/solver.ts';
import { type Coaching, type Effort, effortOf } from './coaching.ts';
import { movesOf, type Way, Wins } from './wins.ts';

/** A search: how hard it tries, and whether it keeps to ordinary play. */
type Search = readonly [effort: keyof Effort, isOrdinary: boolean];

const MOST_REMEMBERED = 5000;

/**
 * The solver as the coach uses it: in slices, within fixed budgets, and with a memory. Hints and
 * reviews share one, so neither contradicts what the other has proved.
 */
export class Oracle {
  private readonly coaching: Coaching;
  private readonly effort: Effort;
  private readonly verdicts = new Map<string, Verdict>();
  private readonly wins: Wins;
  /** The way that was last asked for. */
  private latest: Way | undefined;

  constructor(coaching: Coaching) {
    this.coaching = coaching;
    this.effort = effortOf(coaching);
    this.wins = new Wins(coaching.game);
  }

  /** Whether it has proved a win already. */
  knowsWin(position: Position): boolean {
    return this.wins.from(position) !== undefined || this.proofOf(position) === 'winnable';
  }

  *verdict(position: Position, effort: keyof Effort = 'full'): Sliced<Verdict> {
    if (this.coaching.game.isWon(position) || this.knowsWin(position)) return 'winnable';
    const proved = this.proofOf(position);
    if (proved) return proved;
    if (this.hasUnusual && (yield* this.decide(position, ['glance', true])) === 'winnable')
      return 'winnable';
    return yield* this.decide(position, [effort, false]);
  }

  /** About wins by ordinary play alone. */
  ordinaryVerdict(position: Position, effort: keyof Effort): Sliced<Verdict> {
    return this.hasUnusual ? this.decide(position, [effort, true]) : this.verdict(position, effort);
  }

  /** Whether the position is on a win in hand, or an ordinary one is found at a glance. False proves nothing. */
  *isPlainlyWinnable(position: Position): Sliced<boolean> {
    if (this.coaching.game.isWon(position) || this.wins.from(position)) return true;
    return (yield* this.decide(position, ['glance', this.hasUnusual])) === 'winnable';
  }

  /** A short win, ordinary if one is found. It holds to the wins that it has given. */
  *line(position: Position, effort: keyof Effort = 'full'): Sliced<Answer> {
    if (this.coaching.game.isWon(position)) return [];
    if (!this.wins.from(position)) {
      const line = this.mended(position) ?? (yield* this.search(position, effort));
      if (typeof line === 'string') return line;
      this.wins.add(position, line);
    }
    this.latest = this.wins.from(position);
    return movesOf(this.latest);
  }

  /** The shortest win that a fixed budget makes of that one. Hints then hold to it. */
  *shortestLine(position: Position): Sliced<Answer> {
    const { solver } = this.coaching;
    const known = yield* this.line(position);
    if (typeof known === 'string') return known;
    const budget = new Budget({ maxPositions: this.effort.shortest, memoryMb: SLICED_MEMORY_MB });
    const { moves } = yield* shorten(solver, position, known, budget, { shortest: true });
    this.wins.add(position, moves);
    return yield* this.line(position);
  }

  private get hasUnusual(): boolean {
    return this.coaching.isOrdinary !== undefined;
  }

  private *search(position: Position, effort: keyof Effort): Sliced<Answer> {
    // Going back to a win in hand is a poor hint, but better than a long wait.
    const wayBack = this.wayBack(position);
    const last: Search = [wayBack ? 'modest' : effort, false];
    for (const search of this.hasUnusual ? [['modest', true] as const, last] : [last]) {
      const known = this.verdicts.get(keyOfSearch(position, search)) ?? this.proofOf(position);
      if (known && known !== 'winnable') continue;
      const found = yield* this.solve(position, search, false);
      if (found.verdict === 'winnable') return found.moves.map(this.coaching.game.parseMove);
    }
    return wayBack ?? (this.proofOf(position) === 'unwinnable' ? 'unwinnable' : 'unknown');
  }

  private *decide(position: Position, search: Search): Sliced<Verdict> {
    const known = this.verdicts.get(keyOfSearch(position, search));
    return known ?? (yield* this.solve(position, search, true)).verdict;
  }

  private *solve(position: Position, search: Search, anyLine: boolean): Sliced<Solution> {
    const [effort, ordinaryOnly] = search;
    const options = { anyLine, ordinaryOnly, maxPositions: this.effort[effort] };
    const solution = yield* solveInSlices(this.coaching.solver, position, options);
    const { verdict } = solution;
    if (this.verdicts.size >= MOST_REMEMBERED) this.verdicts.clear();
    this.verdicts.set(keyOfSearch(position, search), verdict);
    if (verdict === 'winnable' || (verdict === 'unwinnable' && !ordinaryOnly))
      this.verdicts.set(keyOf(position), verdict);
    return solution;
  }

  private proofOf(position: Position): Verdict | undefined {
    return this.verdicts.get(keyOf(position));
  }

  /** A player who makes a win's moves in another order has not lost it. */
  private mended(from: Position): Move[] | undefined {
    const { game } = this.coaching;
    const line = new Line(game, from);
    for (const move of movesOf(this.latest))
      if (!game.refusal(line.position, move)) line.play(move);
    return game.isWon(line.position) ? line.moves : undefined;
  }

  private wayBack(position: Position): Move[] | undefined {
    const { game } = this.coaching;
    for (const move of game.moves(position)) {
      const way = this.wins.from(game.play(position, move).position);
      if (way) return [move, ...movesOf(way)];
    }
    return undefined;
  }
}

function keyOfSearch(position: Position, search: Search): string {
  return `${search} ${keyOf(position)}`;
}
