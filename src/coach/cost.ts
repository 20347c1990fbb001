// What a move costs, in terms of cards: the first step of a better line that it makes impossible.

import type { Card } from '../cards/card.ts';
import type { CardMove, Game, Move } from '../rules/game.ts';
import { isColumn, isFoundation, roleOf, STOCK, WASTE } from '../rules/piles.ts';
import {
  cardsIn,
  type Location,
  locate,
  type PileId,
  type Position,
  topOf,
} from '../rules/position.ts';
import { stockStops, wasteTops } from '../rules/stock.ts';
import * as words from '../text/compiled/costs.ts';
import type { Message } from '../text/message.ts';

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

/** A card move of a line, told by what the card goes on and not by the number of its column. */
interface Use {
  readonly card: Card;
  readonly to: PileId;
  readonly holder: Card | undefined;
}

/** Undefined if all of the `better` line can still be played after the move. */
export function costOf(
  game: Game,
  before: Position,
  move: Move,
  better: readonly Move[],
): Cost | undefined {
  const { failure } = retrace(game, before, move, better);
  return failure && explain(game, before, move, failure.use, failure.at);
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
  readonly failure?: { readonly use: Use; readonly at: Position };
}

function retrace(game: Game, before: Position, move: Move, better: readonly Move[]): Retraced {
  const line: Move[] = [];
  let planned = before;
  let at = game.play(before, move).position;
  for (const step of better) {
    const use = step.kind === 'card' ? useOf(planned, step) : undefined;
    planned = game.play(planned, step).position;
    // The stock is turned as each card needs it.
    const isSkipped = step.kind === 'pile' && (step.pile === STOCK || game.refusal(at, step));
    const moves = use ? movesFor(game, at, use) : isSkipped ? [] : [step];
    if (!moves) return { line, failure: { use: use as Use, at } };
    for (const each of moves) at = game.play(at, each).position;
    line.push(...moves);
  }
  return { line };
}

function useOf(position: Position, { card, to }: CardMove): Use {
  const holder = isColumn(to) ? topOf(position, to) : undefined;
  return { card: (locate(position, card) as Location).card, to, holder };
}

function movesFor(game: Game, from: Position, { card, to, holder }: Use): Move[] | undefined {
  const isPlace = (pile: PileId, under: Card | undefined): boolean =>
    isFoundation(to) ? pile === to : roleOf(pile) === roleOf(to) && under?.id === holder?.id;
  const now = locate(from, card.id);
  if (now && isPlace(now.pile, cardsIn(from, now.pile)[now.index - 1])) return [];

  const stops = isInTalon(from, card) ? stockStops(game, from) : [{ position: from, turns: [] }];
  for (const { position, turns } of stops) {
    const move = [to, ...game.piles]
      .filter((pile) => isPlace(pile, topOf(position, pile)))
      .map((pile): CardMove => ({ kind: 'card', card: card.id, to: pile }))
      .find((each) => game.refusal(position, each) === undefined);
    if (move) return [...turns, move];
  }
  return undefined;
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
  const isOutOfReach = isInTalon(at, card) && !wasteTops(game, at).some(({ id }) => id === card.id);
  return { kind: isOutOfReach ? 'outOfReach' : 'blocks', card };
}

function isInTalon(position: Position, { id }: Card): boolean {
  return [STOCK, WASTE].some((pile) => cardsIn(position, pile).some((card) => card.id === id));
}
