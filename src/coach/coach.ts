import { type Game, isSameMove, type Move, positionsAlong } from '../rules/game.ts';
import { keyOf, type PileId, type Position } from '../rules/position.ts';
import { hasUnknown, turnedUp } from '../rules/unknown.ts';
import type { Sliced } from '../search/sliced.ts';
import { type Advice, type Adviser, type History, type PanelResult, presentOf } from './adviser.ts';
import { type Aim, aimOf } from './aim.ts';
import {
  ExactReviewer,
  type Judgement,
  type Played,
  type Retry,
  type Review,
  type Reviewer,
} from './review.ts';
import { type PassedOver, passedOverFor } from './tempting.ts';
import { findTurningPoint, type TurningPoint } from './turning-point.ts';

export type Hint =
  /** `winning` is on a proven win. The others do not peek: a `guess` as the search could not tell. */
  | ({ readonly kind: 'winning' | 'guess' | 'fair' } & Explained & TurningPoint & Odds)
  /** `lost` is proved, and `stuck` means only that there is no guess to offer. */
  | ({ readonly kind: 'lost' | 'stuck' } & TurningPoint & Odds)
  /** An unknown card has turned up, and nothing can be said until it is named. */
  | { readonly kind: 'unnamed'; readonly pile: PileId }
  | { readonly kind: 'won' };

/** What takes the place of a verdict while some cards are unknown. */
interface Odds {
  readonly hasUnknown?: boolean;
  readonly chance?: number;
}

export interface Explained extends Advice {
  readonly aim?: Aim;
  readonly passedOver?: PassedOver;
}

const USUAL_SEED = 1;

/** The hints from a position to the win, or why there are none. */
export type Walkthrough = Advice[] | 'unwinnable' | 'unknown';

/** `lost` was winnable at the deal and `never` was not. For `unwinnable` the deal is undecided. With `unseen` it rests on unknown cards. */
export type Winnability = 'unseen' | 'winnable' | 'lost' | 'never' | 'unwinnable' | 'unknown';

/** Hints, standings and reviews for one game. It remembers its verdicts and the plan that it is giving. */
export class Coach {
  readonly game: Game;
  private readonly adviser: Adviser;
  private readonly reviewer: Reviewer;
  /** What is left of the last aim, by each position on the way to it. */
  private aims = new Map<string, Aim>();

  constructor(adviser: Adviser & { readonly reviewer?: Reviewer }) {
    this.reviewer = adviser.reviewer ?? new ExactReviewer(adviser);
    this.game = adviser.game;
    this.adviser = adviser;
  }

  /** The next move of a win, seeing every card. */
  *hint(history: History): Sliced<Hint> {
    const position = presentOf(history);
    if (this.game.isWon(position)) return { kind: 'won' };
    if (hasUnknown(position)) return yield* this.fairHint(history);
    const advice = yield* this.adviser.winning(position);
    if (advice) return { kind: 'winning', ...(yield* this.explain(position, advice, true)) };
    const isLost = (yield* this.adviser.verdict(position)) === 'unwinnable';
    if (isLost) {
      const point = yield* findTurningPoint(history, (at) => this.adviser.verdict(at));
      return { kind: 'lost', ...point };
    }
    return { ...(yield* this.guess(history, 'guess')), ...(yield* this.lastKnownWin(history)) };
  }

  /** A move that rests only on the cards that have been seen. */
  *fairHint(history: History): Sliced<Hint> {
    const position = presentOf(history);
    if (this.game.isWon(position)) return { kind: 'won' };
    const unnamed = turnedUp(position);
    if (unnamed) return { kind: 'unnamed', pile: unnamed.pile };
    const guess = yield* this.guess(history, 'fair');
    if (!hasUnknown(position)) return guess;
    const chance = this.adviser.chance && (yield* this.adviser.chance(history));
    return { ...guess, hasUnknown: true, chance };
  }

  /** For a coach that was not asked about the earlier positions. Call it before `hint`. */
  *recall(history: History): Sliced<void> {
    if (!hasUnknown(presentOf(history))) yield* this.adviser.recall(history);
  }

  *solution(history: History): Sliced<Walkthrough> {
    const { game, adviser } = this;
    const line: Advice[] = [];
    let position = presentOf(history);
    if (hasUnknown(position)) return 'unknown';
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
    if (hasUnknown(position)) return 'unseen';
    const now = adviser.isPlanned(position) ? 'winnable' : yield* adviser.verdict(position);
    if (now !== 'unwinnable') return now;
    const atDeal = yield* adviser.verdict(history[0] as Position);
    return ({ winnable: 'lost', unwinnable: 'never', unknown: 'unwinnable' } as const)[atDeal];
  }

  /** `onProgress` hears of the review as it fills in. It stops short of an unknown card that has turned up. */
  *review(played: Played, seed = USUAL_SEED, onProgress = (_: Review): void => {}): Sliced<Review> {
    if (!hasUnknown(presentOf(played.history)))
      return yield* this.reviewer.review(played, seed, onProgress);
    const end = played.history.findIndex(turnedUp);
    const history = played.history.slice(0, end < 0 ? undefined : end);
    const moves = played.moves.slice(0, history.length - 1);
    const review =
      history[0] && (yield* this.reviewer.review({ history, moves }, seed, onProgress));
    return { notes: [], ...review, hasUnknown: true };
  }

  judge(retry: Retry): Sliced<Judgement> {
    return this.reviewer.judge(retry, USUAL_SEED);
  }

  /** How many of the simulated hasty players win a deal, in a game that has them. */
  hastyWins(opening: Position): PanelResult | undefined {
    return this.adviser.hastyWins?.(opening);
  }

  /** Adds what the advice is for, and why it is not the move that tempts. */
  private *explain(position: Position, advice: Advice, peeks: boolean): Sliced<Explained> {
    const aim = this.aimAt(position, advice.plan);
    const isLost = peeks ? this.adviser.isPlainlyLost?.bind(this.adviser) : undefined;
    const line = aim?.line ?? [advice.move, ...advice.further];
    return { ...advice, aim, passedOver: yield* passedOverFor(this.game, position, line, isLost) };
  }

  /** An aim stands for as long as the advice keeps to its line. */
  private aimAt(position: Position, plan: readonly Move[]): Aim | undefined {
    const held = this.aims.get(keyOf(position));
    if (held?.line.every((move, at) => isSameMove(move, plan[at]))) return held;
    const aim = aimOf(this.game, position, plan);
    if (!aim) return undefined;
    const along = positionsAlong(this.game, position, aim.line.slice(0, -1));
    this.aims = new Map(
      along.map((at, step) => [keyOf(at), { ...aim, line: aim.line.slice(step) }]),
    );
    return aim;
  }

  /** Needs no search but of the deal itself, since a failed one is slow. */
  private *lastKnownWin(history: History): Sliced<TurningPoint> {
    const { adviser } = this;
    const find = (): number => history.findLastIndex((position) => adviser.isPlanned(position));
    if (find() >= 0) return { lastWinnable: find() };
    const isWinnable = (yield* adviser.verdict(history[0] as Position)) === 'winnable';
    return isWinnable ? { lastWinnable: Math.max(0, find()) } : {};
  }

  private *guess(
    history: History,
    kind: 'fair' | 'guess',
  ): Sliced<Exclude<Hint, { kind: 'unnamed' | 'won' }>> {
    const advice = yield* this.adviser.guess(history);
    if (!advice) return { kind: 'stuck' };
    return { kind, ...(yield* this.explain(presentOf(history), advice, false)) };
  }
}
