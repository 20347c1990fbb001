import type { Card, Rank } from '../../cards/card.ts';
import { cardName } from '../../cards/names.ts';
import { cardTo, foundationRefusal } from '../common/building.ts';
import { isFoundation, isOnTop, numberedPiles } from '../common/piles.ts';
import { ONLY_WASTE_TOP, type Refusals, STAYS_UP } from '../common/refusing.ts';
import { DRAW } from '../common/stock.ts';
import { foundationsOf, OTHER_FOUNDATION } from '../common/two-decks.ts';
import type { Move } from '../game.ts';
import { cardsIn, type Location, type PileId, type Position, topOf } from '../position.ts';

export const COLUMNS: readonly PileId[] = numberedPiles('t', 10);
const SOURCES: readonly PileId[] = ['waste', ...COLUMNS];

export const REFUSALS: Refusals = { lift: liftRefusal, drop: dropRefusal };

export function legalMoves(position: Position): Move[] {
  const moves: Move[] = [];
  const tops = COLUMNS.map((pile) => topOf(position, pile));
  for (const from of SOURCES) {
    const card = topOf(position, from);
    if (!card) continue;
    for (const to of foundationsOf(card.suit)) {
      if (goesUp(position, card, to)) moves.push(cardTo(card, to));
    }
    for (let at = 0; at < tops.length; at++) {
      if (fits(card, tops[at])) moves.push(cardTo(card, COLUMNS[at] as PileId));
    }
  }
  if (topOf(position, 'stock')) moves.push(DRAW);
  return moves;
}

function goesUp(position: Position, card: Card, foundation: PileId): boolean {
  return cardsIn(position, foundation).length === card.rank - 1;
}

export function fits(card: Card, under: Card | undefined): boolean {
  return !under || (card.suit === under.suit && card.rank === under.rank - 1);
}

function liftRefusal(position: Position, from: Location): string | undefined {
  if (isFoundation(from.pile)) return STAYS_UP;
  if (isOnTop(position, from)) return undefined;
  return from.pile === 'waste' ? ONLY_WASTE_TOP : 'Cards move one at a time in this game';
}

function dropRefusal(position: Position, from: Location, to: PileId): string | undefined {
  const { card } = from;
  if (isFoundation(to)) {
    const reason = foundationRefusal(position, from, to);
    const pair = foundationsOf(card.suit);
    const isMisplaced = pair.includes(to) && pair.some((pile) => goesUp(position, card, pile));
    return reason && isMisplaced ? OTHER_FOUNDATION : reason;
  }
  if (!COLUMNS.includes(to)) return `No card can be put on the ${to}`;
  const under = topOf(position, to);
  if (!under || fits(card, under)) return undefined;
  if (under.rank === 1) return 'Nothing goes on an Ace';
  const wanted = cardName({ rank: (under.rank - 1) as Rank, suit: under.suit });
  return `Only the ${wanted} goes on the ${cardName(under)}`;
}
