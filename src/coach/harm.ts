// How a move gets in the way of a line. That it matters is for `cause.ts` to prove.

import type { Card } from '../cards/card.ts';
import type { Game, Move } from '../rules/game.ts';
import { isColumn, isFoundation, roleOf } from '../rules/piles.ts';
import { type Location, locate, type Position, topOf } from '../rules/position.ts';
import { wasteTops } from '../rules/stock.ts';
import * as words from '../text/compiled/costs.ts';
import type { Message } from '../text/message.ts';
import type { Namer } from './naming.ts';
import { isInTalon, retrace, type Use, usesIn } from './retrace.ts';

/** Each is a fact about the position after the move. `card` is the one of the line that is held up. */
export type Harm =
  /** The `holder` has gone up, or has been covered. */
  | { readonly kind: 'sendsUp' | 'covers'; readonly card: Card; readonly holder: Card }
  /** The moved card belongs on the `holder`, or on its foundation. */
  | { readonly kind: 'misplaces'; readonly card: Card; readonly holder?: Card }
  | { readonly kind: 'takesRoom'; readonly card: Card; readonly role: string | undefined }
  /** Turning brought the card up before, and no longer does, since the threes have shifted or it has been passed. */
  | { readonly kind: 'shifts' | 'passes'; readonly card: Card }
  /** It has been covered in a column, or on its foundation. */
  | { readonly kind: 'buries' | 'seals'; readonly card: Card };

const OF_A_CARD = {
  shifts: words.shifts,
  passes: words.passes,
  buries: words.buries,
  seals: words.seals,
};

/** Undefined if the line can still be played after the move, or fails in no way that is simply told. */
export function harmOf(
  game: Game,
  before: Position,
  move: Move,
  line: readonly Move[],
): Harm | undefined {
  const after = game.play(before, move).position;
  const uses = usesIn(game, before, line);
  const [had, has] = [before, after].map((at) => wasteTops(game, at)) as [Card[], Card[]];
  const isAmong = (cards: readonly Card[], { id }: Card): boolean =>
    cards.some((card) => card.id === id);
  const gone = uses.find(
    ({ card }) => isAmong(had, card) && isInTalon(after, card) && !isAmong(has, card),
  );
  if (gone) return { kind: move.kind === 'card' ? 'shifts' : 'passes', card: gone.card };
  const { failure } = retrace(game, after, uses);
  return failure && harmTo(failure, before, move, after);
}

export function harmWords(harm: Harm, name: Namer): Message {
  const card = name(harm.card);
  switch (harm.kind) {
    case 'takesRoom':
      return words.takesRoom({ role: harm.role, card });
    case 'misplaces':
      return harm.holder
        ? words.belongsOn({ card, holder: name(harm.holder) })
        : words.belongsUp({ card });
    case 'sendsUp':
      return words.sendsUp({ card, holder: name(harm.holder) });
    case 'covers':
      return words.covers({ card, holder: name(harm.holder) });
    default:
      return OF_A_CARD[harm.kind]({ card });
  }
}

function harmTo(use: Use, before: Position, move: Move, after: Position): Harm | undefined {
  if (move.kind === 'pile') return undefined;
  const { card, holder, to } = use;
  const { index } = locate(after, move.card) as Location;
  const isCovered = ({ id }: Card): boolean => {
    const [was, is] = [before, after].map((at) => locate(at, id));
    return was?.pile === move.to && is?.pile === move.to && is.index < index;
  };
  if (card.id === move.card)
    return holder || isFoundation(to) ? { kind: 'misplaces', card, holder } : undefined;
  if (holder?.id === move.card && isFoundation(move.to)) return { kind: 'sendsUp', card, holder };
  if (holder && isColumn(move.to) && isCovered(holder)) return { kind: 'covers', card, holder };
  if (isCovered(card) && !isFoundation(move.to)) return { kind: 'buries', card };
  if (isCovered(card) && isColumn(to)) return { kind: 'seals', card };
  const takesRoom = !holder && roleOf(to) === roleOf(move.to) && !topOf(before, move.to);
  return takesRoom && !isFoundation(to) ? { kind: 'takesRoom', card, role: roleOf(to) } : undefined;
}
