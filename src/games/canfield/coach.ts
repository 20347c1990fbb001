import {
  type Advice,
  type Adviser,
  type History,
  type PanelResult,
  presentOf,
} from '../../coach/adviser.ts';
import { aimOf, cardMovesIn } from '../../coach/aim.ts';
import type { Coaching } from '../../coach/coaching.ts';
import type { Reviewer } from '../../coach/review.ts';
import type { Grader } from '../../levels/grading.ts';
import { knowsStock, type Sight, sightOf } from '../../players/sight.ts';
import type { Game, Move } from '../../rules/game.ts';
import { RESERVE } from '../../rules/piles.ts';
import { cardsIn, type Position } from '../../rules/position.ts';
import { unplayedCards } from '../../rules/stock.ts';
import type { Sliced } from '../../search/sliced.ts';
import type { NoWin, Verdict } from '../../search/solution.ts';
import { seen } from './careful/engine.ts';
import { prospectOf } from './coach/chances.ts';
import { hastyPanel } from './coach/grader.ts';
import { type Effort, Oracle, USUAL_EFFORT } from './coach/oracle.ts';
import { panelResult } from './coach/panel.ts';
import { extended, type Plan, planFrom, stepOf } from './coach/plan.ts';
import { type Citing, reasonFor } from './coach/reasons.ts';
import { FairReviewer } from './coach/review.ts';
import { fairPlayer } from './players/fair.ts';
import { hastyPlayer } from './players/hasty.ts';
import type { CanfieldPosition } from './rules/position.ts';
import { game } from './rules.ts';
import { solver } from './solver.ts';

export const createAdviser = (): Adviser => new CanfieldAdviser(game);

export const createGrader = (rules: string): Grader => hastyPanel(game, rules);

export const coaching: Coaching = {
  ...seen,
  solver,
  hasty: hastyPlayer as Coaching['hasty'],
  fair: fairPlayer as Coaching['fair'],
};

const FAIR_SEED = 1;
/** Longer than any plan. */
const MOST_RECALLED = 150;

/** Picks what a good player would among the winning moves, and guesses as the fair player does. */
export class CanfieldAdviser implements Adviser {
  readonly game: Game;
  readonly player = fairPlayer(FAIR_SEED) as Adviser['player'];
  readonly reviewer: Reviewer = new FairReviewer();
  private readonly oracle: Oracle;
  private plan: Plan | undefined;

  constructor(member: Game, effort: Effort = USUAL_EFFORT) {
    this.game = member;
    this.oracle = new Oracle(effort);
  }

  verdict(position: Position): Sliced<Verdict> {
    return this.oracle.verdict(position);
  }

  isPlanned(position: Position): boolean {
    return stepOf(this.plan, position) >= 0;
  }

  isPlainlyLost(position: Position): Sliced<boolean> {
    return this.oracle.isPlainlyLost(position);
  }

  *chance(history: History): Sliced<number> {
    return (yield* prospectOf(sightOf(history as readonly CanfieldPosition[]), FAIR_SEED)).chance;
  }

  hastyWins(opening: CanfieldPosition): PanelResult {
    return panelResult(opening);
  }

  *winning(position: CanfieldPosition): Sliced<Advice | NoWin> {
    const first = yield* this.planFor(position);
    if (typeof first === 'string') return first;
    for (let plan = first; ; ) {
      this.plan = plan;
      const line = plan.line.slice(stepOf(plan, position), plan.length);
      // A reason must not tempt the player with a card that the next hints will leave alone.
      const isEnough = cardMovesIn(line).length > 1 && aimOf(game, position, line);
      const longer = isEnough ? undefined : yield* extended(position, plan, this.oracle);
      if (!longer) return adviceFrom(position, line, 'planned') as Advice;
      plan = longer;
    }
  }

  adviceAlong(sight: Sight<CanfieldPosition>, line: readonly Move[]): Advice | undefined {
    return adviceFrom(sight.position, line, knowsStock(sight) ? 'any' : 'showing');
  }

  *recall(history: History): Sliced<void> {
    const position = presentOf(history);
    if ((yield* this.oracle.verdict(position)) !== 'winnable') return;
    for (const earlier of history.slice(-MOST_RECALLED, -1)) {
      if (unplayedCards(earlier) === unplayedCards(position)) {
        yield* this.planFor(earlier as CanfieldPosition);
      }
    }
  }

  /** Only a take-back can be undone, so it starts at the first since the reserve last moved. */
  lineBegan(history: History): number {
    const { length } = cardsIn(presentOf(history), RESERVE);
    return (history as readonly CanfieldPosition[]).findIndex(
      (at, index, all) =>
        index >= history.length - MOST_RECALLED &&
        cardsIn(at, RESERVE).length === length &&
        game.foundationCards(all[index + 1] ?? at) < game.foundationCards(at),
    );
  }

  private *planFor(position: CanfieldPosition): Sliced<Plan | NoWin> {
    const plan = yield* planFrom(position, this.plan, this.oracle);
    if (typeof plan !== 'string') this.plan = plan;
    return plan;
  }
}

function adviceFrom(
  position: CanfieldPosition,
  line: readonly Move[],
  citing: Citing,
): Advice | undefined {
  if (!line[0]) return undefined;
  const cardMove = line.findIndex((move) => move.kind === 'card');
  const further = line.slice(1, Math.max(1, cardMove));
  return { move: line[0], reason: reasonFor(position, line, citing), further, plan: line };
}
