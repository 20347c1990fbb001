import type { Card } from '../../cards/card.ts';
import { step } from '../common/moving.ts';
import { NO_SUCH_MOVE } from '../common/stock.ts';
import type { PileMove, Played } from '../game.ts';
import { cardsIn, type Pile } from '../position.ts';
import { type CrescentPosition, PILES } from './position.ts';

/** Its pile is only a place to press, and holds no cards. */
export const SHUFFLE: PileMove = { kind: 'pile', pile: 'shuffle', action: 'shuffle' };

export function shuffleRefusal(position: CrescentPosition, move: PileMove): string | undefined {
  if (move.pile !== SHUFFLE.pile || move.action !== SHUFFLE.action) return NO_SUCH_MOVE;
  if (position.shufflesLeft === 0) return 'No shuffles are left';
  const hasEffect = PILES.some((pile) => cardsIn(position, pile).length > 1);
  return hasEffect ? undefined : 'A shuffle would change nothing';
}

/** Brings every pile's bottom card to its top. */
export function shufflePiles(position: CrescentPosition): Played<CrescentPosition> {
  const piles = { ...position.piles };
  const raised: Card[] = [];
  for (const pile of PILES) {
    const { cards, faceDown } = piles[pile] as Pile;
    if (cards.length < 2) continue;
    const bottom = cards[0] as Card;
    piles[pile] = { cards: [...cards.slice(1), bottom], faceDown: Math.max(0, faceDown - 1) };
    raised.push(bottom);
  }
  return {
    position: { ...position, piles, shufflesLeft: position.shufflesLeft - 1 },
    steps: raised.map((card) => step('move', [card])),
  };
}
