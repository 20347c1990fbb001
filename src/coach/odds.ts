// A cause that is a matter of odds: how many of the unseen cards would find a place.

import type { Card } from '../cards/card.ts';
import { findCopy } from '../cards/copies.ts';
import { type Game, type Move, positionAfter } from '../rules/game.ts';
import { RESERVE } from '../rules/piles.ts';
import { type Position, topOf } from '../rules/position.ts';
import type { Sliced } from '../search/sliced.ts';
import { type Cause, type Decision, FOR_A_CLAIM } from './cause.ts';
import { cardMovesIn, sightAfter } from './lines.ts';
import { openPiles, takes } from './places.ts';
import { explore } from './reach.ts';

/** How far off a place may be, and still count. */
const PLACE_MOVES = 3;
/** Of the unseen cards. A smaller difference explains nothing. */
const LEAST_SHARE = 0.07;

/** The cards that a line of so many moves makes a place for. Undefined if there were too many such lines. */
type Placed = (moves: number) => Card[] | undefined;

export class Odds {
  private readonly game: Game;
  private readonly decision: Decision;
  private afterMove: Placed | undefined;

  constructor(game: Game, decision: Decision) {
    this.game = game;
    this.decision = decision;
  }

  /** That the line leaves a place within reach for more of the unseen cards than the move does. */
  *against(line: readonly Move[]): Sliced<Cause | undefined> {
    const { game } = this;
    const { before, move } = this.decision;
    const { position, unseen } = before;
    if (unseen.size < 2) return undefined;
    // After the move, the player has as many moves to come as the line takes, unless a card has turned up.
    const toCome = sightAfter(game, before, [move]) ? Math.max(0, cardMovesIn(line).length - 1) : 0;
    this.afterMove ??= yield* this.placedFrom(game.play(position, move).position, 3 * PLACE_MOVES);
    if (!this.afterMove(toCome)) return undefined;
    const afterLine = yield* this.placedFrom(positionAfter(game, position, line), PLACE_MOVES);
    for (let moves = 0; moves <= PLACE_MOVES; moves++) {
      const [better, kept] = [afterLine(moves), this.afterMove(moves + toCome)];
      if (!better || !kept || better.length - kept.length < LEAST_SHARE * unseen.size) continue;
      return {
        kind: 'odds',
        cards: better.filter((card) => !kept.some(({ id }) => id === card.id)),
        within: moves + toCome,
        odds: { unseen: unseen.size, better: better.length, kept: kept.length, moves },
      };
    }
    return undefined;
  }

  private *placedFrom(from: Position, moves: number): Sliced<Placed> {
    const { game } = this;
    const { unseen } = this.decision.before;
    const waiting = new Set([...unseen].map((id) => findCopy(id) as Card));
    const placed: (readonly [Card, number])[] = [];
    const tried = new Set<string>();
    const visit = ({ position, length }: { position: Position; length: number }): boolean => {
      for (const pile of openPiles(game, position, unseen)) {
        // What a pile takes depends on its top card, and for a gap on the reserve.
        const key = topOf(position, pile)?.id ?? `for ${topOf(position, RESERVE)?.id}`;
        if (tried.size === tried.add(`${pile} ${key}`).size) continue;
        for (const card of waiting)
          if (takes(game, position, card, [pile]) && waiting.delete(card))
            placed.push([card, length]);
      }
      return false;
    };
    visit({ position: from, length: 0 });
    const limits = { moves, positions: FOR_A_CLAIM, unseen, isPlan: true };
    const depth = Math.min(moves, yield* explore(game, from, limits, visit));
    return (most) =>
      most > depth ? undefined : placed.flatMap(([card, length]) => (length <= most ? card : []));
  }
}
