import type { Card } from '../cards/card.ts';
import * as words from '../text/compiled/rules.ts';
import type { Message } from '../text/message.ts';
import type { Press } from './define-game.ts';
import type { Game, Move, PileMove, Played } from './game.ts';
import { RESERVE, STOCK, WASTE } from './piles.ts';
import {
  cardsIn,
  countCards,
  faceDownPile,
  faceUpPile,
  type Position,
  topOf,
  type WithPiles,
} from './position.ts';

export const DRAW: PileMove = { kind: 'pile', pile: STOCK, action: 'draw' };
export const REDEAL: PileMove = { kind: 'pile', pile: STOCK, action: 'redeal' };

/** The draw or the redeal that is due, in a game with unlimited redeals. */
export function stockTurn(position: Position): PileMove | undefined {
  if (topOf(position, STOCK)) return DRAW;
  return topOf(position, WASTE) && REDEAL;
}

/** The presses of a stock that can be turned over without end. */
export function stockPresses<P extends Position>(
  cardsPerDraw: (position: P) => number,
): Press<P>[] {
  const refusal = (position: P, move: PileMove): Message | undefined => {
    const due = stockTurn(position);
    if (due === move) return undefined;
    if (!due) return words.stockUsedUp;
    return due === DRAW ? words.stockNotEmpty : words.redealFirst;
  };
  return [
    {
      move: DRAW,
      refusal: (at) => refusal(at, DRAW),
      play: (at, withPiles) => draw(at, cardsPerDraw(at), withPiles),
    },
    { move: REDEAL, refusal: (at) => refusal(at, REDEAL), play: redeal },
  ];
}

export function draw<P extends Position>(
  position: P,
  count: number,
  withPiles: WithPiles<P>,
): Played<P> {
  const stock = cardsIn(position, STOCK);
  const turned = stock.slice(-count).reverse();
  const waste = faceUpPile(cardsIn(position, WASTE).concat(turned));
  return {
    position: withPiles(position, STOCK, faceDownPile(stock.slice(0, -count)), WASTE, waste),
    steps: turned.map((card) => ({ kind: 'move', cards: [card] })),
  };
}

function redeal<P extends Position>(position: P, withPiles: WithPiles<P>): Played<P> {
  const stock = [...cardsIn(position, WASTE)].reverse();
  return {
    position: withPiles(position, WASTE, faceUpPile([]), STOCK, faceDownPile(stock)),
    steps: [{ kind: 'move', cards: stock }],
  };
}

export interface StockStop<P extends Position> {
  readonly position: P;
  /** The draws and the redeal that lead here. */
  readonly turns: readonly Move[];
}

/** Every position that turning the stock reaches: this one, the rest of this pass, and a whole pass. */
export function* stockStops<P extends Position>(game: Game<P>, from: P): Generator<StockStop<P>> {
  let stop: StockStop<P> = { position: from, turns: [] };
  while (true) {
    yield stop;
    const turn = stockTurn(stop.position);
    if (!turn || (turn === REDEAL && stop.turns.includes(REDEAL))) return;
    stop = { position: game.play(stop.position, turn).position, turns: [...stop.turns, turn] };
  }
}

/** Each card that turning the stock brings to the top of the waste. */
export function wasteTops<P extends Position>(game: Game<P>, from: P): Card[] {
  return [...stockStops(game, from)].flatMap(({ position }) => topOf(position, WASTE) ?? []);
}

/** The cards still in the reserve, the stock and the waste. It never rises. */
export function unplayedCards(position: Position): number {
  return countCards(position, [RESERVE, STOCK, WASTE]);
}
