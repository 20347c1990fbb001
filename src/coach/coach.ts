import { type Game, type Move, positionsAlong } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import type { Sliced } from '../search/sliced.ts';
import type { Verdict } from '../search/solution.ts';
import { type Advice, type Adviser, type History, presentOf } from './adviser.ts';

export type Hint =
  /** `winning` is on a proven win. The others do not peek: a `guess` as the search could not tell. */
  | ({ readonly kind: 'winning' | 'guess' | 'fair' } & Advice & TurningPoint)
  /** `lost` is proved, and `stuck` means only that there is no guess to offer. */
  | ({ readonly kind: 'lost' | 'stuck' } & TurningPoint)
  | { readonly kind: 'won' };

/** Where the game was lost, and a move that would have kept the win. */
export interface Review extends TurningPoint {
  readonly better?: Advice;
  /** Which move of that turn did it, from 0. A later one than the first was made for the player. */
  readonly culprit?: number;
}

/** The hints from a position to the win, or why there are none. */
export type Walkthrough = Advice[] | 'unwinnable' | 'unknown';

/** `lost` was winnable at the deal and `never` was not. For `unwinnable` the deal is undecided. */
export type Winnability = 'winnable' | 'lost' | 'never' | 'unwinnable' | 'unknown';

/** Hints, standings and reviews for one game. It remembers its verdicts and the plan that it is giving. */
export class Coach {
  readonly game: Game;
  private readonly adviser: Adviser;

  constructor(adviser: Adviser) {
    this.game = adviser.game;
    this.adviser = adviser;
  }

  /** The next move of a win, seeing every card. */
  *hint(history: History): Sliced<Hint> {
    const position = presentOf(history);
    if (this.game.isWon(position)) return { kind: 'won' };
    const advice = yield* this.adviser.winning(position);
    if (advice) return { kind: 'winning', ...advice };
    const isLost = (yield* this.adviser.verdict(position)) === 'unwinnable';
    if (isLost) return { kind: 'lost', ...(yield* findTurningPoint(history, this.adviser)) };
    return { ...(yield* this.guess(history, 'guess')), ...(yield* this.lastKnownWin(history)) };
  }

  /** A move that rests only on the cards that have been seen. */
  *fairHint(history: History): Sliced<Hint> {
    if (this.game.isWon(presentOf(history))) return { kind: 'won' };
    return yield* this.guess(history, 'fair');
  }

  /** For a coach that was not asked about the earlier positions. Call it before `hint`. */
  recall(history: History): Sliced<void> {
    return this.adviser.recall(history);
  }

  *solution(history: History): Sliced<Walkthrough> {
    const { game, adviser } = this;
    const line: Advice[] = [];
    let position = presentOf(history);
    while (!game.isWon(position)) {
      const advice = yield* adviser.winning(position);
      if (!advice)
        return (yield* adviser.verdict(position)) === 'unwinnable' ? 'unwinnable' : 'unknown';
      line.push(advice);
      position = game.play(position, advice.move).position;
      yield;
    }
    return line;
  }

  *winnability(history: History): Sliced<Winnability> {
    const { adviser } = this;
    const position = presentOf(history);
    const now = adviser.isPlanned(position) ? 'winnable' : yield* adviser.verdict(position);
    if (now !== 'unwinnable') return now;
    const atDeal = yield* adviser.verdict(history[0] as Position);
    return ({ winnable: 'lost', unwinnable: 'never', unknown: 'unwinnable' } as const)[atDeal];
  }

  /** `turns` are the moves between the positions, where one step may be several. */
  *review(history: History, turns: readonly (readonly Move[])[] = []): Sliced<Review> {
    const { game, adviser } = this;
    const point = yield* findTurningPoint(history, adviser);
    const { lastWinnable, firstLost } = point;
    if (lastWinnable === undefined || firstLost === undefined) return point;
    const before = history[lastWinnable] as Position;
    const moves = turns[lastWinnable] ?? [];
    const better = yield* adviser.winning(before);
    if (moves.length < 2) return { ...point, better };
    const within = yield* findTurningPoint(positionsAlong(game, before, moves), adviser);
    return { ...point, better, culprit: within.lastWinnable };
  }

  /** Needs no search but of the deal itself, since a failed one is slow. */
  private *lastKnownWin(history: History): Sliced<TurningPoint> {
    const { adviser } = this;
    const find = (): number => history.findLastIndex((position) => adviser.isPlanned(position));
    if (find() >= 0) return { lastWinnable: find() };
    const isWinnable = (yield* adviser.verdict(history[0] as Position)) === 'winnable';
    return isWinnable ? { lastWinnable: Math.max(0, find()) } : {};
  }

  private *guess(history: History, kind: 'fair' | 'guess'): Sliced<Hint> {
    const advice = yield* this.adviser.guess(history);
    return advice ? { kind, ...advice } : { kind: 'stuck' };
  }
}

/** Indexes into a game's positions. Where the two are neighbours, the move between lost the game. */
export interface TurningPoint {
  /** The latest position proved winnable. */
  readonly lastWinnable?: number;
  /** The earliest position proved lost. */
  readonly firstLost?: number;
}

/** Every position before a winnable one is winnable too, so halving finds where that ends. */
function* findTurningPoint(history: readonly Position[], adviser: Adviser): Sliced<TurningPoint> {
  const verdictAt = (index: number): Sliced<Verdict> => adviser.verdict(history[index] as Position);

  /** The first index from `low` on whose verdict passes, or the history's length. */
  function* firstWhere(low: number, passes: (verdict: Verdict) => boolean): Sliced<number> {
    let [from, to] = [low, history.length];
    while (from < to) {
      const middle = (from + to) >> 1;
      if (passes(yield* verdictAt(middle))) to = middle;
      else from = middle + 1;
    }
    return from;
  }

  const last = history.length - 1;
  if ((yield* verdictAt(last)) === 'winnable') return { lastWinnable: last };
  const unproved = yield* firstWhere(0, (verdict) => verdict !== 'winnable');
  const isLostAtOnce = (yield* verdictAt(unproved)) === 'unwinnable';
  const lost = isLostAtOnce
    ? unproved
    : yield* firstWhere(unproved, (verdict) => verdict === 'unwinnable');
  return {
    lastWinnable: unproved > 0 ? unproved - 1 : undefined,
    firstLost: lost <= last ? lost : undefined,
  };
}
