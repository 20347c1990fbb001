// Why a move is worth making, in any game. A reason names a card only if the line goes on to use it
// or it lies face up, and states a fact that holds just after the move.

import type { Card } from '../cards/card.ts';
import {
  type CardMove,
  type Game,
  type Move,
  type PileMove,
  positionAfter,
} from '../rules/game.ts';
import { isColumn, isFoundation, roleOf, STOCK, WASTE } from '../rules/piles.ts';
import {
  cardById,
  cardsIn,
  type Location,
  locate,
  type Position,
  topOf,
} from '../rules/position.ts';
import { REDEAL } from '../rules/stock.ts';
import * as words from '../text/compiled/reasons.ts';
import type { Message } from '../text/message.ts';
import type { Advice } from './adviser.ts';

/** A card move of the line, with its card. */
type Later = CardMove & { readonly moved: Card };

/** A card move, with what surrounds it. */
export interface MoveContext<P extends Position = Position> {
  readonly before: P;
  readonly after: P;
  readonly from: Location;
  readonly to: string;
  readonly isUp: boolean;
  /** The card that the moved one was lying on. */
  readonly uncovered: Card | undefined;
  readonly turnsUp: boolean;
  /** The line's next few card moves, up to any shuffle. */
  readonly later: readonly Later[];
  readonly next: Later | undefined;
}

type Reason = (context: MoveContext) => Message | false | undefined;

/** As far ahead as a player can be expected to see the point of a move. */
const MOST_LATER = 8;

/** The first move of a line, with its reason. */
export function adviceFrom(
  game: Game,
  before: Position,
  line: readonly Move[],
): Advice | undefined {
  const [move, ...rest] = line;
  if (!move) return undefined;
  if (move.kind === 'pile') return { ...adviceToPress(game, before, move, rest), plan: line };
  const context = contextOf(game, before, move, rest);
  const reason = game.isWon(context.after)
    ? words.wins
    : REASONS.map((test) => test(context)).find(Boolean);
  return { move, reason: reason || plainReason(context), further: [], plan: line };
}

/** `rest` is what is to follow the move. */
export function contextOf<P extends Position>(
  game: Game<P>,
  before: P,
  move: CardMove,
  rest: readonly Move[],
): MoveContext<P> {
  const from = locate(before, move.card) as Location;
  const { to } = move;
  const { position: after, steps } = game.play(before, move);
  const uncovered = cardsIn(before, from.pile)[from.index - 1];
  const turnsUp = steps.some(({ kind }) => kind === 'flip');
  const later = cardMovesOf(before, rest);
  return {
    before,
    after,
    from,
    to,
    isUp: isFoundation(to),
    uncovered,
    turnsUp,
    later,
    next: later[0],
  };
}

/** Most telling first. */
const REASONS: readonly Reason[] = [
  ({ after, from, to, later }) => {
    if (!isFoundation(from.pile) || !isFoundation(to)) return false;
    const goal = later.find(({ card }) => !isFoundation(locate(after, card)?.pile));
    return goal?.to === to && words.crossesFor({ card: goal.moved });
  },

  ({ after, from, to, isUp }) =>
    isUp && cardsIn(after, to).length === 1 && words.letsSuitFollow(from.card),

  ({ to, isUp, next }) => isUp && next?.to === to && words.letsFollow({ card: next.moved }),

  ({ turnsUp }) => turnsUp && words.turnsUp,

  ({ from, uncovered, next }) =>
    !isFoundation(from.pile) &&
    next &&
    next.card === uncovered?.id &&
    (isFoundation(next.to) ? words.uncoversToGoUp : words.uncoversToMove)({ card: uncovered }),

  ({ from, uncovered, next }) => {
    if (next?.to !== from.pile || isFoundation(from.pile)) return false;
    if (uncovered) return words.uncoversToHold({ uncovered, card: next.moved });
    return words.freesFor({ role: roleOf(from.pile), card: next.moved });
  },

  ({ to, next }) => next?.to === to && isColumn(to) && words.makesPlace({ card: next.moved }),

  ({ after, from, uncovered, later }) => {
    if (!isColumn(from.pile)) return false;
    const goal = later.find(
      ({ card, to }) => isFoundation(to) && locate(after, card)?.pile === from.pile,
    );
    return goal && goal.card !== uncovered?.id && words.digs({ card: goal.moved });
  },
];

function plainReason({ from, to, uncovered }: MoveContext): Message {
  if (isFoundation(from.pile)) {
    return isFoundation(to) ? words.crosses : words.takesBack;
  }
  if (isFoundation(to)) return words.oneFewer;
  if (roleOf(from.pile) === 'cell') return words.freesCell;
  if (!isColumn(from.pile)) return words.fromWaste;
  return uncovered ? words.uncovers({ card: uncovered }) : words.emptiesPile;
}

function adviceToPress(
  game: Game,
  before: Position,
  move: PileMove,
  rest: readonly Move[],
): Omit<Advice, 'plan'> {
  const end = rest.findIndex(({ kind }) => kind === 'card');
  if (move.pile === STOCK)
    return { move, ...reasonToTurn(game, before, [move, ...rest.slice(0, end + 1)]) };
  const [next] = end === 0 ? cardMovesOf(before, rest) : [];
  const bringsUp = next && cardsOnBottom(before).includes(next.card);
  const reason = bringsUp ? words.shuffleFor({ card: next.moved }) : words.shuffle;
  return { move, reason, further: [] };
}

/** For a line that starts by turning the stock. It names a card only if the line plays it. */
export function reasonToTurn(
  game: Game,
  before: Position,
  line: readonly Move[],
): Pick<Advice, 'reason' | 'further'> {
  const end = line.findIndex((move) => move.kind === 'card');
  const turns = (end < 0 ? line : line.slice(0, end)).filter((move) => move.kind === 'pile');
  const card = topOf(positionAfter(game, before, turns), WASTE);
  if (!card || !line.some((move) => move.kind === 'card' && move.card === card.id)) {
    return { reason: topOf(before, STOCK) ? words.drawToSee : words.redeal, further: [] };
  }
  const redeal = turns.findIndex(({ action }) => action === REDEAL.action);
  const reason =
    redeal < 0
      ? words.drawToReach({ draws: turns.length, card })
      : words.redealToReach({ before: redeal, after: turns.length - redeal - 1, card });
  return { reason, further: turns.slice(1) };
}

function cardsOnBottom({ piles }: Position): string[] {
  return Object.values(piles).flatMap(({ cards }) =>
    cards.length > 1 ? (cards[0] as Card).id : [],
  );
}

function cardMovesOf(position: Position, line: readonly Move[]): Later[] {
  const later: Later[] = [];
  for (const move of line) {
    if (later.length === MOST_LATER || (move.kind === 'pile' && move.pile !== STOCK)) break;
    if (move.kind === 'card') {
      later.push({ ...move, moved: cardById(position, move.card) as Card });
    }
  }
  return later;
}
