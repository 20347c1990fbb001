// Why a move is worth making. Each reason states a fact that holds just after the move.

import type { Card } from '../../../cards/card.ts';
import {
  contextOf,
  reasonToTurn,
  type MoveContext as Surroundings,
} from '../../../coach/reasons.ts';
import type { Move } from '../../../rules/game.ts';
import { isColumn, isFoundation, RESERVE, WASTE } from '../../../rules/piles.ts';
import { cardsIn, topOf } from '../../../rules/position.ts';
import { redealsLeft, wasteTops } from '../../../rules/stock.ts';
import * as reasonWords from '../../../text/compiled/reasons.ts';
import type { Message } from '../../../text/message.ts';
import { buildsOn, goesUp, hasPlace, isGapReserved } from '../rules/moves.ts';
import { type CanfieldPosition, COLUMNS } from '../rules/position.ts';
import { game } from '../rules.ts';
import { specOf } from '../spec.ts';
import { isNeverNeeded } from '../table/assists.ts';
import * as words from '../text/compiled/reasons.ts';

/** Which cards a reason may recommend: the line's next, any at all, or any that is face up. */
export type Citing = 'planned' | 'any' | 'showing';

interface MoveContext extends Surroundings<CanfieldPosition> {
  readonly cites: (card: Card) => boolean;
  /** Of the cards that may be cited, those that drawing can reach afterwards. */
  readonly reachable: readonly Card[];
}

type Reason = (context: MoveContext) => Message | false | undefined;

/** The reason for the first move of a line. */
export function reasonFor(
  before: CanfieldPosition,
  line: readonly Move[],
  citing: Citing,
): Message {
  const [move, ...rest] = line;
  if (move?.kind !== 'card') return reasonToTurn(game, before, line).reason;
  const around = contextOf(game, before, move, rest);
  const { after, next } = around;
  const cites = ({ id }: Card): boolean => citing !== 'planned' || id === next?.card;
  const reachable = citing === 'showing' ? cardsIn(after, WASTE).slice(-1) : wasteTops(game, after);
  const context = { ...around, cites, reachable: reachable.filter(cites) };
  return REASONS.map((test) => test(context)).find(Boolean) || plainReason(context);
}

/** Most telling first. */
const REASONS: readonly Reason[] = [
  ({ after }) => game.isWon(after) && reasonWords.wins,

  ({ before, from }) => {
    if (from.pile !== RESERVE) return false;
    if (from.index === 0) return words.lastOfReserve;
    return specOf(before).reserve === 'up' ? words.nextOfOpenReserve : words.nextOfReserve;
  },

  ({ before, from, cites }) => {
    const waiting = topOf(before, RESERVE);
    const empties = isColumn(from.pile) && from.index === 0;
    return (
      empties &&
      waiting &&
      (isGapReserved(before) || cites(waiting)) &&
      words.columnForReserve({ card: waiting })
    );
  },

  ({ before, after, cites }) => {
    const waiting = topOf(before, RESERVE);
    if (!waiting || !cites(waiting)) return false;
    if (goesUp(after, waiting) && !goesUp(before, waiting))
      return words.reserveGoesUp({ card: waiting });
    return (
      !hasPlace(before, waiting) &&
      hasPlace(after, waiting) &&
      words.placeForReserve({ card: waiting })
    );
  },

  ({ before, from, isUp }) =>
    isUp && from.card.rank === before.baseRank && words.startsFoundation(from.card),

  ({ after, from, uncovered, cites }) =>
    !isFoundation(from.pile) &&
    uncovered &&
    cites(uncovered) &&
    goesUp(after, uncovered) &&
    reasonWords.uncoversToGoUp({ card: uncovered }),

  ({ after, from, isUp, cites, reachable }) => {
    const tops = COLUMNS.flatMap((pile) => topOf(after, pile) ?? []);
    const next = [...tops.filter(cites), ...reachable].find(
      (card) => card.suit === from.card.suit && goesUp(after, card),
    );
    return isUp && next && reasonWords.letsFollow({ card: next });
  },

  ({ before, from, isUp }) => isUp && isNeverNeeded(before, from.card) && words.sendsUpSpare,

  // What the plan does next says best why the columns are being rearranged.
  ({ from, to, isUp, uncovered, next }) => {
    if (!next || isUp || !isColumn(next.to)) return false;
    const card = next.moved;
    if (next.to === to) return reasonWords.makesPlace({ card });
    if (next.to !== from.pile) return false;
    return uncovered
      ? reasonWords.uncoversToHold({ uncovered, card })
      : reasonWords.freesFor({ role: 'column', card });
  },

  ({ after, from, uncovered, cites }) =>
    from.pile === WASTE &&
    uncovered &&
    cites(uncovered) &&
    hasPlace(after, uncovered) &&
    words.uncoversToPlay({ card: uncovered }),

  ({ before, after, from, reachable }) => {
    if (from.pile !== WASTE || specOf(before).draw === 1) return false;
    const known = new Set(wasteTops(game, before).map(({ id }) => id));
    const fresh = reachable.find((card) => !known.has(card.id) && hasPlace(after, card));
    return fresh && words.shiftsThrees({ card: fresh });
  },

  ({ after, to, isUp, cites, reachable }) => {
    const top = topOf(after, to) as Card;
    const heads = COLUMNS.flatMap((pile) => (pile === to ? [] : (cardsIn(after, pile)[0] ?? [])));
    const card = [...heads.filter(cites), ...reachable].find((other) =>
      buildsOn(after, other, top),
    );
    return !isUp && card && reasonWords.makesPlace({ card });
  },
];

function plainReason({ before, after, from, to, isUp, uncovered }: MoveContext): Message {
  if (isUp) return words.addsToFoundation(from.card);
  if (from.pile === WASTE) {
    const isLast = wasteTops(game, after).length === 0;
    if (isLast) return words.emptiesWaste;
    const spec = specOf(after);
    return spec.draw > 1 && redealsLeft(after, spec) > 0 ? words.regroups : reasonWords.fromWaste;
  }
  if (isFoundation(from.pile)) return reasonWords.takesBack;
  if (uncovered) return reasonWords.uncovers({ card: uncovered });
  return topOf(before, to) ? words.joinsColumns : words.columnToGap;
}
