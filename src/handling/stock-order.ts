// The waste and the stock as one row, as far as the player has seen them.

import type { Card } from '../cards/card.ts';
import type { Game, Move } from '../rules/game.ts';
import { WASTE } from '../rules/piles.ts';
import { cardsIn, type Position, topOf } from '../rules/position.ts';
import { REDEAL, stockStops, talonOf, wasteTops } from '../rules/stock.ts';

export interface StockCard {
  /** From 0, in the order that the cards turn up. */
  readonly index: number;
  /** Undefined until it has been seen. */
  readonly card: Card | undefined;
  /** The turns that bring it to the top of the waste, if turning can. Empty for the one that is there. */
  readonly turns: readonly Move[] | undefined;
  /** For a seen card that can be played once it is on top: those that only its going lets turning reach. */
  readonly frees: readonly number[] | undefined;
}

/** `made` are the game's moves so far. Until the waste has been turned over, no stock card has been seen. */
export function stockOrderOf(game: Game, position: Position, made: readonly Move[]): StockCard[] {
  const waste = cardsIn(position, WASTE);
  const row = talonOf(position);
  const hasGoneRound = made.some((move) => move.kind === 'pile' && move.action === REDEAL.action);
  const stops = [...stockStops(game, position)];
  const stopAt = (index: number): (typeof stops)[number] | undefined =>
    stops.find((stop) => cardsIn(stop.position, WASTE).length === index + 1);

  const freedBy = (from: Position): number[] | undefined => {
    const taken = topOf(from, WASTE)?.id;
    const move = game.moves(from).find((each) => each.kind === 'card' && each.card === taken);
    if (!move) return undefined;
    const indexes = wasteTops(game, game.play(from, move).position).map((card) =>
      row.indexOf(card),
    );
    return [...new Set(indexes)].filter((index) => !stopAt(index)).sort((a, b) => a - b);
  };
  return row.map((card, index): StockCard => {
    const stop = stopAt(index);
    const isSeen = !card.isUnknown && (card.isSeen || hasGoneRound || index < waste.length);
    return {
      index,
      card: isSeen ? card : undefined,
      turns: stop?.turns,
      frees: isSeen && stop ? freedBy(stop.position) : undefined,
    };
  });
}
