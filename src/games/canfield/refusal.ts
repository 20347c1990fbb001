import { type Card, isRed, shiftRank } from '../../cards/card.ts';
import { aRank, cardName, rankName } from '../../cards/names.ts';
import { isOnTop } from '../common/piles.ts';
import { stockRefusal } from '../common/stock.ts';
import type { Move } from '../game.ts';
import { type Location, locate, type PileId, topOf } from '../position.ts';
import { buildsOn, goesUp } from './moves.ts';
import {
  type CanfieldPosition,
  COLUMNS,
  FOUNDATIONS,
  foundationOf,
  nextRankUp,
} from './position.ts';
import { rulesOf } from './rule-sets.ts';

export const GAP_IS_RESERVED = 'Only the reserve can fill a gap for now';

export function foundationStart({ baseRank }: CanfieldPosition): string {
  return `Foundations start with ${aRank(baseRank)} in this deal`;
}

export function refusal(position: CanfieldPosition, move: Move): string | undefined {
  if (move.kind === 'pile') return stockRefusal(position, move);
  const from = locate(position, move.card);
  if (!from) return 'That card is face down';
  return liftRefusal(position, from) ?? dropRefusal(position, from, move.to);
}

/** Why a face-up card cannot leave its pile, wherever it is bound. */
export function liftRefusal(position: CanfieldPosition, from: Location): string | undefined {
  if (COLUMNS.includes(from.pile)) return undefined;
  if (FOUNDATIONS.includes(from.pile) && !rulesOf(position).allowsTakeBack) {
    return 'Cards stay on the foundations under these rules';
  }
  if (isOnTop(position, from)) return undefined;
  return `Only the top card of ${from.pile === 'waste' ? 'the waste' : 'a foundation'} can be played`;
}

function dropRefusal(position: CanfieldPosition, from: Location, to: PileId): string | undefined {
  if (to === from.pile) return 'It is there already';
  if (FOUNDATIONS.includes(to)) return foundationRefusal(position, from, to);
  if (!COLUMNS.includes(to)) return `No card can be put on the ${to}`;
  const under = topOf(position, to);
  if (under) return buildRefusal(position, from.card, under);
  return from.pile === 'reserve' || !topOf(position, 'reserve') ? undefined : GAP_IS_RESERVED;
}

function foundationRefusal(
  position: CanfieldPosition,
  from: Location,
  to: PileId,
): string | undefined {
  const { suit } = from.card;
  if (to !== foundationOf(suit)) return 'Each foundation takes one suit';
  if (!isOnTop(position, from)) return 'Cards go to a foundation one at a time';
  if (goesUp(position, from.card)) return undefined;
  if (!topOf(position, to)) return foundationStart(position);
  return `The ${cardName({ rank: nextRankUp(position, suit), suit })} goes up next`;
}

function buildRefusal(position: CanfieldPosition, card: Card, under: Card): string | undefined {
  if (buildsOn(position, card, under)) return undefined;
  const rules = rulesOf(position);
  if (!rules.buildsOnBaseRank && under.rank === position.baseRank) {
    return `Nothing goes on ${aRank(under.rank)}, the base rank, under these rules`;
  }
  const rank = shiftRank(under.rank, -1);
  const colour = isRed(under.suit) ? 'black' : 'red';
  const wanted = rules.alternateColours ? `a ${colour} ${rankName(rank)}` : aRank(rank);
  return `Only ${wanted} goes on the ${cardName(under)}`;
}
