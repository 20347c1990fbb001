// Why a move is worth making, in any game. A reason names a card only if the line goes on to use it
// or it has been seen, and states a fact that holds just after the move.

import type { Card } from '../cards/card.ts';
import type { Game } from '../rules/game.ts';
import { cardTo } from '../rules/game.ts';
import { isColumn, isFoundation, RESERVE, roleOf, STOCK, WASTE } from '../rules/piles.ts';
import type { PileId } from '../rules/position.ts';
import { cardsIn, locate, type Position, topOf } from '../rules/position.ts';
import { stockStops, wasteTops } from '../rules/stock.ts';
import * as words from '../text/compiled/reasons.ts';
import type { Message } from '../text/message.ts';
import type { Namer } from './naming.ts';
import { buildsOn, couldGoUp, hasPlace, openPiles } from './places.ts';
import type { Use } from './retrace.ts';
import { isInTalon } from './retrace.ts';

/** A card move, with what surrounds it. */
export interface MoveContext {
  readonly game: Game;
  readonly before: Position;
  readonly after: Position;
  readonly use: Use;
  /** The line's next few card moves, up to any shuffle. */
  readonly later: readonly Use[];
  readonly unseen: ReadonlySet<string>;
  readonly name: Namer;
}

interface Facts extends MoveContext, Use {
  readonly isUp: boolean;
  /** Where it lay in its pile. */
  readonly index: number;
  readonly turnsUp: boolean;
  /** The face-up card that it lay on. */
  readonly uncovered: Card | undefined;
}

type Reason = (facts: Facts) => Message | false | undefined;

/** Undefined if there is nothing telling to say. */
export function reasonFor(context: MoveContext): Message | undefined {
  const facts = factsOf(context);
  for (const test of [...OF_ITSELF, forLaterMove, ...OF_WHAT_IT_OPENS]) {
    const reason = test(facts);
    if (reason) return reason;
  }
  return undefined;
}

/** What is said where nothing is telling. */
export function fillerFor(context: MoveContext): Message {
  const { from, to, card, uncovered, name } = factsOf(context);
  if (isFoundation(from)) return isFoundation(to) ? words.crosses : words.takesBack;
  if (uncovered && isColumn(from)) return words.uncovers({ card: name(uncovered) });
  if (isFoundation(to)) return words.addsToFoundation(card);
  return from === WASTE ? words.fromWaste : words.rearranges;
}

function factsOf(context: MoveContext): Facts {
  const { before, use } = context;
  const index = cardsIn(before, use.from).findIndex(({ id }) => id === use.card.id);
  const turnsUp = index > 0 && index === before.piles[use.from]?.faceDown;
  const uncovered = turnsUp ? undefined : cardsIn(before, use.from)[index - 1];
  return { ...context, ...use, isUp: isFoundation(use.to), index, turnsUp, uncovered };
}

/** The gains that need no further move, the most telling first. */
const OF_ITSELF: readonly Reason[] = [
  ({ game, after }) => game.isWon(after) && words.wins,

  ({ from, index, turnsUp }) =>
    from === RESERVE &&
    (index === 0 ? words.lastOfReserve : turnsUp ? words.nextOfReserve : words.nextOfOpenReserve),

  ({ before, from, index, holder, isUp }) => {
    const card = topOf(before, RESERVE);
    const empties = isColumn(from) && index === 0 && (isUp || holder);
    return card && empties && words.columnForReserve({ card });
  },

  ({ turnsUp }) => turnsUp && words.turnsUp,

  ({ game, before, after, later, unseen }) => {
    const card = topOf(before, RESERVE);
    if (!card || later[0]?.card.id !== card.id || hasPlace(game, before, card, unseen))
      return false;
    return (couldGoUp(game, after, card) ? words.reserveGoesUp : words.placeForReserve)({ card });
  },

  ({ before, from, to, card, isUp }) =>
    isUp && !isFoundation(from) && !topOf(before, to) && words.startsFoundation(card),
];

/** What the move does for the first later one that needs it. */
function forLaterMove(facts: Facts): Message | undefined {
  const { game, before, after, from, to, isUp, uncovered, later, name } = facts;
  const end = topOf(after, to);
  if (isFoundation(from) && isUp) {
    const next = later.find((use) => !isFoundation(use.from));
    return next?.to === to ? words.crossesFor({ card: name(next.card) }) : undefined;
  }
  for (const [step, use] of later.entries()) {
    const card = name(use.card);
    const goesUp = isFoundation(use.to);
    if (use.card.id === facts.card.id) break;
    if (isUp && use.to === to) return words.letsFollow({ card });
    if (!isUp && use.holder && use.holder.id === end?.id) return words.makesPlace({ card });
    if (isFoundation(from)) continue;
    if (use.card.id === uncovered?.id && (goesUp || use.holder || from === WASTE)) {
      if (step > 0) return words.uncoversForLater({ card });
      return (goesUp ? words.uncoversToGoUp : words.uncoversToMove)({ card });
    }
    if (uncovered && use.holder?.id === uncovered.id)
      return words.uncoversToHold({ uncovered: name(uncovered), card });
    if (use.to === from && !topOf(after, from)) return words.freesFor({ role: roleOf(from), card });
    if (from === WASTE && use.from === WASTE && isFresh(game, before, after, use.card))
      return words.shiftsThrees({ card });
    const sought = [goesUp || use.holder ? use.card : undefined, use.holder].find(
      (each) => each && isColumn(from) && locate(after, each.id)?.pile === from,
    );
    if (sought) return words.digs({ card: name(sought) });
  }
  return undefined;
}

