import { type Card, isRed, shiftRank } from '../../../cards/card.ts';
import { foundationRefusal } from '../../../rules/building.ts';
import { isColumn, isFoundation, RESERVE, roleOf } from '../../../rules/piles.ts';
import { cardsIn, isOnTop, type Location, type PileId, topOf } from '../../../rules/position.ts';
import * as ruleWords from '../../../text/compiled/rules.ts';
import type { Message } from '../../../text/message.ts';
import { mayLeaveColumn, specOf } from '../spec.ts';
import * as words from '../text/compiled/game.ts';
import { buildsOn, isGapReserved } from './moves.ts';
import { type CanfieldPosition, nextRankUp } from './position.ts';

export function liftRefusal(position: CanfieldPosition, from: Location): Message | undefined {
  // A column's top card may always go up.
  if (isColumn(from.pile))
    return isOnTop(position, from) ? undefined : splitRefusal(position, from);
  if (isFoundation(from.pile) && specOf(position).back === 'no') return words.staysUp;
  return isOnTop(position, from) ? undefined : ruleWords.onlyTopCard({ role: roleOf(from.pile) });
}

export function dropRefusal(
  position: CanfieldPosition,
  from: Location,
  to: PileId,
): Message | undefined {
  if (isFoundation(to)) return foundationRefusal(position, from, to, nextRankUp, askFor);
  const under = topOf(position, to);
  const isKeptOut = from.pile !== RESERVE && isGapReserved(position);
  return (
    splitRefusal(position, from) ??
    (under ? buildRefusal(position, from.card, under) : isKeptOut ? words.gapIsReserved : undefined)
  );
}

/** Why a card cannot leave its column for another without those beneath it. */
export function splitRefusal(
  position: CanfieldPosition,
  { pile, index }: Location,
): Message | undefined {
  const spec = specOf(position);
  const mayLeave = !isColumn(pile) || mayLeaveColumn(spec, index, cardsIn(position, pile).length);
  return mayLeave ? undefined : words.noSplitting(spec);
}

function askFor(card: Pick<Card, 'rank' | 'suit'>, { baseRank }: CanfieldPosition): Message {
  if (card.rank === baseRank) return words.foundationsStart({ baseRank });
  return ruleWords.goesUpNext({ card });
}

function buildRefusal(position: CanfieldPosition, card: Card, under: Card): Message | undefined {
  if (buildsOn(position, card, under)) return undefined;
  const { build, base } = specOf(position);
  if (base === 'closed' && under.rank === position.baseRank) return words.nothingOnBase(position);
  const rank = shiftRank(under.rank, -1);
  if (build === 'any') return words.onlyRank({ rank, under });
  if (build === 'suit') return ruleWords.onlyCard({ card: { rank, suit: under.suit }, under });
  return ruleWords.onlyOtherColour({ isOnRed: isRed(under.suit), rank, under });
}
