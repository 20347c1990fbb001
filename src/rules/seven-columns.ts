// The columns that Klondike and Yukon share: any face-up card moves, and gaps are for Kings.

import type { Card } from '../cards/card.ts';
import * as words from '../text/compiled/building.ts';
import type { Message } from '../text/message.ts';
import { alternates, alternationRefusal, foundationRefusal } from './building.ts';
import { type CardMove, cardTo } from './game.ts';
import { declareRow, isColumn, isFoundation } from './piles.ts';
import { type Location, type Pile, type PileId, type Position, topOf } from './position.ts';

export const COLUMNS: readonly PileId[] = declareRow('column', 7);

/** Whether a column takes the card, given its top card if it has one. */
export function fits(card: Card, under: Card | undefined): boolean {
  return under ? alternates(card, under) : card.rank === 13;
}

/** The moves onto a column, of any card in another column and of the top cards of `others`. */
export function columnMoves(position: Position, others: readonly PileId[]): CardMove[] {
  const moves: CardMove[] = [];
  const tops = COLUMNS.map((pile) => topOf(position, pile));
  const add = (card: Card | undefined, from: PileId): void => {
    for (let at = 0; card && at < tops.length; at++) {
      const to = COLUMNS[at] as PileId;
      if (fits(card, tops[at]) && to !== from) moves.push(cardTo(card, to));
    }
  };
  for (const from of COLUMNS) {
    const { cards, faceDown } = position.piles[from] as Pile;
    for (let index = faceDown; index < cards.length; index++) add(cards[index], from);
  }
  for (const from of others) add(topOf(position, from), from);
  return moves;
}

export function dropRefusal(position: Position, from: Location, to: PileId): Message | undefined {
  if (isFoundation(to)) return foundationRefusal(position, from, to);

  const under = topOf(position, to);
  if (under) return alternationRefusal(from.card, under);
  return from.card.rank === 13 ? undefined : words.onlyKings;
}

/** What to say of a press on a gap or a face-down card. */
export function explainColumnPress(position: Position, pile: PileId): Message | undefined {
  if (!isColumn(pile)) return undefined;
  return topOf(position, pile) ? words.turnsUpLater : words.onlyKings;
}
