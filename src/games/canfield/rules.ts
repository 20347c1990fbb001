import { DECK, parseCard } from '../../cards/card.ts';
import { shuffle } from '../../cards/shuffle.ts';
import { defineGame, type LaidOut, moveCards } from '../../rules/define-game.ts';
import type { Game, Played } from '../../rules/game.ts';
import { FOUNDATIONS, foundationOf, RESERVE, STOCK, WASTE } from '../../rules/piles.ts';
import {
  cardsIn,
  faceDownPile,
  faceUpPile,
  type Location,
  locate,
  type Pile,
  type PileId,
  topOf,
} from '../../rules/position.ts';
import { stockPresses } from '../../rules/stock.ts';
import { listing, specOf } from './listing.ts';
import { legalMoves } from './rules/moves.ts';
import { type CanfieldPosition, COLUMNS, withPiles } from './rules/position.ts';
import { dropRefusal, liftRefusal } from './rules/refusal.ts';

/** A Canfield deal, card by card. The reserve and the stock run from bottom to top. */
export type CanfieldDeal = {
  readonly base: string;
  readonly tableau: readonly string[];
  readonly reserve: readonly string[];
  readonly stock: readonly string[];
};

export const game: Game<CanfieldPosition> = defineGame({
  ...listing,
  piles: [STOCK, WASTE, RESERVE, ...COLUMNS, ...FOUNDATIONS],
  counters: { baseRank: [1, 13] },
  foundationOrder: ({ baseRank }) => [baseRank, 1],
  deal,
  layOut,
  moves: legalMoves,
  presses: stockPresses((position) => specOf(position).draw),
  liftRefusal,
  stayRefusal: liftRefusal,
  dropRefusal,
  afterMove: fillGaps,
  withPiles,
});

function deal(number: number): CanfieldDeal {
  const cards = shuffle(DECK, number).map((card) => card.id);
  return {
    base: cards[0] as string,
    tableau: cards.slice(1, 5).reverse(),
    reserve: cards.slice(5, 18).reverse(),
    stock: cards.slice(18).reverse(),
  };
}

function layOut(dealt: CanfieldDeal): LaidOut<CanfieldPosition> {
  const base = parseCard(dealt.base);
  const piles: Record<PileId, Pile> = {
    [STOCK]: faceDownPile(dealt.stock.map(parseCard)),
    [RESERVE]: { cards: dealt.reserve.map(parseCard), faceDown: dealt.reserve.length - 1 },
    [foundationOf(base.suit)]: faceUpPile([base]),
  };
  for (const [index, pile] of COLUMNS.entries()) {
    piles[pile] = faceUpPile([parseCard(dealt.tableau[index])]);
  }
  return { baseRank: base.rank, piles };
}

function fillGaps(moved: Played<CanfieldPosition>): Played<CanfieldPosition> {
  if (specOf(moved.position).gaps !== 'fill') return moved;
  let played = moved;
  for (const pile of COLUMNS) {
    const { position, steps } = played;
    const card = cardsIn(position, pile).length === 0 && topOf(position, RESERVE);
    if (!card) continue;
    const filled = moveCards(
      position,
      locate(position, card.id) as Location,
      pile,
      'fill',
      withPiles,
    );
    played = { position: filled.position, steps: steps.concat(filled.steps) };
  }
  return played;
}
