import { type Card, DECK, RANKS, type Rank, SUITS, shiftRank } from '../../cards/card.ts';
import { copyReader } from '../../cards/copies.ts';
import { shuffle } from '../../cards/shuffle.ts';
import { foundationRefusal } from '../../rules/building.ts';
import { dealRows, layOutRows } from '../../rules/dealing.ts';
import { defineGame, type LaidOut } from '../../rules/define-game.ts';
import type { Hand } from '../../rules/game.ts';
import { cardTo, type Deal, type Game, type Move, type PileMove } from '../../rules/game.ts';
import {
  declarationOf,
  declarePile,
  declareRow,
  EIGHT_FOUNDATIONS,
  foundationsOf,
  isFoundation,
} from '../../rules/piles.ts';
import {
  cardsIn,
  faceUpPile,
  isOnTop,
  type Location,
  type Pile,
  type PileId,
  type Position,
  topOf,
} from '../../rules/position.ts';
import type { Message } from '../../text/message.ts';
import { listing, rulesOf } from './listing.ts';
import * as words from './text/compiled/game.ts';

export interface CrescentPosition extends Position {
  readonly shufflesLeft: number;
}

export const PILES: readonly PileId[] = declareRow('column', 16);
export const SHUFFLE: PileMove = {
  kind: 'pile',
  pile: declarePile('shuffle', 'button'),
  action: 'shuffle',
};
/** The second deck's Aces and Kings start the foundations, and are not shuffled. */
const PACK = [...DECK, ...DECK.filter(({ rank }) => rank !== 1 && rank !== 13)];

export const game: Game<CrescentPosition> = defineGame<CrescentPosition>({
  ...listing,
  piles: [...PILES, ...EIGHT_FOUNDATIONS],
  counters: { shufflesLeft: [0, 9] },
  foundationOrder: (_, pile) => (falls(pile) ? [13, -1] : [1, 1]),
  mixesColumns: true,
  deal: (number) =>
    dealRows(
      shuffle(PACK, number),
      PILES.map(() => 6),
    ),
  layOut,
  moves: legalMoves,
  presses: [{ move: SHUFFLE, refusal: shuffleRefusal, make: shufflePiles }],
  liftRefusal,
  dropRefusal,
});

/** A suit's first foundation rises from the Ace, and its second falls from the King. */
export function falls(foundation: PileId): boolean {
  return declarationOf(foundation).number === 2;
}

/** The rank that a foundation takes next, unless it is complete. */
function nextRank(position: Position, foundation: PileId): Rank | undefined {
  const { length } = cardsIn(position, foundation);
  return RANKS[falls(foundation) ? 12 - length : length];
}

function layOut(deal: Deal, rules: string): LaidOut<CrescentPosition> {
  const cardOf = copyReader();
  const { piles } = layOutRows(deal, PILES, 1, cardOf);
  for (const suit of SUITS) {
    const [rising, falling] = foundationsOf(suit);
    piles[rising] = faceUpPile([cardOf(`A${suit}`)]);
    piles[falling] = faceUpPile([cardOf(`K${suit}`)]);
  }
  return { shufflesLeft: rulesOf({ rules }).shuffles, piles };
}

function legalMoves(position: CrescentPosition): Move[] {
  const moves: Move[] = [];
  const { wraps } = rulesOf(position);
  const tops = PILES.map((pile) => topOf(position, pile));
  const addMovesUp = (card: Card): void => {
    for (const to of foundationsOf(card.suit)) {
      if (card.rank === nextRank(position, to)) moves.push(cardTo(card, to));
    }
  };
  for (const card of tops) {
    if (!card) continue;
    addMovesUp(card);
    for (let at = 0; at < tops.length; at++) {
      const under = tops[at];
      if (under && adjoins(card, under, wraps)) moves.push(cardTo(card, PILES[at] as PileId));
    }
  }
  for (const pile of EIGHT_FOUNDATIONS) {
    const cards = cardsIn(position, pile);
    if (cards.length > 1) addMovesUp(cards.at(-1) as Card);
  }
  if (shuffleRefusal(position) === undefined) moves.push(SHUFFLE);
  return moves;
}

export function adjoins(card: Pick<Card, 'rank' | 'suit'>, under: Card, wraps: boolean): boolean {
  const distance = Math.abs(card.rank - under.rank);
  return card.suit === under.suit && (distance === 1 || (wraps && distance === 12));
}

function liftRefusal(position: Position, from: Location): Message | undefined {
  if (!isOnTop(position, from)) return words.onlyTop;
  return isFoundation(from.pile) && from.index === 0 ? words.keepsFirst : undefined;
}

function dropRefusal(position: Position, from: Location, to: PileId): Message | undefined {
  if (isFoundation(to))
    return foundationRefusal(position, from, to, nextRank, (card) => words.takesNext({ card }));
  if (isFoundation(from.pile)) return words.onlyCrosses;
  const under = topOf(position, to);
  if (!under) return words.neverRefilled;
  const { wraps } = rulesOf(position);
  if (adjoins(from.card, under, wraps)) return undefined;
  const { suit } = under;
  const ranks = [-1, 1]
    .map((steps) => shiftRank(under.rank, steps))
    .filter((rank) => adjoins({ rank, suit }, under, wraps));
  const [rank = 0, other = 0] = ranks;
  return words.onlyNeighbours({ rank, other, suit, under });
}

function shuffleRefusal(position: CrescentPosition): Message | undefined {
  if (position.shufflesLeft === 0) return words.noShuffles;
  const hasEffect = PILES.some((pile) => cardsIn(position, pile).length > 1);
  return hasEffect ? undefined : words.idleShuffle;
}

/** Brings every pile's bottom card to its top. */
function shufflePiles(hand: Hand<CrescentPosition>): void {
  const { position } = hand;
  const piles = { ...position.piles };
  const raised: Card[] = [];
  for (const pile of PILES) {
    const { cards, faceDown } = piles[pile] as Pile;
    if (cards.length < 2) continue;
    const bottom = cards[0] as Card;
    piles[pile] = { cards: [...cards.slice(1), bottom], faceDown: Math.max(0, faceDown - 1) };
    raised.push(bottom);
  }
  hand.position = { ...position, piles, shufflesLeft: position.shufflesLeft - 1 };
  hand.steps?.push({ kind: 'deal', cards: raised });
}
