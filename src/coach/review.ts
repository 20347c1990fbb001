// What a review says of a game, and the exact one that every game can give.

import { sightOf } from '../players/sight.ts';
import { type Move, positionAfter } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import { hasUnknown } from '../rules/unknown.ts';
import type { Sliced } from '../search/sliced.ts';
import * as words from '../text/compiled/costs.ts';
import type { Message } from '../text/message.ts';
import { type Adviser, type History, presentOf } from './adviser.ts';
import { aimOf, cardMovesIn } from './aim.ts';
import { costOf, costWords, namesUnseen } from './cost.ts';
import { findTurningPoint, type TurningPoint } from './turning-point.ts';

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
  readonly chances?: readonly number[];
  /** In the order of the moves. */
  readonly notes: readonly Note[];
  /** Some cards are unknown, so nothing in it rests on seeing them all. */
  readonly hasUnknown?: boolean;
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

/** A try is `open` while it has done no harm, and has yet to do what the better line does. */
export type Judgement =
  { readonly kind: 'better' | 'open' } | { readonly kind: 'no-better'; readonly reason: Message };

export interface Reviewer {
  review(played: Played, seed: number, onProgress: (soFar: Review) => void): Sliced<Review>;
  judge(retry: Retry, seed: number): Sliced<Judgement>;
}

/** Sees every card, and finds the one move after which no win is left. */
export class ExactReviewer implements Reviewer {
  private readonly adviser: Adviser;

  constructor(adviser: Adviser) {
    this.adviser = adviser;
  }

  *review({ history, moves }: Played): Sliced<Review> {
    const { adviser } = this;
    if (hasUnknown(presentOf(history))) return { notes: [] };
    const point = yield* findTurningPoint(history, (position) => adviser.verdict(position));
    const { lastWinnable: at, firstLost } = point;
    if (at === undefined || firstLost === undefined) return { ...point, notes: [] };
    const before = history[at] as Position;
    const win = (yield* adviser.winning(before))?.plan ?? [];
    const reason = this.reasonFor(history, before, moves[at] as Move, win, firstLost === at + 1);
    const better = aimOf(adviser.game, before, win)?.line ?? win;
    return { ...point, notes: [{ at, kind: 'mistake', reason, better }] };
  }

  /** Any move of a card that keeps a win is better. */
  *judge({ history, tried }: Retry): Sliced<Judgement> {
    const { adviser } = this;
    const before = positionAfter(adviser.game, presentOf(history), tried.slice(0, -1));
    const move = tried.at(-1) as Move;
    const win = (yield* adviser.winning(before))?.plan ?? [];
    const verdict = yield* adviser.verdict(adviser.game.play(before, move).position);
    if (verdict === 'winnable') return { kind: cardMovesIn(tried).length > 0 ? 'better' : 'open' };
    const reason = this.reasonFor(
      [...history, before],
      before,
      move,
      win,
      verdict === 'unwinnable',
    );
    return { kind: 'no-better', reason };
  }

  /** It names no card that the player has never seen. */
  private reasonFor(
    history: History,
    before: Position,
    move: Move,
    win: readonly Move[],
    isProved: boolean,
  ): Message {
    const cost = costOf(this.adviser.game, before, move, win);
    if (!cost) return isProved ? words.loses : words.noWinFound;
    return namesUnseen(cost, sightOf(history).unseen) ? words.costsHiddenCard : costWords(cost);
  }
}
