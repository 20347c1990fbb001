import type { TableGame } from '../../handling/table-game.ts';
import { defineTable } from '../../handling/taps.ts';
import { isColumn, isFoundation, RESERVE } from '../../rules/piles.ts';
import { type Location, type PileId, topOf } from '../../rules/position.ts';
import type { Message } from '../../text/message.ts';
import { buildsOn, fillAt, isGapReserved } from './rules/moves.ts';
import { type CanfieldPosition, COLUMNS } from './rules/position.ts';
import { splitRefusal } from './rules/refusal.ts';
import { game } from './rules.ts';
import { specOf } from './spec.ts';
import { finishingLine, isDeadEnd, isSafe } from './table/assists.ts';
import { layout } from './table/layout.ts';
import * as words from './text/compiled/game.ts';

export const table: TableGame<CanfieldPosition> = defineTable<CanfieldPosition>(game, {
  explainPress,
  explainStuck,
  layout,
  isSpare: isSafe,
  // Filling a gap loses nothing: all that a card can do from the reserve, it can do from there.
  fillAt,
  finishingLine,
  isDeadEnd,
  stockRules: specOf,
  hasWager: true,
});

function explainPress(position: CanfieldPosition, pile: PileId): Message | undefined {
  const hasReserve = topOf(position, RESERVE) !== undefined;
  if (isFoundation(pile)) return words.foundationsStart({ baseRank: position.baseRank });
  if (pile === RESERVE) return hasReserve ? words.onlyReserveTop : words.reserveUsedUp;
  return isColumn(pile) && isGapReserved(position) ? words.gapIsReserved : undefined;
}

/** Names the rule that keeps a card from a place that it might seem to have. */
function explainStuck(position: CanfieldPosition, from: Location): Message | undefined {
  const tops = COLUMNS.map((pile) => topOf(position, pile));
  const seemsToFit = tops.some((under) => !under || buildsOn(position, from.card, under));
  if (!seemsToFit) return undefined;
  return (
    splitRefusal(position, from) ?? (tops.includes(undefined) ? words.gapIsReserved : undefined)
  );
}
