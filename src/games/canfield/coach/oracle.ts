import { keyOf, type Position } from '../../../rules/position.ts';
import type { Sliced } from '../../../search/sliced.ts';
import type { SearchOptions, Solution, Verdict } from '../../../search/solution.ts';
import { type Answer, solveInSlices } from '../../../search/solver.ts';
import { game } from '../rules.ts';
import { solver } from '../solver.ts';

/** How hard the coach searches, in positions, so that its answers are the same on every machine. */
export interface Effort {
  /** To check that a tempting move keeps an ordinary win. */
  readonly glance: number;
  /** To find a win by ordinary play. */
  readonly ordinary: number;
  /** To decide a position under the full rules. */
  readonly full: number;
}

export const USUAL_EFFORT: Effort = { glance: 3000, ordinary: 150_000, full: 1_500_000 };

const MOST_REMEMBERED = 5000;

/** The solver as the coach uses it: in slices, within fixed budgets, and with a memory. */
export class Oracle {
  private readonly effort: Effort;
  private readonly verdicts = new Map<string, Verdict>();

  constructor(effort: Effort) {
    this.effort = effort;
  }

  /** Whether an ordinary win is found at a glance. False proves nothing. */
  *isPlainlyWinnable(position: Position): Sliced<boolean> {
    return (yield* this.decide(position, 'glance')) === 'winnable';
  }

  /** Whether a win is found with no take-back and nothing built on a base-rank card. False proves nothing. */
  *isOrdinarilyWinnable(position: Position): Sliced<boolean> {
    return (yield* this.ordinaryVerdict(position)) === 'winnable';
  }

  /** Whether a loss under the full rules is proved at a glance. False proves nothing. */
  *isPlainlyLost(position: Position): Sliced<boolean> {
    const options = { maxPositions: this.effort.glance, anyLine: true };
    return (yield* solveInSlices(solver, position, options)).verdict === 'unwinnable';
  }

  /** About wins by ordinary play alone. */
  *ordinaryVerdict(position: Position): Sliced<Verdict> {
    if (yield* this.isPlainlyWinnable(position)) return 'winnable';
    return yield* this.decide(position, 'ordinary');
  }

  *verdict(position: Position): Sliced<Verdict> {
    if (yield* this.isOrdinarilyWinnable(position)) return 'winnable';
    return yield* this.decide(position, 'full');
  }

  /** A short win, ordinary if one is known. */
  *line(position: Position): Sliced<Answer> {
    const verdict = yield* this.verdict(position);
    if (verdict !== 'winnable') return verdict;
    const depth = (yield* this.isOrdinarilyWinnable(position)) ? 'ordinary' : 'full';
    const solution = yield* this.search(position, depth, {});
    return solution.verdict === 'winnable' ? solution.moves.map(game.parseMove) : 'unknown';
  }

  private *decide(position: Position, depth: keyof Effort): Sliced<Verdict> {
    const key = `${depth} ${position.rules} ${keyOf(position)}`;
    const known = this.verdicts.get(key);
    if (known) return known;
    const { verdict } = yield* this.search(position, depth, { anyLine: true });
    if (this.verdicts.size >= MOST_REMEMBERED) this.verdicts.clear();
    this.verdicts.set(key, verdict);
    return verdict;
  }

  private search(
    position: Position,
    depth: keyof Effort,
    options: SearchOptions,
  ): Sliced<Solution> {
    return solveInSlices(solver, position, {
      ...options,
      maxPositions: this.effort[depth],
      ordinaryOnly: depth !== 'full',
    });
  }
}
