import { handling } from '../common/handling.ts';
import { isFoundation } from '../common/piles.ts';
import { sendingUp, straightUp } from '../common/sending-up.ts';
import { type PileId, topOf } from '../position.ts';
import type { TableGame } from '../table-game.ts';
import { crescent } from './game.ts';
import { layout } from './layout.ts';
import { NEVER_REFILLED, ONLY_TOP, REFUSALS } from './moves.ts';
import { isDeadEnd, isSpare } from './outlook.ts';
import { type CrescentPosition, falls, PILES } from './position.ts';
import { SHUFFLE } from './shuffle.ts';

export const table: TableGame<CrescentPosition> = {
  game: crescent,
  layout,
  help: async (position) => (await import('./help.ts')).help(position),
  ...handling(crescent, { columns: PILES, refusals: REFUSALS, explainPress, placeName }),
  assistedMove: sendingUp(crescent, isSpare),
  finishingLine: (position) => straightUp(crescent, position),
  isDeadEnd,
};

function explainPress(position: CrescentPosition, pile: PileId): string {
  const reason = pile === SHUFFLE.pile ? crescent.refusal(position, SHUFFLE) : undefined;
  return reason ?? (topOf(position, pile) ? ONLY_TOP : NEVER_REFILLED);
}

function placeName(pile: PileId): string {
  if (!isFoundation(pile)) return `pile ${pile.slice(1)}`;
  return `its ${falls(pile) ? 'falling' : 'rising'} foundation`;
}
