// What a move costs, in terms of cards: the first step of a better line that it makes impossible.

import type { Card } from '../cards/card.ts';
import {
  type CardMove,
  type Game,
  isSameMove,
  type Move,
  positionAfter,
  positionsAlong,
} from '../rules/game.ts';
import { isColumn, isFoundation, roleOf, STOCK, WASTE } from '../rules/piles.ts';
import {
  cardsIn,
  keyOf,
  type Location,
  locate,
  type PileId,
  type Position,
  topOf,
} from '../rules/position.ts';
import { stockStops, wasteTops } from '../rules/stock.ts';
import * as words from '../text/compiled/costs.ts';
import type { Message } from '../text/message.ts';
import { cardMovesIn } from './aim.ts';

/** Each is a fact about the position after the move. `card` is the one that is held up. */
export type Cost =
  /** The `holder` has gone up, or has been covered. */
  | {
      readonly kind: 'sendsUp' | 'lastHolder' | 'covers';
      readonly card: Card;
      readonly holder: Card;
    }
  /** The moved card belongs on the `holder`, or on its foundation. */
  | { readonly kind: 'misplaces'; readonly card: Card; readonly holder?: Card }
  | { readonly kind: 'takesRoom'; readonly card: Card; readonly role: string | undefined }
  | { readonly kind: 'buries' | 'outOfReach' | 'blocks'; readonly card: Card };

const OF_A_HOLDER = { sendsUp: words.sendsUp, lastHolder: words.lastHolder, covers: words.covers };
const OF_A_CARD = { buries: words.buries, outOfReach: words.outOfReach, blocks: words.blocks };

/** For the searches that try to refute a cost. Hints wait for them. */
const MOST_POSITIONS = 40;

/** A card move of a line, told by what the card goes on and not by the number of its column. */
interface Use {
  readonly card: Card;
  readonly to: PileId;
  readonly holder: Card | undefined;
}

/** Undefined if the `better` line can still be played after the move, or if what it gains can be had another way. */
export function costOf(
  game: Game,
  before: Position,
  move: Move,
  better: readonly Move[],
): Cost | undefined {
  const { failure } = retrace(game, before, move, better);
  if (!failure) return undefined;
  const cost = explain(game, before, move, failure.use, failure.at);
  if (cost.kind === 'covers' || cost.kind === 'misplaces') return cost;
  // One order of one line has failed, and another may not.
  const after = game.play(before, move).position;
  const search = searchFor(game, after, failure.use, failure.cardMoves);
  if (search !== 'spent') return search === 'exhausted' ? cost : undefined;
  const isPlain =
    cost.kind === 'outOfReach' ? comesUp(game, before, cost.card) : cost.kind !== 'blocks';
  return isPlain ? cost : undefined;
}

/** Where a line makes a move again, in whatever order and after whatever turning, or -1. */
export function repeatOf(game: Game, before: Position, move: Move, line: readonly Move[]): number {
  const use = move.kind === 'card' ? useOf(before, move) : undefined;
  const along = positionsAlong(game, before, line);
  return line.findIndex((step, index) => {
    const at = along[index] as Position;
    // A turn of the stock is another move once it turns other cards.
    if (step.kind === 'pile')
      return (
        isSameMove(step, move) &&
        [STOCK, WASTE].every((pile) => topOf(at, pile) === topOf(before, pile))
      );
    return (
      step.card === use?.card.id &&
      (step.to === use.to || isPlaceOf(use, step.to, topOf(at, step.to)))
    );
  });
}

/** The `better` line as it can be played after the move, if it can. */
export function stillOpen(
  game: Game,
  before: Position,
  move: Move,
  better: readonly Move[],
): Move[] | undefined {
  const { line, failure } = retrace(game, before, move, better);
  return failure ? undefined : line;
}

/** The same, with its cards played in whatever order it takes, if a short search finds one. */
export function stillOpenInAnyOrder(
  game: Game,
  before: Position,
  move: Move,
  better: readonly Move[],
): Move[] | undefined {
  const along = positionsAlong(game, before, better);
  let searched = 0;
  const playAll = (from: Position, uses: readonly Use[]): Move[] | undefined => {
    if (uses.length === 0) return [];
    if (++searched > MOST_POSITIONS) return undefined;
    for (const use of uses) {
      const moves = movesFor(game, from, use);
      const others = uses.filter((other) => other !== use);
      const rest = moves && playAll(positionAfter(game, from, moves), others);
      if (rest) return [...moves, ...rest];
    }
    return undefined;
  };
  return playAll(
    game.play(before, move).position,
    better.flatMap((step, at) => (step.kind === 'card' ? useOf(along[at] as Position, step) : [])),
  );
}

export function namesUnseen(cost: Cost, unseen: ReadonlySet<string>): boolean {
  return [cost.card, 'holder' in cost && cost.holder].some((card) => card && unseen.has(card.id));
}

export function costWords(cost: Cost): Message {
  if (cost.kind === 'takesRoom') return words.takesRoom(cost);
  if (cost.kind === 'misplaces') {
    const { card, holder } = cost;
    return holder ? words.belongsOn({ card, holder }) : words.belongsUp({ card });
  }
  if ('holder' in cost) return OF_A_HOLDER[cost.kind](cost);
  return OF_A_CARD[cost.kind](cost);
}

