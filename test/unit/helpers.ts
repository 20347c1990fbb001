import fc from 'fast-check';
import { parseCard } from '../../src/cards/card.ts';
import { game as canfield } from '../../src/games/canfield/rules.ts';
import { sized } from './long.ts';
import { fixture, WINS } from './wins.ts';

export const RULES = ['classic', 'any-suit', 'traditional'];

export const TALL_COLUMN = JSON.parse(fixture('tall-column.json'));
export const SAVED_GAME_V1 = JSON.parse(fixture('saved-game-v1.json'));

/** A Canfield position from piles written bottom to top, such as `{ t1: '8S 7H' }`. */
export function position({ rules = 'classic', baseRank = 1, ...written }) {
  const piles = {};
  for (const id of 'stock waste reserve t1 t2 t3 t4 fC fD fH fS'.split(' ')) {
    const cards = (written[id] ?? '').split(' ').filter(Boolean).map(parseCard);
    const faceDown = { stock: cards.length, reserve: Math.max(0, cards.length - 1) }[id] ?? 0;
    piles[id] = { cards, faceDown };
  }
  return { game: 'canfield', rules, baseRank, piles };
}

export const pileText = (at, pile) => at.piles[pile].cards.map((card) => card.id).join(' ');

/** Every position of a record, from the deal to its last move. */
export function positionsOf({ deal, rules, moves }) {
  const positions = [canfield.start(canfield.deal(deal), rules)];
  for (const move of moves) {
    positions.push(canfield.play(positions.at(-1), canfield.parseMove(move)).position);
  }
  return positions;
}

/** Records of random legal play. Half start along a won game, so that late positions occur too. */
export const randomRecords = fc
  .tuple(
    fc.oneof(
      fc.record({
        deal: fc.noBias(fc.integer({ min: 1, max: 2 ** 31 - 1 })),
        rules: fc.constantFrom(...RULES),
        moves: fc.constant([]),
      }),
      fc
        .tuple(fc.constantFrom(...WINS), fc.noBias(fc.nat(200)))
        .map(([win, length]) => ({ ...win, moves: win.moves.slice(0, length) })),
    ),
    fc.array(fc.noBias(fc.nat(1000)), { minLength: 20, maxLength: 120 }),
  )
  .map(([record, choices]) => {
    const moves = [...record.moves];
    let at = positionsOf(record).at(-1);
    for (const choice of choices) {
      const legal = canfield.moves(at);
      if (legal.length === 0) break;
      const move = legal[choice % legal.length];
      moves.push(canfield.makeMove(move));
      at = canfield.play(at, move).position;
    }
    return { ...record, moves };
  });

/** The seed is fixed, so that a failure repeats. */
export function runsOf(long, usual = Math.ceil(long / 5)) {
  return { seed: 1890, numRuns: sized(usual, long) };
}

export function forAll(arbitrary, check, long = 100, usual?) {
  fc.assert(fc.property(arbitrary, check), runsOf(long, usual));
}
