import type { Card } from '../../../cards/card.ts';
import { holdsNoMore, routineLine, sendingUp, turnUntil } from '../../../handling/assists.ts';
import { isStuck } from '../../../handling/dead-end.ts';
import type { Assists } from '../../../handling/table-game.ts';
import { cardTo, type Move } from '../../../rules/game.ts';
import { FOUNDATIONS, foundationOf, isColumn, RESERVE, WASTE } from '../../../rules/piles.ts';
import { cardsIn, type Location, locate, topOf } from '../../../rules/position.ts';
import { wasteTops } from '../../../rules/stock.ts';
import { buildsOn, fillAt, goesUp, hasPlace, isGapReserved, legalMoves } from '../rules/moves.ts';
import { type CanfieldPosition, COLUMNS, heightOf } from '../rules/position.ts';
import { game } from '../rules.ts';
import { specOf } from '../spec.ts';

const sendSpareUp = sendingUp(game, isSafe);

/** Filling a gap loses nothing: all that a card can do from the reserve, it can do from there. */
export function assistedMove(
  position: CanfieldPosition,
  assists: Assists,
  keptDown: ReadonlySet<string>,
): Move | undefined {
  return (
    sendSpareUp(position, assists, keptDown) ?? (assists.fillGaps ? fillAt(position) : undefined)
  );
}

function isSafe(position: CanfieldPosition, from: Location): boolean {
  const { draw, back } = specOf(position);
  // Taking a card from the waste would regroup the threes, which can lose the game.
  if (from.pile === WASTE && draw > 1) return false;
  if (back === 'yes' && canComeBack(position, from)) return isSpare(position, from.card);
  return isNeverNeeded(position, from.card);
}

/** Whether no win needs a card in the columns. Where the base rank holds the last, even a base card is a holder. */
export function isNeverNeeded(position: CanfieldPosition, card: Card): boolean {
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

/**
 * Progress is a card leaving the reserve or the waste, or a new card going up. A game is at a dead
 * end when none is possible anywhere in a cycle of the stock, however the columns are rearranged
 * and whatever is first taken back from the foundations.
 */
export function isDeadEnd(from: CanfieldPosition): boolean {
  if (game.isWon(from)) return false;
  const waiting = [topOf(from, RESERVE) ?? [], wasteTops(game, from)].flat();
  const isMade = (position: CanfieldPosition): boolean =>
    cardsIn(position, RESERVE).length < cardsIn(from, RESERVE).length ||
    FOUNDATIONS.some((pile) => cardsIn(position, pile).length > cardsIn(from, pile).length) ||
    waiting.some((card) => hasPlace(position, card));
  return isStuck(game, from, [RESERVE, ...COLUMNS], isMade);
}
