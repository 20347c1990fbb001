import type { Card } from '../../cards/card.ts';
import { findCopy } from '../../cards/copies.ts';
import type { TableGame } from '../../handling/table-game.ts';
import { defineTable } from '../../handling/taps.ts';
import type { Move } from '../../rules/game.ts';
import { declarationOf, isFoundation } from '../../rules/piles.ts';
import { cardsIn, type Location, locate, type PileId, topOf } from '../../rules/position.ts';
import type { Face, Message } from '../../text/message.ts';
import { layout, openLayout } from './layout.ts';
import { rulesOf } from './listing.ts';
import { nameOf } from './names.ts';
import { adjoins, type CrescentPosition, game, PILES, SHUFFLE } from './rules.ts';
import * as words from './text/compiled/game.ts';

export const table: TableGame<CrescentPosition> = defineTable(game, {
  explainPress,
  describe,
  nameOf,
  layout,
  openLayout,
  isSpare,
  isDeadEnd,
});

function explainPress(position: CrescentPosition, pile: PileId): Message {
  const reason = pile === SHUFFLE.pile ? game.refusal(position, SHUFFLE) : undefined;
  return reason ?? (topOf(position, pile) ? words.onlyTop : words.neverRefilled);
}

function describe(move: Move, card?: Face): Message {
  if (move.kind === 'pile') return words.shuffle;
  const { role, number } = declarationOf(move.to);
  return words.cardTo({ card: card ?? (findCopy(move.card) as Card), role, number });
}

/**
 * No search is needed. Piles build both ways, so a run can follow its top card one by one until
 * a new card shows. And crossing between a suit's foundations makes a place for any of its cards.
 */
function isDeadEnd(position: CrescentPosition): boolean {
  const suitsShowing = PILES.map((pile) => topOf(position, pile)?.suit);
  const isIdle = ({ pile, card }: Location): boolean =>
    isFoundation(pile) && !suitsShowing.includes(card.suit);
  return (
    !game.isWon(position) &&
    game
      .moves(position)
      .every((move) => move.kind === 'card' && isIdle(locate(position, move.card) as Location))
  );
}

/**
 * No card that could lie on it may be left in the piles, which the foundations tell. Nor may the
 * shuffles reach it at the bottom of its pile, since its going would change what the next one raises.
 */
function isSpare(position: CrescentPosition, { card, index }: Location): boolean {
  const { wraps } = rulesOf(position);
  return (
    (index === 0 || index >= position.shufflesLeft) &&
    PILES.every((pile) => !cardsIn(position, pile).some((other) => adjoins(other, card, wraps)))
  );
}
