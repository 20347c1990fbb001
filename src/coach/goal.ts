// What a player can gain in a few moves. Hints aim at a goal, mistakes give one up, and puzzles set one.

import type { Card } from '../cards/card.ts';
import type { Move } from '../rules/game.ts';
import { foundationsOf, isFoundation, RESERVE, roleOf, STOCK, WASTE } from '../rules/piles.ts';
import {
  cardsIn,
  type Location,
  locate,
  type Pile,
  type PileId,
  type Position,
  topOf,
} from '../rules/position.ts';
import { isShuffle } from './lines.ts';

/** Each is told in full, so that it means the same from any position. */
export type Goal =
  /** To play the reserve's top card or, with `gap`, to empty a column for it. */
  | { readonly kind: 'reserve' | 'gap'; readonly card: Card }
  /** To play a card of the stock or the waste. */
  | { readonly kind: 'play'; readonly card: Card }
  /** To have so many `copies` of a card up. With `foundation`, it starts one. */
  | { readonly kind: 'foundation' | 'up'; readonly card: Card; readonly copies: number }
  /** To turn up the card beneath the `cover`, which leaves so many face down in its column. */
  | {
      readonly kind: 'hidden';
      readonly cover: Card;
      readonly pile: PileId;
      readonly faceDown: number;
    }
  /** To have so many columns, or cells, empty. */
  | { readonly kind: 'column' | 'cell'; readonly empty: number };

/** The most telling first. */
export const GOAL_KINDS: readonly Goal['kind'][] = [
  'gap',
  'reserve',
  'hidden',
  'foundation',
  'column',
  'up',
  'cell',
  'play',
];

/** The goals that a move reaches, the most telling first. Some may have been reached before, and let go. */
export function goalsOf(before: Position, move: Move, after: Position): Goal[] {
  if (move.kind === 'pile') return isShuffle(move) ? goalsOfShuffle(before) : [];
  const { card, pile, index } = locate(before, move.card) as Location;
  const role = roleOf(pile);
  const goals: Goal[] = [];
  const waiting = topOf(before, RESERVE);
  const empties = index === 0 && (role === 'column' || role === 'cell');
  const isSwap = empties && roleOf(move.to) === role && !topOf(before, move.to);
  if (pile === RESERVE) goals.push({ kind: 'reserve', card });
  else if (waiting && empties && !isSwap) goals.push({ kind: 'gap', card: waiting });
  if (role === 'column' && index > 0 && index === (before.piles[pile] as Pile).faceDown)
    goals.push({ kind: 'hidden', cover: card, pile, faceDown: index - 1 });
  const isUp = isFoundation(move.to) && role !== 'foundation';
  const starts = isUp && !topOf(before, move.to);
  if (starts) goals.push({ kind: 'foundation', card, copies: copiesUp(after, card) });
  if (!waiting && empties && !isSwap) goals.push({ kind: role, empty: emptyIn(after, role) });
  if (isUp && !starts) goals.push({ kind: 'up', card, copies: copiesUp(after, card) });
  if (pile === WASTE) goals.push({ kind: 'play', card });
  return goals;
}

/** It turns up the last face-down card of a pile. */
function goalsOfShuffle({ piles }: Position): Goal[] {
  return Object.entries(piles).flatMap(([pile, { cards, faceDown }]) =>
    faceDown === 1 && cards[1] ? { kind: 'hidden', cover: cards[1], pile, faceDown: 0 } : [],
  );
}

export function isReached(goal: Goal, position: Position): boolean {
  switch (goal.kind) {
    case 'reserve':
    case 'gap':
      return (
        !holds(position, RESERVE, goal.card) ||
        (topOf(position, RESERVE)?.id === goal.card.id && emptyIn(position, 'column') > 0)
      );
    case 'play':
      return !holds(position, WASTE, goal.card) && !holds(position, STOCK, goal.card);
    case 'foundation':
    case 'up':
      return copiesUp(position, goal.card) >= goal.copies;
    case 'hidden': {
      const { cards, faceDown } = position.piles[goal.pile] as Pile;
      // A shuffle takes a card from the bottom, and leaves the cover where it was.
      return faceDown === 0 || (faceDown <= goal.faceDown && cards[faceDown]?.id !== goal.cover.id);
    }
    default:
      return emptyIn(position, goal.kind) >= goal.empty;
  }
}

/** The same for two goals that are reached together. */
export function keyOfGoal(goal: Goal): string {
  if ('copies' in goal) return `up ${goal.card.rank}${goal.card.suit} ${goal.copies}`;
  if ('card' in goal) return goal.card.id;
  return 'pile' in goal ? `under ${goal.cover.id}` : `${goal.kind} ${goal.empty}`;
}

export function emptyIn({ piles }: Position, role: 'column' | 'cell'): number {
  let count = 0;
  for (const id in piles) if (piles[id]?.cards.length === 0 && roleOf(id) === role) count++;
  return count;
}

function copiesUp(position: Position, { rank, suit }: Card): number {
  return foundationsOf(suit).filter((pile) =>
    cardsIn(position, pile).some((card) => card.rank === rank),
  ).length;
}

function holds(position: Position, pile: PileId, { id }: Card): boolean {
  return cardsIn(position, pile).some((card) => card.id === id);
}