interface Retraced {
  readonly line: Move[];
  /** `cardMoves` counts those of the line, up to the one that fails and with it. */
  readonly failure?: { readonly use: Use; readonly at: Position; readonly cardMoves: number };
}

function retrace(game: Game, before: Position, move: Move, better: readonly Move[]): Retraced {
  const line: Move[] = [];
  let planned = before;
  let at = game.play(before, move).position;
  let cardMoves = 0;
  for (const step of better) {
    if (step.kind === 'card') cardMoves++;
    const use = step.kind === 'card' ? useOf(planned, step) : undefined;
    planned = game.play(planned, step).position;
    // The stock is turned as each card needs it.
    const isSkipped = step.kind === 'pile' && (step.pile === STOCK || game.refusal(at, step));
    const moves = use ? movesFor(game, at, use) : isSkipped ? [] : [step];
    if (!moves) return { line, failure: { use: use as Use, at, cardMoves } };
    for (const each of moves) at = game.play(at, each).position;
    line.push(...moves);
  }
  return { line };
}

function useOf(position: Position, { card, to }: CardMove): Use {
  const holder = isColumn(to) ? topOf(position, to) : undefined;
  return { card: (locate(position, card) as Location).card, to, holder };
}

function isPlaceOf({ to, holder }: Use, pile: PileId, under: Card | undefined): boolean {
  return isFoundation(to) ? pile === to : roleOf(pile) === roleOf(to) && under?.id === holder?.id;
}

function movesFor(game: Game, from: Position, use: Use): Move[] | undefined {
  const { card, to } = use;
  const now = locate(from, card.id);
  if (now && isPlaceOf(use, now.pile, cardsIn(from, now.pile)[now.index - 1])) return [];

  const stops = isInTalon(from, card) ? stockStops(game, from) : [{ position: from, turns: [] }];
  for (const { position, turns } of stops) {
    const move = [to, ...game.piles]
      .filter((pile) => isPlaceOf(use, pile, topOf(position, pile)))
      .map((pile): CardMove => ({ kind: 'card', card: card.id, to: pile }))
      .find((each) => game.refusal(position, each) === undefined);
    if (move) return [...turns, move];
  }
  return undefined;
}

/** Looks by the plain rules for a line of so many card moves, with any turning, that takes a card to its kind of place. */
function searchFor(
  game: Game,
  from: Position,
  { card, to }: Use,
  cardMoves: number,
): 'found' | 'exhausted' | 'spent' {
  const reached = new Map([[keyOf(from), { position: from, left: cardMoves }]]);
  let searched = 0;
  for (const { position: start, left } of reached.values()) {
    if (++searched > MOST_POSITIONS) return 'spent';
    for (const { position, turns } of stockStops(game, start)) {
      // Any move but the waste's can as well be made before the turning.
      const moves = cardMovesIn(game.moves(position)).filter(
        (move) => turns.length === 0 || move.card === topOf(position, WASTE)?.id,
      );
      if (moves.some((move) => move.card === card.id && roleOf(move.to) === roleOf(to)))
        return 'found';
      for (const move of left > 1 && reached.size <= MOST_POSITIONS ? moves : []) {
        const next = game.play(position, move).position;
        if (!reached.has(keyOf(next))) reached.set(keyOf(next), { position: next, left: left - 1 });
      }
    }
  }
  return 'exhausted';
}

function explain(game: Game, before: Position, move: Move, use: Use, at: Position): Cost {
  const { card, holder, to } = use;
  const moved = move.kind === 'card' ? locate(at, move.card) : undefined;
  if (move.kind === 'card' && moved) {
    const isUnderMoved = (other: Card): boolean =>
      (isColumn(move.to) || other.id === card.id) &&
      moved.pile === move.to &&
      [before, at].every((each) => locate(each, other.id)?.pile === move.to) &&
      (locate(at, other.id) as Location).index < moved.index;
    if (card.id === move.card && (holder || isFoundation(to)))
      return { kind: 'misplaces', card, holder };
    if (holder?.id === move.card && isFoundation(move.to)) return { kind: 'sendsUp', card, holder };
    if (holder && isUnderMoved(holder)) return { kind: 'covers', card, holder };
    if (isUnderMoved(card)) return { kind: 'buries', card };
    const wantsRoom = !holder && !isFoundation(to);
    if (wantsRoom && !isFoundation(move.to) && !topOf(before, move.to))
      return { kind: 'takesRoom', card, role: roleOf(move.to) };
  }
  const after = game.play(before, move).position;
  const isOutOfReach = [after, at].every(
    (each) => isInTalon(each, card) && !comesUp(game, each, card),
  );
  return { kind: isOutOfReach ? 'outOfReach' : 'blocks', card };
}

function comesUp(game: Game, position: Position, { id }: Card): boolean {
  return wasteTops(game, position).some((card) => card.id === id);
}

function isInTalon(position: Position, { id }: Card): boolean {
  return [STOCK, WASTE].some((pile) => cardsIn(position, pile).some((card) => card.id === id));
}
