import { knowsAll, type Sight, sightOf } from '../players/sight.ts';
import { type Game, isSameMove, type Move, positionsAlong } from '../rules/game.ts';
import { keyOf, type PileId, type Position } from '../rules/position.ts';
import { hasUnknown, turnedUp } from '../rules/unknown.ts';
import type { Sliced } from '../search/sliced.ts';
import { Deadline } from '../search/sliced.ts';
import type { NoWin, Verdict } from '../search/solution.ts';
import type { Answer } from '../search/solver.ts';
import * as words from '../text/compiled/costs.ts';
import { type Advice, type Adviser, type History, type PanelResult, presentOf } from './adviser.ts';
import { type Aim, aimOf } from './aim.ts';
import { CHANCE_OF, type Chance } from './chance.ts';
import { repeatOf } from './cost.ts';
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
  | ({ readonly kind: 'winning' | 'guess' | 'fair' } & Explained & Standing)
  /** `lost` is proved, and `stuck` means only that there is no guess to offer. */
  | ({ readonly kind: 'lost' | 'stuck' } & Standing)
  /** An unknown card has turned up, and nothing can be said until it is named. */
  | { readonly kind: 'unnamed'; readonly pile: PileId }
  | { readonly kind: 'won' };

interface Standing extends TurningPoint {
  /** Then a chance takes the place of a verdict. */
  readonly hasUnknown?: boolean;
  readonly chance?: Chance;
  /** With more time, the search might have told more. */
  readonly isCutShort?: boolean;
}

export interface Explained extends Advice {
  readonly aim?: Aim;
  readonly passedOver?: PassedOver;
}

const USUAL_SEED = 1;

/** With the guess that follows a search that runs out, a hint then comes within 2 s. */
export const HINT_MS = 1500;
/** Each step's share of the time that is left when it starts. A `probe` is one of the look back's searches. */
const SHARE = { recall: 0.6, search: 0.8, lookBack: 0.3, probe: 0.4 };

/** The hints from a position to the win, or why there are none. */
export type Walkthrough = Advice[] | NoWin;

/** `lost` was winnable at the deal and `never` was not. For `unwinnable` the deal is undecided. With `unseen` it rests on unknown cards. */
export type Winnability = 'unseen' | 'winnable' | 'lost' | 'never' | 'unwinnable' | 'unknown';

/** Hints, standings and reviews for one game. It remembers its verdicts and the plan that it is giving. */
export class Coach {
  readonly game: Game;
  private readonly adviser: Adviser;
  private readonly reviewer: Reviewer;
  /** What is left of the last aim, by each position on the way to it. */
  private aims = new Map<string, Aim>();
  /** The rest of the player's last line, likewise. One that rearranges cards must be seen through. */
  private guessed = new Map<string, readonly Move[]>();

  constructor(adviser: Adviser & { readonly reviewer?: Reviewer }) {
    this.reviewer =
      adviser.reviewer ??
      new ExactReviewer(adviser.game, {
        verdict: (position) => adviser.verdict(position),
        *line(position): Sliced<Answer> {
          const advice = yield* adviser.winning(position);
          return typeof advice === 'string' ? advice : [...advice.plan];
        },
      });
    this.game = adviser.game;
    this.adviser = adviser;
  }

  /** The next move of a win, seeing every card. */
  *hint(history: History, time = new Deadline()): Sliced<Hint> {
    const position = presentOf(history);
    if (this.game.isWon(position)) return { kind: 'won' };
    if (hasUnknown(position)) return yield* this.fairHint(history, time);
    const advice = yield* this.search(position, time);
    if (typeof advice !== 'string')
      return { kind: 'winning', ...(yield* this.explain(position, advice, true)) };
    const hint =
      advice === 'unwinnable'
        ? { kind: 'lost' as const, ...(yield* this.lookBack(history, time.part(SHARE.lookBack))) }
        : {
            ...(yield* this.guess(history, 'guess')),
            ...(yield* this.lastKnownWin(history, time)),
          };
    return { ...hint, ...(time.isMissed && { isCutShort: true }) };
  }

  /** A move that rests only on the cards that have been seen. */
  *fairHint(history: History, time = new Deadline()): Sliced<Hint> {
    const position = presentOf(history);
    if (this.game.isWon(position)) return { kind: 'won' };
    const unnamed = turnedUp(position);
    if (unnamed) return { kind: 'unnamed', pile: unnamed.pile };
    const { adviser } = this;
    const isAllKnown = knowsAll(sightOf(history));
    if (hasUnknown(position)) {
      const guess = yield* this.guess(history, 'fair');
      const chance =
        adviser.chance &&
        (isAllKnown
          ? CHANCE_OF[yield* this.verdictBy(time.part(SHARE.search), position)]
          : yield* adviser.chance(history));
      return { ...guess, hasUnknown: true, chance };
    }
    const advice = isAllKnown ? yield* this.search(position, time) : 'unknown';
    if (typeof advice === 'string') return yield* this.guess(history, 'fair');
    return { kind: 'fair', ...(yield* this.explain(position, advice, false)) };
  }

