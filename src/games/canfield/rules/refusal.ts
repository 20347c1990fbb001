import { type Card, isRed, shiftRank } from '../../../cards/card.ts';
import { foundationOf, isColumn, isFoundation, RESERVE, roleOf } from '../../../rules/piles.ts';
import { isOnTop, type Location, type PileId, topOf } from '../../../rules/position.ts';
import * as ruleWords from '../../../text/compiled/rules.ts';
import type { Message } from '../../../text/message.ts';
import { specOf } from '../listing.ts';
import * as words from '../text/compiled/game.ts';
import { buildsOn, goesUp } from './moves.ts';
import { type CanfieldPosition, nextRankUp } from './position.ts';

export function liftRefusal(position: CanfieldPosition, from: Location): Message | undefined {
  if (isColumn(from.pile)) return undefined;
  if (isFoundation(from.pile) && specOf(position).back === 'no') return words.staysUp;
  return isOnTop(position, from) ? undefined : ruleWords.onlyTopCard({ role: roleOf(from.pile) });
}

export function dropRefusal(
  position: CanfieldPosition,
  from: Location,
  to: PileId,
): Message | undefined {
  if (isFoundation(to)) return foundationRefusal(position, from, to);
  const under = topOf(position, to);
  if (under) return buildRefusal(position, from.card, under);
  return from.pile === RESERVE || !topOf(position, RESERVE) ? undefined : words.gapIsReserved;
}

function foundationRefusal(
  position: CanfieldPosition,
  from: Location,
  to: PileId,
): Message | undefined {
  const { suit } = from.card;
  if (to !== foundationOf(suit)) return ruleWords.oneSuit;
  if (!isOnTop(position, from)) return ruleWords.upOneAtATime;
  if (goesUp(position, from.card)) return undefined;
  if (!topOf(position, to)) return words.foundationsStart(position);
  return ruleWords.goesUpNext({ card: { rank: nextRankUp(position, suit), suit } });
}

function buildRefusal(position: CanfieldPosition, card: Card, under: Card): Message | undefined {
  if (buildsOn(position, card, under)) return undefined;
  const { build, base } = specOf(position);
  if (base === 'closed' && under.rank === position.baseRank) return words.nothingOnBase(position);
  const rank = shiftRank(under.rank, -1);
  if (build === 'any') return words.onlyRank({ rank, under });
  return ruleWords.onlyOtherColour({ isOnRed: isRed(under.suit), rank, under });
}
