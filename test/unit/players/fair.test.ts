import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fairPlayer } from '../../../src/games/canfield/players/fair.ts';
import { hastyPlayer } from '../../../src/games/canfield/players/hasty.ts';
import { game as canfield } from '../../../src/games/canfield/rules.ts';
import { playOut } from '../../../src/players/player.ts';
import { sightOf } from '../../../src/players/sight.ts';
import { positionsAlong } from '../../../src/rules/game.ts';
import { keyOf } from '../../../src/rules/position.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { GRADED } from '../graded.ts';
import { position, positionsOf, RULES, randomRecords, TALL_COLUMN } from '../helpers.ts';
import { sized } from '../long.ts';

/** The draws that show the whole stock. */
const LOOK = Array(12).fill('draw');
const fairPlan = (sight, seed) => runToEnd(fairPlayer(seed)(sight));
const fair = (seed) => (sight) => fairPlan(sight, seed);
const hasty = (seed) => {
  const player = hastyPlayer(seed);
  return (sight) => runToEnd(player(sight));
};
const opening = (deal, rules = 'classic') => [canfield.start(canfield.deal(deal), rules)];
const isFaceUp = ({ piles }, id) =>
  Object.values(piles).some(({ cards, faceDown }) =>
    cards.slice(faceDown).some((card) => card.id === id),
  );

/** Plays only the first move of each answer, and fails if that comes back to a position. */
function followMoveByMove(history) {
  const positions = [...history];
  const met = new Set();
  for (;;) {
    const sight = sightOf(positions);
    // Looking through the stock may come back to where it began, but knowing more.
    const key = `${keyOf(positions.at(-1))} ${sight.unseen.size}`;
    expect(met.has(key)).toBe(false);
    met.add(key);
    const plan = fairPlan(sight, 1);
    if (plan.length === 0) return positions.at(-1);
    positions.push(canfield.play(positions.at(-1), plan[0]).position);
  }
}

describe.each([
  ['fair', fair],
  ['hasty', hasty],
])('%s does not peek', (_, playerOf) => {
  /** Its moves until one of the cards shows. */
  function movesUntilShown(layout, rules, cards) {
    const history = [canfield.start(layout, rules)];
    const player = playerOf(5);
    const moves = [];
    for (let plan = player(sightOf(history)); plan.length > 0; plan = player(sightOf(history))) {
      for (const move of plan) {
        moves.push(canfield.makeMove(move));
        history.push(canfield.play(history.at(-1), move).position);
        if (cards.some((id) => isFaceUp(history.at(-1), id))) return moves;
      }
    }
    return moves;
  }

  test.each([
    ['classic', 4, ['reserve', 3], ['reserve', 9]],
    ['any-suit', 5, ['reserve', 0], ['reserve', 8]],
    ['traditional', 4, ['reserve', 1], ['reserve', 10]],
    ['classic', 7, ['reserve', 2], ['stock', 0]],
    ['classic', 8, ['stock', 1], ['stock', 5]],
  ])('under %s, deal %i goes the same with %j and %j swapped', (rules, deal, [a, i], [b, j]) => {
    const layout = canfield.deal(deal);
    const swapped = structuredClone(layout);
    const cards = [layout[a][i], layout[b][j]];
    [swapped[b][j], swapped[a][i]] = cards;
    const moves = movesUntilShown(layout, rules, cards);
    expect(moves.length).toBeGreaterThan(8);
    expect(movesUntilShown(swapped, rules, cards)).toEqual(moves);
  });
});

describe('fair', () => {
  test('wins a Hard deal by legal moves', () => {
    const deals = GRADED.classic.deals('hard').slice(0, 3);
    expect(
      deals.some((deal) =>
        canfield.isWon(playOut(canfield, opening(deal), fairPlayer(1)).position),
      ),
    ).toBe(true);
  });

  test('answers the same for a seed, whatever it was asked before', () => {
    const sights = RULES.map((rules) => sightOf(positionsOf({ deal: 4, rules, moves: LOOK })));
    const plans = sights.map(fair(9));
    expect(sights.toReversed().map(fair(9)).toReversed()).toEqual(plans);
    expect(plans).not.toContainEqual([]);
  });

  test.each(RULES)('holds to its choice as the stock is turned towards it under %s', (rules) => {
    for (let deal = 1; deal <= 2; deal++) {
      const history = positionsOf({ deal, rules, moves: LOOK });
      const plan = fairPlan(sightOf(history), 1);
      for (let made = 1; made < plan.length && plan[made - 1].kind === 'pile'; made++) {
        history.push(canfield.play(history.at(-1), plan[made - 1]).position);
        if (made % 4 === 0) expect(fairPlan(sightOf(history), 1)).toEqual(plan.slice(made));
      }
    }
  });

  test.each(RULES)('plans as far as the reserve’s next card, and no further, under %s', (rules) => {
    const history = positionsOf({ deal: 4, rules, moves: LOOK });
    const hidden = () => history.at(-1).piles.reserve.faceDown;
    for (let plans = 0; plans < 4; plans++) {
      const before = hidden();
      const shows = fairPlan(sightOf(history), 1).map((move) => {
        history.push(canfield.play(history.at(-1), move).position);
        return hidden() < before;
      });
      expect(shows.indexOf(true)).toBe(shows.length - 1);
    }
  });

  test('wins by many take-backs once every card is known', () => {
    const { moves, position: stuck } = playOut(canfield, opening(60315), hastyPlayer(1));
    expect(canfield.isWon(stuck)).toBe(false);
    const history = positionsAlong(canfield, opening(60315)[0], moves);
    expect(canfield.isWon(playOut(canfield, history, fairPlayer(1)).position)).toBe(true);
  });

  test('never repeats a position when asked after every move, wherever a person left it', () => {
    // Sampled, since shrinking a failure would take minutes.
    const records = fc.sample(randomRecords, { seed: 1890, numRuns: sized(1, 4) });
    for (const record of records) followMoveByMove(positionsOf(record));
  });

  test('copes with a column that runs right round the ranks', () => {
    const history = positionsOf(TALL_COLUMN);
    const end = followMoveByMove(history);
    expect(canfield.foundationCards(end)).toBeGreaterThanOrEqual(
      canfield.foundationCards(history.at(-1)),
    );
  });

  test.each([
    ['fills a gap first', { reserve: '9D 5S', t1: '6H', t2: 'KS', t3: 'KC' }, '5S-t4'],
    [
      'takes a card back to hold the reserve’s',
      { reserve: '9D 2S', fH: 'AH 2H 3H', t1: '4C', t2: 'KS', t3: 'KC', t4: '9C' },
      '3H-t1 2S-t1',
    ],
    [
      'swaps a tail to free a card',
      { fH: 'AH 2H', t1: '3H 2S', t2: '3D', t3: 'KC', t4: '9C' },
      '2S-t2 3H-f',
    ],
    [
      'goes on scoring in a lost game',
      { reserve: '9D 7D 7H', waste: 'AS 5D', t1: 'AC', t2: 'KS', t3: 'KC', t4: 'JC' },
      'AC-f 7H-t1',
    ],
    [
      'gives up when nothing gains',
      { reserve: '9D 7H', waste: '5D', t1: '4C', t2: 'KS', t3: 'KC', t4: '9C' },
      '',
    ],
  ])('%s', (_, piles, plan) => {
    expect(
      fairPlan(sightOf([position(piles)]), 1)
        .map(canfield.makeMove)
        .join(' '),
    ).toBe(plan);
  });
});
