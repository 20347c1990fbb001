import { type Card, isRed, SUITS, type Suit } from '../../cards/card.ts';
import type { Move } from '../game.ts';
import { cardsIn, topOf } from '../position.ts';
import type { Assists } from '../table-game.ts';
import { goesUp } from './moves.ts';
import { type CanfieldPosition, COLUMNS, foundationOf, heightOf } from './position.ts';
import { rulesOf } from './rule-sets.ts';

export function assistedMove(
  position: CanfieldPosition,
  assists: Assists,
  keptDown: ReadonlySet<string>,
): Move | undefined {
  if (assists.sendUp) {
    // Never from the waste: taking a card from it regroups the threes, which can lose the game.
    for (const pile of ['reserve', ...COLUMNS]) {
      const card = topOf(position, pile);
      if (card && !keptDown.has(card.id) && goesUp(position, card) && isSpare(position, card)) {
        return { kind: 'card', card: card.id, to: foundationOf(card.suit) };
      }
    }
  }
  const filler = topOf(position, 'reserve');
  const gap = COLUMNS.find((pile) => !topOf(position, pile));
  if (assists.fillGaps && filler && gap) return { kind: 'card', card: filler.id, to: gap };
  return undefined;
}

/**
 * Ordinary building no longer needs a card when all that could lie on it is up already, or could
 * go straight up together with whatever could lie on that in turn.
 */
export function isSpare(position: CanfieldPosition, card: Card): boolean {
  const { alternateColours } = rulesOf(position);
  const height = heightOf(position, card.rank);
  const lag = (suit: Suit): number => height - cardsIn(position, foundationOf(suit)).length;
  const builders = SUITS.filter((suit) => !alternateColours || isRed(suit) !== isRed(card.suit));
  if (builders.every((suit) => lag(suit) <= 0)) return true;
  return SUITS.every((suit) => lag(suit) <= (builders.includes(suit) ? 1 : 2));
}
