// What a line of play is for: the first thing that it achieves which a player would care about.

import type { Card } from '../cards/card.ts';
import type { CardMove, Game, Move } from '../rules/game.ts';
import { isColumn, isFoundation, RESERVE } from '../rules/piles.ts';
import { cardsIn, type Location, locate, type Position, topOf } from '../rules/position.ts';

export type Goal =
  /** To empty a column for the reserve's top card, or else to play that card. */
  | { readonly kind: 'gap' | 'reserve'; readonly card: Card }
  /** To send a card up, which starts its `foundation` or not. */
  | { readonly kind: 'foundation' | 'up'; readonly card: Card }
  /** To turn up one of so many face-down cards in the columns. */
  | { readonly kind: 'hidden'; readonly faceDown: number };

export interface Aim {
  readonly goal: Goal;
  /** The moves that reach it, with any turns of the stock. */
  readonly line: readonly Move[];
}

export function aimOf(game: Game, from: Position, line: readonly Move[]): Aim | undefined {
  let position = from;
  for (const [index, move] of line.entries()) {
    const after = game.play(position, move).position;
    const goal = move.kind === 'card' && goalOf(from, position, move, after, line[index + 1]);
    if (goal) return { goal, line: line.slice(0, index + 1) };
    position = after;
  }
  return undefined;
}

export function isReached(goal: Goal, position: Position): boolean {
  if (goal.kind === 'hidden') return faceDownIn(position) < goal.faceDown;
  const pile = locate(position, goal.card.id)?.pile;
  if (goal.kind === 'foundation' || goal.kind === 'up') return isFoundation(pile);
  const hasGap = Object.keys(position.piles).some((id) => isColumn(id) && !topOf(position, id));
  return pile !== RESERVE || (goal.kind === 'gap' && hasGap);
}

/** Turns of the stock are not counted. */
export function cardMovesIn(line: readonly Move[]): CardMove[] {
  return line.filter((move) => move.kind === 'card');
}

function goalOf(
  start: Position,
  before: Position,
  move: CardMove,
  after: Position,
  next: Move | undefined,
): Goal | undefined {
  const { card, pile, index } = locate(before, move.card) as Location;
  const waiting = topOf(start, RESERVE);
  if (pile === RESERVE) return { kind: 'reserve', card };
  if (waiting && isColumn(pile) && index === 0) {
    const isFilledNext = next?.kind === 'card' && next.card === waiting.id && next.to === pile;
    if (isFilledNext || topOf(after, RESERVE) !== topOf(before, RESERVE))
      return { kind: 'gap', card: waiting };
  }
  const faceDown = faceDownIn(start);
  if (faceDownIn(after) < faceDown) return { kind: 'hidden', faceDown };
  // A card that has only been down for a while is no gain.
  if (!isFoundation(move.to) || isFoundation(locate(start, card.id)?.pile)) return undefined;
  if (cardsIn(after, move.to).length === 1) return { kind: 'foundation', card };
  return waiting || faceDown > 0 ? undefined : { kind: 'up', card };
}

function faceDownIn({ piles }: Position): number {
  return Object.entries(piles).reduce(
    (sum, [id, pile]) => sum + (isColumn(id) ? pile.faceDown : 0),
    0,
  );
}
