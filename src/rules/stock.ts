import type { Card } from '../cards/card.ts';
import * as words from '../text/compiled/rules.ts';
import type { Message } from '../text/message.ts';
import type { Press } from './define-game.ts';
import type { Game, Hand, Move, PileMove } from './game.ts';
import { RESERVE, STOCK, WASTE } from './piles.ts';
import { cardsIn, countCards, type Position, topOf } from './position.ts';

export const DRAW: PileMove = { kind: 'pile', pile: STOCK, action: 'draw' };
export const REDEAL: PileMove = { kind: 'pile', pile: STOCK, action: 'redeal' };

/** Three passes are two redeals. */
export type Passes = 'any' | 1 | 2 | 3;
export const PASSES: readonly Passes[] = ['any', 1, 2, 3];

export interface StockRules {
  /** Cards turned at once. */
  readonly draw: 1 | 3;
  readonly passes: Passes;
}

/** The counter that an opening position has under these rules. */
export function firstPass({ passes }: StockRules): Pick<Position, 'pass'> {
  return passes === 'any' ? {} : { pass: 1 };
}

export function redealsLeft({ pass = 1 }: Position, { passes }: StockRules): number {
  return passes === 'any' ? Infinity : passes - pass;
}

/** The draw or the redeal that is due, if the rules allow one. */
export function stockTurn(position: Position, rules: StockRules): PileMove | undefined {
  if (topOf(position, STOCK)) return DRAW;
  return topOf(position, WASTE) && redealsLeft(position, rules) > 0 ? REDEAL : undefined;
}

/** The turn that is due, whether or not the rules allow it. */
export function turnOf(position: Position): PileMove {
  return topOf(position, STOCK) ? DRAW : REDEAL;
}

/** The presses of a stock whose waste is turned over. */
export function stockPresses<P extends Position>(rulesOf: (position: P) => StockRules): Press<P>[] {
  const refusal = (position: P, move: PileMove): Message | undefined => {
    const rules = rulesOf(position);
    const due = stockTurn(position, rules);
    if (due === move) return undefined;
    if (due) return due === DRAW ? words.stockNotEmpty : words.redealFirst;
    return topOf(position, WASTE)
      ? words.noPassLeft({ passes: rules.passes as number })
      : words.stockUsedUp;
  };
  return [DRAW, REDEAL].map((move) => ({
    move,
    refusal: (at) => refusal(at, move),
    make: (hand) =>
      move === DRAW
        ? hand.turn(STOCK, rulesOf(hand.position).draw, WASTE)
        : redeal(hand, rulesOf(hand.position)),
  }));
}

function redeal<P extends Position>(hand: Hand<P>, { passes }: StockRules): void {
  hand.turn(WASTE, cardsIn(hand.position, WASTE).length, STOCK);
  const { pass = 1 } = hand.position;
  if (passes !== 'any') hand.position = { ...hand.position, pass: pass + 1 };
}

export interface StockStop<P extends Position> {
  readonly position: P;
  /** The draws and the redeal that lead here. */
  readonly turns: readonly Move[];
}

/** Every position that turning the stock reaches: this one, the rest of this pass, and any next pass. */
export function* stockStops<P extends Position>(game: Game<P>, from: P): Generator<StockStop<P>> {
  let stop: StockStop<P> = { position: from, turns: [] };
  while (true) {
    yield stop;
    const turn = turnOf(stop.position);
    if (turn === REDEAL && (stop.turns.includes(REDEAL) || game.refusal(stop.position, turn)))
      return;
    stop = { position: game.play(stop.position, turn).position, turns: [...stop.turns, turn] };
  }
}

/** Each card that turning the stock brings to the top of the waste. */
export function wasteTops<P extends Position>(game: Game<P>, from: P): Card[] {
  return [...stockStops(game, from)].flatMap(({ position }) => topOf(position, WASTE) ?? []);
}

/** The waste and the stock as one row, in the order that their cards turn up. */
export function talonOf(position: Position): Card[] {
  return [...cardsIn(position, WASTE), ...[...cardsIn(position, STOCK)].reverse()];
}

/** The cards still in the reserve, the stock and the waste. It never rises. */
export function unplayedCards(position: Position): number {
  return countCards(position, [RESERVE, STOCK, WASTE]);
}
