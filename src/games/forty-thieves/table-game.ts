import { START_WITH_ACE } from '../common/building.ts';
import { cannotBeSorted, disorder } from '../common/disorder.ts';
import { handling } from '../common/handling.ts';
import { isFoundation } from '../common/piles.ts';
import { sendingUp, straightUp } from '../common/sending-up.ts';
import { DRAW, DRAW_FIRST } from '../common/stock.ts';
import { foundationsOf } from '../common/two-decks.ts';
import { cardsIn, type Location, type PileId, type Position, topOf } from '../position.ts';
import type { TableGame } from '../table-game.ts';
import { fortyThieves } from './game.ts';
import { layout } from './layout.ts';
import { COLUMNS, fits, REFUSALS } from './moves.ts';

export const table: TableGame = {
  game: fortyThieves,
  layout,
  help: async () => (await import('./help.ts')).HELP,
  ...handling(fortyThieves, { columns: COLUMNS, refusals: REFUSALS, explainPress }),
  assistedMove: sendingUp(fortyThieves, isSpare),
  finishingLine: (position) => straightUp(fortyThieves, position),
  isDeadEnd,
};

function explainPress(position: Position, pile: PileId): string {
  if (isFoundation(pile)) return START_WITH_ACE;
  if (COLUMNS.includes(pile)) return 'Any card can fill this gap';
  return fortyThieves.refusal(position, DRAW) ?? DRAW_FIRST;
}

/** An Ace, or a card whose twin can follow it up, since both that could lie on it are up. */
function isSpare(position: Position, { card }: Location): boolean {
  return foundationsOf(card.suit).every((pile) => cardsIn(position, pile).length >= card.rank - 1);
}

function isDeadEnd(from: Position): boolean {
  const disorderOf = (position: Position): number =>
    disorder(position, COLUMNS, fits) + cardsIn(position, 'waste').length;
  const piles = ['waste', ...COLUMNS];
  return !topOf(from, 'stock') && cannotBeSorted(fortyThieves, from, piles, disorderOf);
}
