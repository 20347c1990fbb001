// The columns that Klondike and Yukon share: any face-up card moves, and gaps are for Kings.
import type { Card } from '../../cards/card.ts';
import type { CardMove } from '../game.ts';
import { type Location, type Pile, type PileId, type Position, topOf } from '../position.ts';
import {
  alternates,
  alternationRefusal,
  cardTo,
  foundationRefusal,
  START_WITH_ACE,
} from './building.ts';
import { isFoundation, numberedPiles } from './piles.ts';

export const COLUMNS: readonly PileId[] = numberedPiles('t', 7);

const ONLY_KINGS = 'Only a King can fill a gap';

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

export function dropRefusal(position: Position, from: Location, to: PileId): string | undefined {
  if (isFoundation(to)) return foundationRefusal(position, from, to);
  if (!COLUMNS.includes(to)) return `No card can be put on the ${to}`;
  const under = topOf(position, to);
  if (under) return alternationRefusal(from.card, under);
  return from.card.rank === 13 ? undefined : ONLY_KINGS;
}

/** What to say of a press on an empty foundation, a gap or a face-down card. */
export function explainColumnPress(position: Position, pile: PileId): string {
  if (isFoundation(pile)) return START_WITH_ACE;
  return topOf(position, pile) ? 'It turns up once the cards on it have gone' : ONLY_KINGS;
}
