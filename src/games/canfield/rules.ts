import { type Card, DECK, parseCard } from '../../cards/card.ts';
import { shuffle } from '../../cards/shuffle.ts';
import { defineGame, type LaidOut } from '../../rules/define-game.ts';
import type { Game, Hand } from '../../rules/game.ts';
import { FOUNDATIONS, foundationOf, RESERVE, STOCK, WASTE } from '../../rules/piles.ts';
import {
  faceDownPile,
  faceUpPile,
  type Location,
  locateIn,
  type Pile,
  type PileId,
} from '../../rules/position.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import { firstPass, stockPresses } from '../../rules/stock.ts';
import { listing } from './listing.ts';
import { fillAt, legalMoves } from './rules/moves.ts';
import { type CanfieldPosition, COLUMNS, withPiles } from './rules/position.ts';
import { dropRefusal, liftRefusal } from './rules/refusal.ts';
import { type CanfieldListing, type Spec, specOf } from './spec.ts';

/** A deal, card by card. The reserve and the stock run from bottom to top. */
export type FamilyDeal = {
  readonly tableau: readonly string[];
  readonly reserve: readonly string[];
  readonly stock: readonly string[];
};

export type CanfieldDeal = { readonly base: string } & FamilyDeal;

export const game: Game<CanfieldPosition> = defineCanfield(listing, deal, ({ base }) => [base]);

/** A game of Canfield's family. `basesOf` gives the cards that start on the foundations. */
export function defineCanfield<D extends FamilyDeal>(
  member: CanfieldListing,
  dealOf: (number: number) => D,
  basesOf: (dealt: D) => readonly string[],
): Game<CanfieldPosition> {
  return defineGame<CanfieldPosition>({
    ...member,
    piles: [STOCK, WASTE, RESERVE, ...COLUMNS, ...FOUNDATIONS],
    counters: { baseRank: [1, 13] },
    foundationOrder: ({ baseRank }) => [baseRank, 1],
    deal: dealOf,
    layOut: (dealt, rules) => layOut(dealt as D, basesOf(dealt as D), parseRules(member, rules)),
    moves: legalMoves,
    presses: stockPresses<CanfieldPosition>(specOf),
    liftRefusal,
    stayRefusal: liftRefusal,
    dropRefusal,
    afterMove: fillGaps,
    withPiles,
  });
}

/** Deals the columns, the reserve and the stock from the cards that start on no foundation. */
export function dealPiles(shuffled: readonly Card[]): FamilyDeal {
  const cards = shuffled.map((card) => card.id);
  return {
    tableau: cards.slice(0, 4).reverse(),
    reserve: cards.slice(4, 17).reverse(),
    stock: cards.slice(17).reverse(),
  };
}

function deal(number: number): CanfieldDeal {
  const cards = shuffle(DECK, number);
  return { base: (cards[0] as Card).id, ...dealPiles(cards.slice(1)) };
}

function layOut(
  dealt: FamilyDeal,
  bases: readonly string[],
  spec: Spec,
): LaidOut<CanfieldPosition> {
  const faceDown = spec.reserve === 'up' ? 0 : dealt.reserve.length - 1;
  const piles: Record<PileId, Pile> = {
    [STOCK]: faceDownPile(Array.from(dealt.stock, parseCard)),
    [RESERVE]: { cards: Array.from(dealt.reserve, parseCard), faceDown },
  };
  for (const base of bases.map(parseCard)) piles[foundationOf(base.suit)] = faceUpPile([base]);
  for (const [index, pile] of COLUMNS.entries()) {
    piles[pile] = faceUpPile([parseCard(dealt.tableau[index])]);
  }
  return { baseRank: parseCard(bases[0]).rank, ...firstPass(spec), piles };
}

function fillGaps(hand: Hand<CanfieldPosition>): void {
  const fill = specOf(hand.position).gaps === 'fill' && fillAt(hand.position);
  if (!fill) return;
  hand.move(locateIn(hand.position, RESERVE, fill.card) as Location, fill.to, 'fill');
  fillGaps(hand);
}
