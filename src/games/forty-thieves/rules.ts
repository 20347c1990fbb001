import { type Card, DECK } from '../../cards/card.ts';
import { shuffle } from '../../cards/shuffle.ts';
import { foundationRefusal, goesUp } from '../../rules/building.ts';
import { dealRows, layOutRows } from '../../rules/dealing.ts';
import { defineGame } from '../../rules/define-game.ts';
import { cardTo, type Game, type Move } from '../../rules/game.ts';
import {
  declareRow,
  EIGHT_FOUNDATIONS,
  foundationsOf,
  isFoundation,
  STOCK,
  WASTE,
} from '../../rules/piles.ts';
import { isOnTop, type Location, type PileId, type Position, topOf } from '../../rules/position.ts';
import { DRAW } from '../../rules/stock.ts';
import * as buildingWords from '../../text/compiled/building.ts';
import * as ruleWords from '../../text/compiled/rules.ts';
import type { Message } from '../../text/message.ts';
import { listing } from './listing.ts';
import * as words from './text/compiled/game.ts';

export const COLUMNS: readonly PileId[] = declareRow('column', 10);
const SOURCES: readonly PileId[] = [WASTE, ...COLUMNS];

export const game: Game = defineGame({
  ...listing,
  piles: [STOCK, WASTE, ...COLUMNS, ...EIGHT_FOUNDATIONS],
  deal: (number) =>
    dealRows(
      shuffle([...DECK, ...DECK], number),
      COLUMNS.map(() => 4),
    ),
  layOut: (deal) => layOutRows(deal, COLUMNS, Infinity),
  moves: legalMoves,
  presses: [
    {
      move: DRAW,
      refusal: (position) => (topOf(position, STOCK) ? undefined : words.onePass),
      make: (hand) => hand.turn(STOCK, 1, WASTE),
    },
  ],
  liftRefusal,
  dropRefusal,
});

function legalMoves(position: Position): Move[] {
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
  if (topOf(position, STOCK)) moves.push(DRAW);
  return moves;
}

export function fits(card: Card, under: Card | undefined): boolean {
  return !under || (card.suit === under.suit && card.rank === under.rank - 1);
}

function liftRefusal(position: Position, from: Location): Message | undefined {
  if (isFoundation(from.pile)) return buildingWords.staysUp;
  if (isOnTop(position, from)) return undefined;
  return from.pile === WASTE ? ruleWords.onlyTopCard({ role: 'waste' }) : words.oneAtATime;
}

function dropRefusal(position: Position, from: Location, to: PileId): Message | undefined {
  if (isFoundation(to)) return foundationRefusal(position, from, to);
  return buildRefusal(from.card, topOf(position, to));
}

export function buildRefusal(card: Card, under: Card | undefined): Message | undefined {
  if (!under || fits(card, under)) return undefined;
  if (under.rank === 1) return buildingWords.nothingOnAce;
  return ruleWords.onlyCard({ card: { rank: under.rank - 1, suit: under.suit }, under });
}
