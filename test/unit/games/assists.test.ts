// No automatic move loses a game or looks at a hidden card.
import { describe, expect, test } from 'vitest';
import { deal, play } from '../../../src/index.ts';
import { decide, search } from '../../../src/library/solve.ts';
import { Random } from '../../../src/players/random.ts';
import { determinize } from '../../../src/players/sight.ts';
import { openDeal, positionsAlong } from '../../../src/rules/game.ts';
import { isFoundation } from '../../../src/rules/piles.ts';
import { keyOf } from '../../../src/rules/position.ts';
import { parseRules } from '../../../src/rules/rule-sets.ts';
import { sized } from '../long.ts';
import { ENDGAMES, endgame } from '../solver/endgames.ts';
import { SHAPES, sample, seeds } from '../solver/samples.ts';
import { along, TABLES, winsOf } from './samples.ts';
import { written } from './written.ts';

const BOTH = { fillGaps: true, sendUp: true };
const EFFORT = Number(process.env.CANFIELD_DEALS ?? sized(1, 20));
const LIMIT = { maxPositions: 2000 };
/** The solver sends cards up by rules of its own, which could hide the same fault. */
const THOROUGH = { maxPositions: 200_000, prunings: { safeMoves: false, safeTalonEnd: false } };
/** How many deals `npm test` has time for. */
const DEALS = {
  canfield: sized(8, 24),
  storehouse: sized(4, 10),
  klondike: 6,
  freecell: 2,
  yukon: 2,
};

/** Every move that the assists would make here, whichever cards the player has kept down. */
function assistedMoves(table, at, keptDown = new Set()) {
  const move = table.assistedMove(at, BOTH, keptDown);
  if (!move || !isFoundation(move.to)) return move ? [move] : [];
  return [move, ...assistedMoves(table, at, keptDown.add(move.card))];
}

/** Returns after how many of the moves the solver found a win. */
function expectNoLoss(table, at) {
  const { game } = table;
  return assistedMoves(table, at).filter((move) => {
    const { verdict } = decide(game.play(at, move).position, LIMIT);
    if (verdict === 'unwinnable') {
      const label = `${game.makeMove(move)} in ${keyOf(at)}`;
      expect(decide(at, THOROUGH).verdict, label).not.toBe('winnable');
    }
    return verdict === 'winnable';
  }).length;
}

/** A named set for an odd seed, and any switches for an even one. */
function rulesFor(game, seed) {
  const random = new Random(seed, 1);
  const switches = Object.entries(seed % 2 ? {} : (game.switches ?? {})).map(
    ([field, values]) => `${field}-${random.pick(values)}`,
  );
  return parseRules(game, [random.pick(game.ruleSets).id, ...switches].join('.')).id;
}

/** Random play that leaves cards down, so that many could go up. */
function careless(game, from, random) {
  const positions = [from];
  while (positions.length < 30) {
    const move = random.pick(game.moves(positions.at(-1)).filter(({ to }) => !isFoundation(to)));
    if (!move) break;
    positions.push(game.play(positions.at(-1), move).position);
  }
  return positions;
}

/** Wins, and careless play that strays from them. A move that stays on offer is tried now and then. */
function positionsIn(table) {
  const { game } = table;
  const random = new Random(1);
  const solved = seeds((DEALS[game.id] ?? 0) * EFFORT).map((seed) => {
    const start = openDeal(game, seed, rulesFor(game, seed));
    return positionsAlong(game, start, (search(start, LIMIT).moves ?? []).map(game.parseMove));
  });
  const wins = [...winsOf(game).map((win) => along(game, win)), ...solved];
  const strays = wins.flatMap((win) =>
    seeds(DEALS[game.id] ? 1 : 3 * EFFORT).map(() => careless(game, random.pick(win), random)),
  );
  const offered = (at) => `${at && table.assistedMove(at, BOTH, new Set())?.card}`;
  return [...wins, ...strays].flatMap((line) =>
    line.filter((at, index) => offered(at) !== offered(line[index - 1]) || random.chance(0.1)),
  );
}

