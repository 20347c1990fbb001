import type { Card } from '../../../cards/card.ts';
import { holdsNoMore, routineLine, turnUntil } from '../../../handling/assists.ts';
import { isStuck } from '../../../handling/dead-end.ts';
import { cardTo, type Move } from '../../../rules/game.ts';
import { foundationOf, isColumn, RESERVE, WASTE } from '../../../rules/piles.ts';
import { cardsIn, type Location, locate, topOf } from '../../../rules/position.ts';
import { wasteTops } from '../../../rules/stock.ts';
import { buildsOn, goesUp, hasPlace, isGapReserved, legalMoves } from '../rules/moves.ts';
import { type CanfieldPosition, COLUMNS, heightOf } from '../rules/position.ts';
import { game } from '../rules.ts';
import { specOf } from '../spec.ts';

/** Whether a card can go up at no cost to the columns or the reserve. */
export function isSafe(position: CanfieldPosition, from: Location): boolean {
  const isRetrievable = specOf(position).back === 'yes' && canComeBack(position, from);
  return isRetrievable ? isSpare(position, from.card) : isNeverNeeded(position, from.card);
}

/** Whether no win needs a card in the columns. Where the base rank holds the last, even a base card is a holder. */
function isNeverNeeded(position: CanfieldPosition, card: Card): boolean {
  return holdsNoMore(position, card, {
    baseRank: position.baseRank,
    buildsOn: (other, under) => buildsOn(position, other, under),
    takesBack: specOf(position).back === 'yes',
  });
}

/** Whether taking a card back would make up for having sent it, whenever a win needs it. */
function canComeBack(position: CanfieldPosition, { card, pile, index }: Location): boolean {
  const isGapOpen = !isGapReserved(position);
  if (isColumn(pile)) return index > 0 || isGapOpen;
  // It cannot return to its pile. But a base card covers none, and can wait for the same places.
  return card.rank === position.baseRank && (pile === WASTE || index === 0 || isGapOpen);
}

/** Whether ordinary play, with no card taken back or built on the base rank, is done with a card. */
export function isSpare(position: CanfieldPosition, card: Card): boolean {
  const { baseRank } = position;
  return holdsNoMore(position, card, {
    baseRank,
    buildsOn: (other, under) => under.rank !== baseRank && buildsOn(position, other, under),
    takesBack: false,
  });
}

/** A line that wins by routine alone, once the reserve is all but gone. */
export function finishingLine(from: CanfieldPosition): Move[] | undefined {
  if (cardsIn(from, RESERVE).length > 1) return undefined;
  return routineLine(game, from, (at) => turnUntil(game, at, sendUp) ?? uncoverAndSendUp(at));
}

/** Sends up the lowest card that can go, so that the four foundations rise together. */
function sendUp(position: CanfieldPosition): Move | undefined {
  const [card] = [WASTE, RESERVE, ...COLUMNS]
    .flatMap((pile) => topOf(position, pile) ?? [])
    .filter((top) => goesUp(position, top))
    .sort((a, b) => heightOf(position, a.rank) - heightOf(position, b.rank));
  return card && cardTo(card, foundationOf(card.suit));
}

/** Moves aside one card or run that lies on a card that can go up. */
function uncoverAndSendUp(position: CanfieldPosition): Move[] | undefined {
  for (const aside of legalMoves(position)) {
    if (aside.kind !== 'card') continue;
    const from = locate(position, aside.card)?.pile ?? '';
    if (from !== WASTE && !isColumn(from)) continue;
    const move = sendUp(game.play(position, aside).position);
    if (move) return [aside, move];
  }
  return undefined;
}

/** The reserve's card, and each that a cycle of the stock offers, must find no place either. */
export function isDeadEnd(from: CanfieldPosition): boolean {
  const waiting = [topOf(from, RESERVE) ?? [], wasteTops(game, from)].flat();
  const placesOne = (at: CanfieldPosition): boolean => waiting.some((card) => hasPlace(at, card));
  return isStuck(game, from, (card, under) => buildsOn(from, card, under), placesOne);
}
