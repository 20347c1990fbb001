// What a review says of a game, and the exact one that every game can give.

import { sightOf } from '../players/sight.ts';
import { type Game, type Move, positionsAlong } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import { hasUnknown } from '../rules/unknown.ts';
import type { Sliced } from '../search/sliced.ts';
import type { Verdict } from '../search/solution.ts';
import type { Answer } from '../search/solver.ts';
import * as words from '../text/compiled/costs.ts';
import type { Message } from '../text/message.ts';
import { type History, presentOf } from './adviser.ts';
import { aimOf, cardMovesIn } from './aim.ts';
import type { Chance } from './chance.ts';
import { costOf, costWords, namesUnseen } from './cost.ts';
import { findTurningPoint, type TurningPoint, verdictAt } from './turning-point.ts';

export interface Note {
  /** The move's index. */
  readonly at: number;
  readonly kind: 'mistake' | 'unlucky' | 'ordinary-win-lost';
  readonly reason: Message;
  /** What could have been played in its place. Bad luck has nothing better. */
  readonly better: readonly Move[];
  /** How much of the chance of winning went, where chances are known. */
  readonly drop?: number;
}

/** Its indexes count single moves. It has chances or a turning point, and never both. */
export interface Review extends TurningPoint {
  /** At the start and after each move, as far as the review has got. */
  readonly chances?: readonly Chance[];
  /** In the order of the moves. */
  readonly notes: readonly Note[];
  /** Some cards are unknown, so nothing in it rests on seeing them all. */
  readonly hasUnknown?: boolean;
  /** The time ran out first. */
  readonly isCutShort?: boolean;
}

/** The indexes of the moves of which a review can say nothing, or nothing yet. */
export function unjudgedIn(review: Review, moves: number): number[] {
  const { chances, notes } = review;
  const isJudged = (at: number): boolean =>
    chances
      ? chances[at] === 0 || (chances[at] !== undefined && chances[at + 1] !== undefined)
      : verdictAt(review, at + 1) === 'winnable' ||
        verdictAt(review, at) === 'unwinnable' ||
        notes.some((note) => note.at === at);
  return Array.from({ length: moves }, (_, at) => at).filter((at) => !isJudged(at));
}

/** A game, with its position at the start and after every single move. */
export interface Played {
  readonly history: History;
  readonly moves: readonly Move[];
}

/** Another try at the last position of a history, where a mistake was made. */
export interface Retry {
  readonly history: History;
  readonly mistake: Move;
  readonly better: readonly Move[];
  readonly tried: readonly Move[];
}

/** A try is `open` while it has done no harm, and has yet to do what the better line does. It is `undecided` where the search cannot tell. */
export type Judgement =
  | { readonly kind: 'better' | 'open' | 'undecided' }
  | { readonly kind: 'no-better'; readonly reason: Message };

export interface Reviewer {
  review(played: Played, seed: number, onProgress: (soFar: Review) => void): Sliced<Review>;
  judge(retry: Retry, seed: number): Sliced<Judgement>;
}

/** What an exact review asks of a game's search. */
interface Searcher {
  verdict(position: Position): Sliced<Verdict>;
  line(position: Position): Sliced<Answer>;
}

/** Sees every card, and blames a move only if a win is proved before it and a loss after it. */
export class ExactReviewer implements Reviewer {
  private readonly game: Game;
  private readonly searcher: Searcher;

  constructor(game: Game, searcher: Searcher) {
    this.game = game;
    this.searcher = searcher;
  }

  *review(played: Played, _seed: number, onProgress: (soFar: Review) => void): Sliced<Review> {
    if (hasUnknown(presentOf(played.history))) return { notes: [] };
    return yield* this.reviewFrom(0, played, (point) => onProgress({ ...point, notes: [] }));
  }

  /** Of the moves from an index on. The turning point is counted from there. */
  *reviewFrom(
    first: number,
    { history, moves }: Played,
    onProgress: (soFar: TurningPoint) => void,
  ): Sliced<Review> {
    const verdictOf = (position: Position): Sliced<Verdict> => this.searcher.verdict(position);
    const point = yield* findTurningPoint(history.slice(first), verdictOf, onProgress);
    const { lastWinnable, firstLost } = point;
    if (lastWinnable === undefined || firstLost !== lastWinnable + 1)
      return { ...point, notes: [] };
    const at = first + lastWinnable;
    const loss = yield* this.lossBy(history.slice(0, at + 1), moves[at] as Move);
    return { ...point, notes: [{ at, kind: 'mistake', ...loss }] };
  }

  /** Any move of a card that keeps a win is better. */
  *judge({ history, tried }: Retry): Sliced<Judgement> {
    const harm = yield* this.harmIn(history, tried);
    return harm ?? { kind: cardMovesIn(tried).length > 0 ? 'better' : 'open' };
  }

  /** Undefined if the moves, made after the history, are proved to keep a win. */
  *harmIn(history: History, moves: readonly Move[]): Sliced<Judgement | undefined> {
    const along = positionsAlong(this.game, presentOf(history), moves);
    const point = yield* findTurningPoint(along, (position) => this.searcher.verdict(position));
    const verdict = verdictAt(point, moves.length);
    if (verdict !== 'unwinnable') return verdict === 'unknown' ? { kind: 'undecided' } : undefined;
    const at = point.lastWinnable;
    if (at === undefined || point.firstLost !== at + 1)
      return { kind: 'no-better', reason: words.loses };
    const { reason } = yield* this.lossBy(
      [...history, ...along.slice(1, at + 1)],
      moves[at] as Move,
    );
    return { kind: 'no-better', reason };
  }

  /** For a move that is proved to lose. The reason names no card that the player has never seen. */
  private *lossBy(history: History, move: Move): Sliced<Pick<Note, 'reason' | 'better'>> {
    const before = presentOf(history);
    const found = yield* this.searcher.line(before);
    const win = typeof found === 'string' ? [] : found;
    const better = aimOf(this.game, before, win)?.line ?? win;
    const cost = costOf(this.game, before, move, win);
    if (!cost) return { reason: words.loses, better };
    const isHidden = namesUnseen(cost, sightOf(history).unseen);
    return { reason: isHidden ? words.costsHiddenCard : costWords(cost), better };
  }
}
