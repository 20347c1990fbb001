// Playing a line again from another position: each card goes where it went, and the stock is turned as it needs.

import type { Card } from '../cards/card.ts';
import {
  type CardMove,
  type Game,
  isSameMove,
  Line,
  type Move,
  positionsAlong,
} from '../rules/game.ts';
import { isColumn, isFoundation, roleOf, STOCK, WASTE } from '../rules/piles.ts';
import {
  cardsIn,
  type Location,
  locate,
  type PileId,
  type Position,
  topOf,
} from '../rules/position.ts';
import { stockStops, talonOf } from '../rules/stock.ts';
import { cardMovesIn } from './lines.ts';

/** A card move of a line, told by what the card goes on and not by the number of its column. */
export interface Use {
  readonly card: Card;
  readonly from: PileId;
  readonly to: PileId;
  readonly holder: Card | undefined;
}

export function usesIn(game: Game, from: Position, line: readonly Move[]): Use[] {
  const along = positionsAlong(game, from, line.slice(0, -1));
  return line.flatMap((move, at) =>
    move.kind === 'card' ? useOf(along[at] as Position, move) : [],
  );
}

export interface Retraced {
  readonly moves: readonly Move[];
  readonly position: Position;
  /** The first use that could not be made, where it stopped. */
  readonly failure: Use | undefined;
}

export function retrace(game: Game, from: Position, uses: readonly Use[]): Retraced {
  const line = new Line(game, from);
  const failure = uses.find((use) => {
    const moves = movesFor(game, line.position, use);
    for (const move of moves ?? []) line.play(move);
    return !moves;
  });
  return { moves: line.moves, position: line.position, failure };
}

/** The same card moves, in an order that spares some turning of the stock. */
export function withLessTurning(
  game: Game,
  from: Position,
  line: readonly Move[],
): readonly Move[] {
  let [best, uses] = [line, usesIn(game, from, line)];
  for (let at = 1; at < uses.length && best.length > uses.length; at++) {
    for (let to = 0; to < at; to++) {
      const order = uses.filter((_, index) => index !== at);
      order.splice(to, 0, uses[at] as Use);
      const { moves, failure } = retrace(game, from, order);
      if (failure || moves.length >= best.length || cardMovesIn(moves).length < uses.length)
        continue;
      [best, uses] = [moves, order];
      break;
    }
  }
  return best;
}

/** Where a line makes a move again, in whatever order and after whatever turning, or -1. */
export function repeatOf(game: Game, before: Position, move: Move, line: readonly Move[]): number {
  const use = move.kind === 'card' ? useOf(before, move) : undefined;
  const along = positionsAlong(game, before, line);
  return line.findIndex((step, index) => {
    const at = along[index] as Position;
    // A turn of the stock is another move once it turns other cards, and a shuffle once any has moved.
    if (step.kind === 'pile')
      return (
        isSameMove(step, move) &&
        (step.pile === STOCK || index === 0) &&
        [STOCK, WASTE].every((pile) => topOf(at, pile) === topOf(before, pile))
      );
    return (
      step.card === use?.card.id &&
      (step.to === use.to || isPlaceOf(use, step.to, topOf(at, step.to)))
    );
  });
}

export function isInTalon(position: Position, { id }: Card): boolean {
  return talonOf(position).some((card) => card.id === id);
}

function useOf(position: Position, move: CardMove): Use {
  const { card, pile } = locate(position, move.card) as Location;
  const { to } = move;
  return { card, from: pile, to, holder: isColumn(to) ? topOf(position, to) : undefined };
}

function isPlaceOf({ to, holder }: Use, pile: PileId, under: Card | undefined): boolean {
  return isFoundation(to) ? pile === to : roleOf(pile) === roleOf(to) && under?.id === holder?.id;
}

function movesFor(game: Game, from: Position, use: Use): Move[] | undefined {
  const { card, to } = use;
  const now = locate(from, card.id);
  if (now && isPlaceOf(use, now.pile, cardsIn(from, now.pile)[now.index - 1])) return [];

  const stops = isInTalon(from, card) ? stockStops(game, from) : [{ position: from, turns: [] }];
  for (const { position, turns } of stops) {
    const move = [to, ...game.piles]
      .filter((pile) => isPlaceOf(use, pile, topOf(position, pile)))
      .map((pile): CardMove => ({ kind: 'card', card: card.id, to: pile }))
      .find((each) => game.refusal(position, each) === undefined);
    if (move) return [...turns, move];
  }
  return undefined;
}