/** Scattered cards or long careless play, which lie closer to the edge between won and lost. */
function closeCalls(game) {
  const win = along(game, winsOf(game)[0]);
  const shapes = [SHAPES.late, SHAPES.cramped, { ...SHAPES.middle, home: [0, 3], talon: [28, 38] }];
  return seeds(sized(200, 600) * EFFORT).flatMap((seed) => {
    const rules = rulesFor(game, 2 * seed);
    if (game.id === 'canfield') return sample(rules, shapes[seed % 3], seed);
    if (!ENDGAMES[game.id]) return careless(game, win[seed % win.length], new Random(seed)).at(-1);
    const { cards, columns } = ENDGAMES[game.id];
    return { ...endgame(win.at(-1), cards + (seed % 4), columns, new Random(seed)), rules };
  });
}

describe.each(TABLES)('in $game.name', (table) => {
  const positions = [...positionsIn(table), ...closeCalls(table.game)];

  test('no automatic move turns a win into a loss', { timeout: 120_000 * EFFORT }, () => {
    const kept = positions.reduce((sum, at) => sum + expectNoLoss(table, at), 0);
    expect(kept).toBeGreaterThan(10);
  });

  test('no automatic move depends on a face-down card', () => {
    const random = new Random(2);
    for (const at of positions) {
      const hidden = Object.values(at.piles).flatMap(({ cards, faceDown }) =>
        cards.slice(0, faceDown).map(({ id }) => id),
      );
      const redealt = determinize(at, random.shuffled(hidden));
      expect(assistedMoves(table, redealt)).toEqual(assistedMoves(table, at));
    }
  });
});

test.each([
  [31, '5H-f'],
  [99, '6H-f'],
])('in deal %i, %s loses at once, and is left to the player', (number, move) => {
  const at = deal(number);
  expect([at, play(at, move)].map((each) => decide(each).verdict)).toEqual([
    'winnable',
    'unwinnable',
  ]);
  expect(assistedMoves(TABLES[0], at)).toEqual([]);
});

const threes = { fC: 3, fD: 3, fH: 3, fS: 3 };

// biome-ignore format: a table reads best with one case to a line.
test.each([
  ['classic', 'a card that can come back', { upTo: threes, t1: '5S 4H', reserve: 'KD' }, '4H'],
  ['classic', 'no card whose gap the reserve would take', { upTo: threes, t1: '4H', reserve: 'KD' }, ''],
  ['classic', 'any spare card once the reserve has gone', { upTo: threes, t1: '4H', t2: '4S' }, '4H 4S'],
  ['classic', 'no card that building needs, though it could come back', { upTo: { fH: 3 }, t1: '5S 4H' }, ''],
  ['classic', 'no base card that could hold a King in a gap', { reserve: 'KD | AH', t1: 'AS' }, ''],
  ['classic', 'a base card that ends the reserve', { reserve: 'AH' }, 'AH'],
  ['superior', 'no base card, which could never come back', { t1: '2S AH' }, ''],
  ['any-suit', 'a spare card, once no base card is left to hold one', { upTo: threes, reserve: 'KD | 4H' }, '4H'],
  ['any-suit', 'no card that could hold a base card', { upTo: { fC: 1, fD: 1, fH: 1 }, t1: '2H' }, ''],
  ['traditional', 'base cards, and those that could hold only them', { upTo: { fH: 1 }, reserve: 'KD | AS', t1: '2H' }, 'AS 2H'],
  ['traditional.back-yes', 'no card that could hold one taken back', { upTo: { ...threes, fD: 0 }, reserve: 'KD | 4H' }, ''],
  ['saratoga', 'from the waste of the only pass', { waste: '9C AH' }, 'AH'],
])('under %s the assist sends up %s', (rules, _, piles, expected) => {
  const { table, at } = written('canfield', { rules, ...piles });
  const moves = assistedMoves(table, { ...at, baseRank: 1 }).filter(({ to }) => isFoundation(to));
  expect(moves.map(({ card }) => card).join(' ')).toBe(expected);
});