  /** For a coach that was not asked about the earlier positions. Call it before `hint`, or `fairHint` if it is not to peek. */
  *recall(history: History, peeks = true, time = new Deadline()): Sliced<void> {
    const { adviser } = this;
    const searches = !hasUnknown(presentOf(history)) && (peeks || knowsAll(sightOf(history)));
    const work = searches ? adviser.recall(history) : this.recallGuess(history);
    yield* time.part(SHARE.recall).run(work, undefined);
  }

  *solution(history: History): Sliced<Walkthrough> {
    const { game, adviser } = this;
    const line: Advice[] = [];
    let position = presentOf(history);
    if (hasUnknown(position)) return 'unknown';
    while (!game.isWon(position)) {
      const advice = yield* adviser.winning(position);
      if (typeof advice === 'string') return advice;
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
  *review(
    played: Played,
    seed = USUAL_SEED,
    onProgress = (_: Review): void => {},
    time = new Deadline(),
  ): Sliced<Review> {
    const end = played.history.findIndex(turnedUp);
    const history = played.history.slice(0, end < 0 ? undefined : end);
    const moves = played.moves.slice(0, history.length - 1);
    let soFar: Review = { notes: [] };
    const hear = (review: Review): void => {
      soFar = review;
      onProgress(review);
    };
    const whole = history[0]
      ? yield* time.run(this.reviewer.review({ history, moves }, seed, hear), undefined)
      : soFar;
    return {
      ...(whole ?? { ...soFar, isCutShort: true }),
      ...(hasUnknown(presentOf(played.history)) && { hasUnknown: true }),
    };
  }

  /** A try that repeats the mistake fails. If the better line makes that move later, what comes before is enough. */
  *judge(retry: Retry): Sliced<Judgement> {
    const { history, mistake } = retry;
    const repeatIn = (line: readonly Move[]): number =>
      repeatOf(this.game, presentOf(history), mistake, line);
    const [end, repeat] = [repeatIn(retry.better), repeatIn(retry.tried)];
    const again = { kind: 'no-better', reason: words.sameMove } as const;
    // Only in its old place is it known to do the old harm.
    if (repeat > 0) return again;
    const better = end < 0 ? retry.better : retry.better.slice(0, end);
    const tried = repeat < 0 ? retry.tried : retry.tried.slice(0, 1);
    const judgement = yield* this.reviewer.judge({ ...retry, better, tried }, USUAL_SEED);
    return repeat < 0 || judgement.kind === 'no-better' ? judgement : again;
  }

  /** How many of the simulated hasty players win a deal, in a game that has them. */
  hastyWins(opening: Position): PanelResult | undefined {
    return this.adviser.hastyWins?.(opening);
  }

  private search(position: Position, time: Deadline): Sliced<Advice | NoWin> {
    return time.part(SHARE.search).run(this.adviser.winning(position), 'unknown' as const);
  }

  /** No one hard position may take all the time. */
  private lookBack(history: History, time: Deadline): Sliced<TurningPoint> {
    return findTurningPoint(history, (at) => this.verdictBy(time.part(SHARE.probe), at));
  }

  private verdictBy(time: Deadline, position: Position): Sliced<Verdict> {
    return time.run(this.adviser.verdict(position), 'unknown' as const);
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
  private *lastKnownWin(history: History, time: Deadline): Sliced<TurningPoint> {
    const { adviser } = this;
    const find = (): number =>
      history.slice(0, -1).findLastIndex((position) => adviser.isPlanned(position));
    if (find() >= 0) return { lastWinnable: find() };
    const isWinnable =
      history.length > 1 && (yield* this.verdictBy(time, history[0] as Position)) === 'winnable';
    return isWinnable ? { lastWinnable: Math.max(0, find()) } : {};
  }

  private *guess(
    history: History,
    kind: 'fair' | 'guess',
  ): Sliced<Exclude<Hint, { kind: 'unnamed' | 'won' }>> {
    const sight = sightOf(history);
    const advice = this.adviser.adviceAlong(sight, yield* this.lineFrom(sight));
    return advice
      ? { kind, ...(yield* this.explain(sight.position, advice, false)) }
      : { kind: 'stuck' };
  }

  private *recallGuess(history: History): Sliced<void> {
    for (let end = this.adviser.lineBegan?.(history) ?? -1; end >= 0 && ++end < history.length; ) {
      yield* this.lineFrom(sightOf(history.slice(0, end)));
      yield;
    }
  }

  private *lineFrom(sight: Sight): Sliced<readonly Move[]> {
    const keyAt = (at: Position): string => `${sight.unseen.size} ${keyOf(at)}`;
    const line = this.guessed.get(keyAt(sight.position)) ?? (yield* this.adviser.player(sight));
    const along = positionsAlong(this.game, sight.position, line.slice(0, -1));
    this.guessed = new Map(
      line.map((_, step) => [keyAt(along[step] as Position), line.slice(step)]),
    );
    return line;
  }
}
