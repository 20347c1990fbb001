import { handling } from '../common/handling.ts';
import { holdsNoMore, sendingUp } from '../common/sending-up.ts';
import { COLUMNS, explainColumnPress } from '../common/seven-columns.ts';
import { DRAW, DRAW_FIRST } from '../common/stock.ts';
import type { Location, PileId, Position } from '../position.ts';
import type { TableGame } from '../table-game.ts';
import { isDeadEnd } from './dead-end.ts';
import { finishingLine } from './finish.ts';
import { klondike, REFUSALS } from './game.ts';
import { layout } from './layout.ts';
import { cardsPerDraw } from './rule-sets.ts';

export const table: TableGame = {
  game: klondike,
  layout,
  help: async (position) => (await import('./help.ts')).help(position),
  ...handling(klondike, { columns: COLUMNS, refusals: REFUSALS, explainPress }),
  assistedMove: sendingUp(klondike, isSpare),
  finishingLine,
  isDeadEnd,
};

function explainPress(position: Position, pile: PileId): string {
  if (pile !== 'stock' && pile !== 'waste') return explainColumnPress(position, pile);
  return klondike.refusal(position, DRAW) ?? DRAW_FIRST;
}

function isSpare(position: Position, { card, pile }: Location): boolean {
  // Taking a card from the waste regroups the threes, which can lose the game.
  if (pile === 'waste' && cardsPerDraw(position) > 1) return false;
  return card.rank <= 2 || holdsNoMore(position, card);
}
