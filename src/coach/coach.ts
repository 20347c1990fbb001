import { knowsAll, type Sight, sightOf } from '../players/sight.ts';
import { type Game, isSameMove, type Move, positionsAlong } from '../rules/game.ts';
import { keyOf, type PileId, type Position } from '../rules/position.ts';
import { hasUnknown, turnedUp } from '../rules/unknown.ts';
import { Deadline, type Sliced } from '../search/sliced.ts';
import type { NoWin, Verdict } from '../search/solution.ts';
import type { Message } from '../text/message.ts';
import { type Advice, adviceAlong, adviceFrom } from './advice.ts';
import { Adviser, type Plan } from './adviser.ts';
import { type Aim, aimOf } from './aim.ts';
import type { Chance } from './chance.ts';
import type { Coaching, PanelResult } from './coaching.ts';
import { type Effort, effortOf, playerOf } from './coaching.ts';
import { Guesser } from './guesser.ts';
import type { Played } from './lines.ts';
import { type History, presentOf } from './lines.ts';
import { goalWords, namerAt } from './naming.ts';
import { Oracle } from './oracle.ts';
import { type Judgement, judge, type Retry } from './retry.ts';
import type { Review } from './review.ts';
import { type Helpers, review } from './reviewer.ts';
import { type PassedOver, passedOverFor } from './tempting.ts';
import { findTurningPoint, type TurningPoint } from './turning-point.ts';
import { Yardstick, type YardstickName } from './yardstick.ts';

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
  readonly aim?: Aim & { readonly text: Message };
  readonly passedOver?: PassedOver;
  /** For a winning hint: the best plan from the seen cards was not found to keep the win. */
  readonly restsOnHidden?: boolean;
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

export interface ReviewSettings {
  readonly seed?: number;
  /** Whose chances it gives. */
  readonly player?: YardstickName;
  /** Hears of the review as it fills in. */
  readonly onProgress?: (soFar: Review) => void;
  readonly time?: Deadline;
}

/** Hints, standings and reviews for one game. It remembers its verdicts and the plan that it is giving. */
export class Coach {
  readonly game: Game;
  private readonly coaching: Coaching;
  private readonly oracle: Oracle;
  private readonly adviser: Adviser;
  private readonly guesser: Guesser;
  private readonly yardstick: Yardstick;
  /** What is left of the last aim, by each position on the way to it. */
  private aims = new Map<string, Aim>();

  constructor(coaching: Coaching) {
    this.game = coaching.game;
    this.coaching = coaching;
    this.oracle = new Oracle(coaching);
    this.adviser = new Adviser(coaching, this.oracle);
    this.guesser = new Guesser(coaching.game, playerOf(coaching, 'fair', USUAL_SEED));
    this.yardstick = new Yardstick(coaching, this.oracle, 'careful', USUAL_SEED);
  }

  /** The next move of a win, seeing every card. */
  *hint(history: History, time = new Deadline()): Sliced<Hint> {
    const position = presentOf(history);
    if (this.game.isWon(position)) return { kind: 'won' };
    if (hasUnknown(position)) return yield* this.fairHint(history, time);
    const sight = sightOf(history);
    const isHurried = this.isHurried(history, time);
    const plan = yield* this.search(sight, position, time, isHurried ? 'quick' : 'full');
    if (typeof plan !== 'string') {
      const explained = yield* this.explain({ ...sight, position }, plan.line, true);
      const restsOnHidden = !plan.isInSight && !knowsAll(sight);
      return { kind: 'winning', ...explained, ...(restsOnHidden && { restsOnHidden }) };
    }
    if (plan === 'unknown') yield* time.run(this.guesser.recallIfCircling(history), undefined);
    const hint =
      plan === 'unwinnable'
        ? { kind: 'lost' as const, ...(yield* this.lookBack(history, time.part(SHARE.lookBack))) }
        : { ...(yield* this.guess(sight, 'guess')), ...(yield* this.lastKnownWin(history, time)) };
    const isCutShort = time.isMissed || (isHurried && plan === 'unknown');
    return { ...hint, ...(isCutShort && { isCutShort }) };
  }

  /** A move that rests only on the cards that have been seen. */
  *fairHint(history: History, time = new Deadline()): Sliced<Hint> {
    const position = presentOf(history);
    if (this.game.isWon(position)) return { kind: 'won' };
    const unnamed = turnedUp(position);
    if (unnamed) return { kind: 'unnamed', pile: unnamed.pile };
    const sight = sightOf(history);
    if (hasUnknown(position)) {
      const guess = yield* this.guess(sight, 'fair');
      return { ...guess, hasUnknown: true, chance: yield* this.yardstick.chance(sight) };
    }
    const plan = knowsAll(sight) ? yield* this.search(sight, position, time) : 'unknown';
    if (typeof plan === 'string') return yield* this.guess(sight, 'fair');
    return { kind: 'fair', ...(yield* this.explain(sight, plan.line, false)) };
  }

  /** For a coach that was not asked about the earlier positions. Call it before `hint`, or `fairHint` if it is not to peek. */
  *recall(history: History, peeks = true, time = new Deadline()): Sliced<void> {
    const searches = !hasUnknown(presentOf(history)) && (peeks || knowsAll(sightOf(history)));
    const work = (searches ? this.adviser : this.guesser).recall(history);
    yield* time.part(SHARE.recall).run(work, undefined);
  }

