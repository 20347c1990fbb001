// Follows a try at a puzzle. It calls a move spoiling only once a search has proved that no way is left.

import { harmOf, harmWords } from '../coach/harm.ts';
import { cardMovesIn } from '../coach/lines.ts';
import { namerAt } from '../coach/naming.ts';
import { type Game, isSameMove, type Move, positionAfter, positionsAlong } from '../rules/game.ts';
import { roleOf, WASTE } from '../rules/piles.ts';
import { type Position, topOf } from '../rules/position.ts';
import type { Sliced } from '../search/sliced.ts';
import * as words from '../text/compiled/puzzles.ts';
import type { Message } from '../text/message.ts';
import { testOf } from './puzzle.ts';
import { findWay, type Task } from './search.ts';

export type Ruling =
  | { readonly kind: 'solved' | 'unknown' }
  /** The `way` reaches the goal in the moves that are left. */
  | { readonly kind: 'open'; readonly way: readonly Move[] }
  /** By the move, or the row of turns, that starts `at` this index. */
  | { readonly kind: 'spoiled'; readonly at: number; readonly reason: Message };

export class Referee {
  private readonly task: Task;
  private readonly allowance: number;
  /** By the moves tried. */
  private readonly rulings = new Map<string, Ruling>();

  constructor(task: Task, answer: readonly Move[]) {
    this.task = task;
    this.allowance = cardMovesIn(answer).length;
    this.rulings.set('', { kind: 'open', way: answer });
  }

  *rule(tried: readonly Move[]): Sliced<Ruling> {
    const key = tried.map(this.task.game.makeMove).join();
    const ruling = this.rulings.get(key) ?? (yield* this.ruleOnLast(tried));
    this.rulings.set(key, ruling);
    return ruling;
  }

  private *ruleOnLast(tried: readonly Move[]): Sliced<Ruling> {
    const { game, start, goal, without } = this.task;
    const lastCard = tried.findLastIndex(({ kind }) => kind === 'card');
    const at = Math.min(tried.length - 1, lastCard + 1);
    const earlier = yield* this.rule(tried.slice(0, at));
    if (earlier.kind === 'solved' || earlier.kind === 'spoiled') return earlier;

    const step = tried.slice(at);
    const [move] = step as [Move];
    if (move.kind === 'pile' && move.action === without)
      return { kind: 'spoiled', at, reason: words.forbidden({ role: roleOf(move.pile) }) };
    const before = positionAfter(game, start, tried.slice(0, at));
    const after = positionAfter(game, before, step);
    if (testOf(goal, start)(after)) return { kind: 'solved' };
    const known = earlier.kind === 'open' ? earlier.way : [];
    if (step.every((each, index) => isSameMove(each, known[index])))
      return { kind: 'open', way: known.slice(step.length) };

    const left = this.allowance - cardMovesIn(tried).length;
    const way = yield* findWay(this.task, after, left);
    if (way === 'unknown') return { kind: 'unknown' };
    if (way !== 'none') return { kind: 'open', way };
    const cause = isInSight(game, before, known)
      ? causeOf(this.task, before, step, known)
      : undefined;
    const fallback = move.kind === 'card' ? words.spendsAMove({ left }) : words.turnedTooFar;
    return { kind: 'spoiled', at, reason: cause ?? fallback };
  }
}

/** How a card move, or a row of turns, gets in the way of a line. */
function causeOf(
  task: Task,
  before: Position,
  step: readonly Move[],
  way: readonly Move[],
): Message | undefined {
  const { game } = task;
  const [move] = step as [Move];
  if (move.kind === 'card') {
    const harm = harmOf(game, before, move, way);
    return harm && harmWords(harm, namerAt(task, before));
  }
  const passed = positionsAlong(game, before, step.slice(0, -1)).map((at) => topOf(at, WASTE));
  const card = passed.find((each) => each?.id === cardMovesIn(way)[0]?.card);
  return card && words.turnedPast({ card });
}

/** A reason must not name a face-down card, so its line may turn one up only at its end. */
function isInSight(game: Game, from: Position, way: readonly Move[]): boolean {
  const along = positionsAlong(game, from, way);
  const turnsUp = (move: Move, at: number): boolean =>
    game.play(along[at] as Position, move).steps.some(({ kind }) => kind === 'flip');
  return way.length > 0 && !way.slice(0, -1).some(turnsUp);
}
