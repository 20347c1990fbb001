import MersenneTwister from 'mersenne-twister';
import { DECK, SUITS, shiftRank } from '../../../src/cards/card.ts';
import { shuffle } from '../../../src/cards/shuffle.ts';
import { buildsOn } from '../../../src/games/canfield/rules/moves.ts';
import { COLUMNS } from '../../../src/games/canfield/rules/position.ts';
import { game as canfield } from '../../../src/games/canfield/rules.ts';
import { specOf } from '../../../src/games/canfield/spec.ts';
import { faceDownPile, faceUpPile } from '../../../src/rules/position.ts';

/** Gives whole numbers in a range, both ends included. */
function dice(seed) {
  const random = new MersenneTwister(seed + 1_000_000);
  return ([least, most]) => least + (random.random_int() % (most - least + 1));
}

/** Ranges for the size of each foundation, of the first column, of the others and of the talon. */
export const SHAPES = {
  late: { home: [8, 11], first: [0, 2], other: [0, 2], talon: [0, 7] },
  middle: { home: [4, 8], first: [1, 3], other: [1, 2], talon: [3, 12] },
  early: { home: [0, 3], first: [1, 4], other: [1, 3], talon: [12, 30] },
  cramped: { home: [2, 6], first: [1, 2], other: [1, 2], talon: [2, 8] },
  noReserve: { home: [0, 6], first: [1, 4], other: [1, 3], talon: [52, 52] },
  wrapped: { home: [0, 1], first: [13, 39], other: [1, 2], talon: [0, 12] },
};

/** A seeded position of some shape. The reserve takes the cards left over, however many. */
export function sample(rules, shape, seed) {
  const roll = dice(seed);
  const at = { game: 'canfield', rules, baseRank: roll([1, 13]), piles: {} };
  const deck = shuffle(DECK, seed);
  const take = (wanted) => {
    const index = deck.findIndex(wanted);
    return index < 0 ? [] : deck.splice(index, 1);
  };
  for (const suit of SUITS) {
    const cards = Array.from({ length: roll(shape.home) }, (_, height) =>
      take((card) => card.suit === suit && card.rank === shiftRank(at.baseRank, height)),
    );
    at.piles[`f${suit}`] = faceUpPile(cards.flat());
  }
  for (const pile of COLUMNS) {
    const cards = [];
    for (let left = roll(pile === 't1' ? shape.first : shape.other); left > 0; left--) {
      cards.push(...take((card) => cards.length === 0 || buildsOn(at, card, cards.at(-1))));
    }
    at.piles[pile] = faceUpPile(cards);
  }
  // Taking the first card that fits leaves the misfits at the front.
  const rest = shuffle(deck, seed + 1);
  const talon = rest.splice(0, roll(shape.talon));
  at.piles.waste = faceUpPile(talon.splice(0, roll([0, talon.length])));
  at.piles.stock = faceDownPile(talon);
  const { reserve, passes } = specOf(at);
  at.piles.reserve = { cards: rest, faceDown: reserve === 'up' ? 0 : Math.max(0, rest.length - 1) };
  if (passes !== 'any') at.pass = roll([1, passes]);
  return at;
}

/** Where seeded random play leads from a numbered deal. */
export function wander(rules, seed) {
  const roll = dice(seed);
  let at = canfield.start(canfield.deal(seed), rules);
  for (let left = roll([0, 120]); left > 0; left--) {
    const moves = canfield.moves(at);
    if (moves.length > 0) at = canfield.play(at, moves[roll([0, moves.length - 1])]).position;
  }
  return at;
}

export const seeds = (count, first = 1) => Array.from({ length: count }, (_, n) => first + n);

/** Canfield's prunings, which are all on unless they are switched off. */
export const PRUNINGS = [
  'safeMoves',
  'safeTalonEnd',
  'turnedPositions',
  'looseGame',
  'quickScans',
  'lastPass',
];