/** What the move makes possible, or why it costs nothing, where the line does not go on to show it. */
const OF_WHAT_IT_OPENS: readonly Reason[] = [
  ({ game, after, from, uncovered, name }) =>
    uncovered &&
    !isFoundation(from) &&
    couldGoUp(game, after, uncovered) &&
    words.uncoversToGoUp({ card: name(uncovered) }),

  (facts) => {
    const { game, before, after, isUp, name } = facts;
    const opens = (card: Card): boolean =>
      couldGoUp(game, after, card) && !couldGoUp(game, before, card);
    const next = isUp && cardsAtHand(facts).find(opens);
    return next && words.letsFollow({ card: name(next) });
  },

  ({ after, from, to, card, isUp }) =>
    isUp && !isFoundation(from) && cardsIn(after, to).length === 13 && words.completes(card),

  ({ after, from, index, to, holder }) =>
    index === 0 &&
    (holder || roleOf(to) !== roleOf(from)) &&
    !topOf(after, from) &&
    (roleOf(from) === 'cell' ? words.freesCell : isColumn(from) && words.emptiesPile),

  ({ game, after, from, card, isUp }) => {
    if (!isUp || isFoundation(from)) return false;
    const tenants = Object.entries(after.piles)
      .flatMap(([pile, { cards }]) => (isFoundation(pile) ? [] : cards))
      .filter((other) => buildsOn(game, after, other, card));
    if (tenants.length === 0) return words.holdsNothing;
    return tenants.every((other) => couldGoUp(game, after, other)) && words.holdsNoMore;
  },

  (facts) => {
    const { game, before, after, to, unseen, name } = facts;
    const end = topOf(after, to) as Card;
    const isHelped = (card: Card): boolean =>
      buildsOn(game, after, card, end) &&
      mayGo(game, after, card, [to]) &&
      !hasPlace(game, before, card, unseen);
    const card = isColumn(to) && cardsAtHand(facts).find(isHelped);
    return card && words.makesPlace({ card: name(card) });
  },

  (facts) => {
    const { game, before, after, from, unseen, name } = facts;
    const isFreed = (card: Card): boolean =>
      isFresh(game, before, after, card) && hasPlace(game, after, card, unseen);
    const card = from === WASTE && cardsAtHand(facts).find(isFreed);
    if (!card) return false;
    return (card === facts.uncovered ? words.uncoversToMove : words.shiftsThrees)({
      card: name(card),
    });
  },

  ({ game, before, from, card }) => {
    const stops = [...stockStops(game, before)].slice(1);
    const returns = stops.some(({ position }) => topOf(position, WASTE)?.id === card.id);
    const isFree = returns && before.pass === undefined;
    return from === WASTE && topOf(before, STOCK) && !isFree && words.beforeItIsCovered;
  },

  ({ game, after, card, holder, uncovered, from, name }) =>
    holder &&
    isColumn(from) &&
    uncovered &&
    !buildsOn(game, after, card, uncovered) &&
    words.putsInOrder({ card: name(holder), uncovered: name(uncovered) }),

  ({ game, after, from, uncovered, unseen, name }) =>
    uncovered &&
    !isFoundation(from) &&
    mayGo(game, after, uncovered, openPiles(game, after, unseen)) &&
    words.uncoversToMove({ card: name(uncovered) }),
];

/** The seen cards that could be played next: those on top of a pile, and those that turning brings up. */
function cardsAtHand({ game, after, to, unseen }: Facts): Card[] {
  const tops = game.piles.flatMap((pile) =>
    pile === to || pile === STOCK || isFoundation(pile) ? [] : (topOf(after, pile) ?? []),
  );
  return [...tops, ...wasteTops(game, after)].filter(({ id }) => !unseen.has(id));
}

/** By the rules where it lies, since some keep a card on its column. One that has yet to be turned to may go anywhere. */
function mayGo(game: Game, position: Position, card: Card, piles: readonly PileId[]): boolean {
  const isAtHand = !isInTalon(position, card) || topOf(position, WASTE)?.id === card.id;
  return !isAtHand || piles.some((to) => !game.refusal(position, cardTo(card, to)));
}

/** Whether turning brings a card up after the move, and did not before. */
function isFresh(game: Game, before: Position, after: Position, { id }: Card): boolean {
  const comesUp = (at: Position): boolean => wasteTops(game, at).some((card) => card.id === id);
  return comesUp(after) && !comesUp(before);
}