  *solution(history: History): Sliced<Walkthrough> {
    const position = presentOf(history);
    const line = hasUnknown(position) ? 'unknown' : yield* this.oracle.shortestLine(position);
    return typeof line === 'string' ? line : this.adviceAlong(history, line);
  }

  /** The reason for each move of a line that goes on from a history. */
  adviceAlong(history: History, line: readonly Move[]): Advice[] {
    const seen = { position: presentOf(history), unseen: sightOf(history).unseen };
    return adviceAlong(this.coaching, seen, line);
  }

  *winnability(history: History): Sliced<Winnability> {
    const { oracle } = this;
    const position = presentOf(history);
    if (hasUnknown(position)) return 'unseen';
    if (this.adviser.knowsWin(position)) return 'winnable';
    // A win in hand spares the search after each move that keeps to it.
    const now = yield* oracle.line(position);
    if (now !== 'unwinnable') return now === 'unknown' ? now : 'winnable';
    const atDeal = yield* oracle.verdict(history[0] as Position);
    return ({ winnable: 'lost', unwinnable: 'never', unknown: 'unwinnable' } as const)[atDeal];
  }

  /** It stops short of an unknown card that has turned up. */
  *review(played: Played, settings: ReviewSettings = {}): Sliced<Review> {
    const { seed = USUAL_SEED, player = 'careful', onProgress, time = new Deadline() } = settings;
    const end = played.history.findIndex(turnedUp);
    const history = played.history.slice(0, end < 0 ? undefined : end);
    const moves = played.moves.slice(0, history.length - 1);
    let soFar: Review = { chances: [], notes: [] };
    const hear = (news: Review): void => {
      soFar = news;
      onProgress?.(news);
    };
    const helpers = this.helpersWith(new Yardstick(this.coaching, this.oracle, player, seed));
    const whole = history[0]
      ? yield* time.run(review(helpers, { history, moves }, hear), undefined)
      : soFar;
    const notes = (whole?.notes ?? []).filter(({ kind }) => end < 0 || kind !== 'way-on');
    return {
      ...(whole ? { ...whole, notes } : { ...soFar, isCutShort: true }),
      ...(hasUnknown(presentOf(played.history)) && { hasUnknown: true }),
    };
  }

  judge(retry: Retry): Sliced<Judgement> {
    return judge(this.helpersWith(this.yardstick), retry);
  }

  /** How many of the simulated hasty players win a deal, in a game that has a panel of them. */
  hastyWins(opening: Position): PanelResult | undefined {
    return this.coaching.hastyWins?.(opening);
  }

  private helpersWith(yardstick: Yardstick): Helpers {
    return { coaching: this.coaching, oracle: this.oracle, adviser: this.adviser, yardstick };
  }

  /** Whether to search less than in full: the player has left a win, and asks in the usual time. */
  private isHurried(history: History, time: Deadline): boolean {
    const { quick, full } = effortOf(this.coaching);
    const mayHurry = quick < full && time.msLeft <= HINT_MS;
    return mayHurry && history.slice(0, -1).some((earlier) => this.adviser.knowsWin(earlier));
  }

  private search(
    sight: Sight,
    position: Position,
    time: Deadline,
    effort?: keyof Effort,
  ): Sliced<Plan | NoWin> {
    const work = this.adviser.winning(sight, position, effort);
    return time.part(SHARE.search).run(work, 'unknown' as const);
  }

  /** No one hard position may take all the time. */
  private lookBack(history: History, time: Deadline): Sliced<TurningPoint> {
    return findTurningPoint(history, (at) =>
      time.part(SHARE.probe).run<Verdict, Verdict>(this.oracle.verdict(at), 'unknown'),
    );
  }

  /** Adds what the line's first move is for, and why it is not the move that tempts. */
  private *explain(sight: Sight, line: readonly Move[], peeks: boolean): Sliced<Explained> {
    const { coaching, oracle } = this;
    const advice = adviceFrom(coaching, sight, line);
    const aim = this.aimAt(sight.position, line);
    function* isLost(after: Position): Sliced<boolean> {
      return (yield* oracle.verdict(after, 'glance')) === 'unwinnable';
    }
    const shown = aim?.line ?? [advice.move, ...advice.further];
    const text = aim && goalWords(aim.goal, namerAt(coaching, sight.position));
    return {
      ...advice,
      aim: aim && text && { ...aim, text },
      passedOver: yield* passedOverFor(coaching, sight, aim, shown, peeks ? isLost : undefined),
    };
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
    const find = (): number =>
      history.slice(0, -1).findLastIndex((position) => this.adviser.knowsWin(position));
    if (find() < 0 && history.length > 1)
      yield* time.run(this.oracle.line(history[0] as Position), undefined);
    return find() < 0 ? {} : { lastWinnable: find() };
  }

  private *guess(
    sight: Sight,
    kind: 'fair' | 'guess',
  ): Sliced<Exclude<Hint, { kind: 'unnamed' | 'won' }>> {
    const line = yield* this.guesser.lineFrom(sight);
    return line.length > 0
      ? { kind, ...(yield* this.explain(sight, line, false)) }
      : { kind: 'stuck' };
  }
}
