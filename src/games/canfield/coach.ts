import {
  type Advice,
  type Adviser,
  type History,
  type PanelResult,
  presentOf,
} from '../../coach/adviser.ts';
import { aimOf, cardMovesIn } from '../../coach/aim.ts';
import type { Reviewer } from '../../coach/review.ts';
import type { Grader } from '../../levels/grading.ts';
import { knowsStock, sightOf } from '../../players/sight.ts';
import { type Game, type Move, positionsAlong } from '../../rules/game.ts';
import { RESERVE } from '../../rules/piles.ts';
import { cardsIn, keyOf, type Position } from '../../rules/position.ts';
import { unplayedCards } from '../../rules/stock.ts';
import type { Sliced } from '../../search/sliced.ts';
import type { NoWin, Verdict } from '../../search/solution.ts';
import { prospectOf } from './coach/chances.ts';
import { hastyPanel } from './coach/grader.ts';
import { type Effort, Oracle, USUAL_EFFORT } from './coach/oracle.ts';
import { panelResult } from './coach/panel.ts';
import { extended, type Plan, planFrom, stepOf } from './coach/plan.ts';
import { type Citing, reasonFor } from './coach/reasons.ts';
import { FairReviewer } from './coach/review.ts';
import { fairPlayer } from './players/fair.ts';
import type { CanfieldPosition } from './rules/position.ts';
import { game } from './rules.ts';

export const createAdviser = (): Adviser => new CanfieldAdviser(game);

export const createGrader = (rules: string): Grader => hastyPanel(game, rules);

const FAIR_SEED = 1;
/** Longer than any plan. */
const MOST_RECALLED = 150;

/** Picks what a good player would among the winning moves, and guesses as the fair player does. */
export class CanfieldAdviser implements Adviser {
  readonly game: Game;
  readonly reviewer: Reviewer;
  private readonly oracle: Oracle;
  private plan: Plan | undefined;
  /** The rest of the last guess, by where each of its moves is made. One that rearranges cards must be seen through. */
  private guessed = new Map<string, readonly Move[]>();

  constructor(member: Game, effort: Effort = USUAL_EFFORT) {
    this.game = member;
    this.oracle = new Oracle(effort);
    this.reviewer = new FairReviewer();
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

  *guess(history: History): Sliced<Advice | undefined> {
    const sight = sightOf(history as readonly CanfieldPosition[]);
    const keyAt = (at: Position): string => `${sight.unseen.size} ${keyOf(at)}`;
    const line = this.guessed.get(keyAt(sight.position)) ?? (yield* fairPlayer(FAIR_SEED)(sight));
    const along = positionsAlong(game, sight.position, line.slice(0, -1));
    this.guessed = new Map(
      line.map((_, step) => [keyAt(along[step] as Position), line.slice(step)]),
    );
    const citing = knowsStock(sight) ? 'any' : 'showing';
    return adviceFrom(presentOf(history) as CanfieldPosition, line, citing);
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
  *recallGuess(history: History): Sliced<void> {
    const { length } = cardsIn(presentOf(history), RESERVE);
    const first = (history as readonly CanfieldPosition[]).findIndex(
      (at, index, all) =>
        index >= history.length - MOST_RECALLED &&
        cardsIn(at, RESERVE).length === length &&
        game.foundationCards(all[index + 1] ?? at) < game.foundationCards(at),
    );
    for (let end = first + 1; first >= 0 && end < history.length; end++) {
      yield* this.guess(history.slice(0, end));
      yield;
    }
  }

  private *planFor(position: CanfieldPosition): Sliced<Plan | NoWin> {
    const plan = yield* planFrom(position, this.plan, this.oracle);
    if (typeof plan !== 'string') this.plan = plan;
    return plan;
  }
}

function adviceFrom(
  position: CanfieldPosition,
  line: readonly Move[] | undefined,
  citing: Citing,
): Advice | undefined {
  if (!line?.[0]) return undefined;
  const cardMove = line.findIndex((move) => move.kind === 'card');
  const further = line.slice(1, Math.max(1, cardMove));
  return { move: line[0], reason: reasonFor(position, line, citing), further, plan: line };
}
