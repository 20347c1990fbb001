// What a player's hand may do with a card, and what to say when it comes to nothing.
import { parseCard } from '../../cards/card.ts';
import { cardName, cardSymbol } from '../../cards/names.ts';
import { DRAW, DRAW_FIRST } from '../common/stock.ts';
import type { CardMove, Move } from '../game.ts';
import { locate, topOf } from '../position.ts';
import type { Attempt } from '../table-game.ts';
import { type CanfieldPosition, COLUMNS, FOUNDATIONS, foundationOf } from './position.ts';
import { foundationStart, GAP_IS_RESERVED, liftRefusal, refusal } from './refusal.ts';

export function describe(move: Move): string {
  if (move.kind === 'pile') return move.action === 'draw' ? 'Draw' : 'Turn the waste over';
  const column = COLUMNS.indexOf(move.to) + 1;
  const place = column > 0 ? `column ${column}` : 'its foundation';
  return `${cardSymbol(parseCard(move.card))} to ${place}`;
}

export function canLift(position: CanfieldPosition, card: string): boolean {
  const from = locate(position, card);
  return from !== undefined && liftRefusal(position, from) === undefined;
}

/**
 * A foundation comes first, then a column to build on, then a gap. Among equals the next column
 * to the right wins, so that tapping a card again takes it round all the columns that fit.
 */
export function preference(position: CanfieldPosition, move: CardMove): number {
  if (FOUNDATIONS.includes(move.to)) return 20;
  const from = COLUMNS.indexOf(locate(position, move.card)?.pile ?? '');
  const stepsRight = (COLUMNS.indexOf(move.to) - from + 3) % 4;
  return (topOf(position, move.to) ? 10 : 0) - stepsRight;
}

export function explain(position: CanfieldPosition, { pile, card, to }: Attempt): string {
  const from = card === undefined ? undefined : locate(position, card);
  if (!from) return explainPress(position, pile);
  if (to !== undefined) {
    const target = FOUNDATIONS.includes(to) ? foundationOf(from.card.suit) : to;
    const reason = refusal(position, { kind: 'card', card: from.card.id, to: target });
    if (reason !== undefined) return reason;
  }
  const hasGap = COLUMNS.some((column) => !topOf(position, column));
  const stuck = hasGap ? GAP_IS_RESERVED : `No place for the ${cardName(from.card)} yet`;
  return liftRefusal(position, from) ?? stuck;
}

function explainPress(position: CanfieldPosition, pile: string): string {
  if (FOUNDATIONS.includes(pile)) return foundationStart(position);
  if (COLUMNS.includes(pile)) {
    return topOf(position, 'reserve') ? GAP_IS_RESERVED : 'Any card can fill this gap';
  }
  if (pile === 'reserve') {
    return topOf(position, pile) ? 'Only the top card can be played' : 'The reserve is used up';
  }
  return refusal(position, DRAW) ?? DRAW_FIRST;
}
