import { describe, expect, test } from 'vitest';
import { GAMES, parseGame } from '../../../src/games/registry.ts';
import { solverOf } from '../../../src/games/solvers.ts';
import { deal, InputError, solve, solveAsync } from '../../../src/index.ts';
import { search } from '../../../src/library/solve.ts';
import { Random } from '../../../src/players/random.ts';
import { positionsAlong } from '../../../src/rules/game.ts';
import { MOST_ACTIONS, savedCopy } from '../../../src/search/engine.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { Transcript } from '../../../src/search/transcript.ts';
import { coachOf } from '../coaches.ts';
import { sized } from '../long.ts';
import { isWon, legalMoves, play } from '../plain-rules.ts';
import { ENDGAMES, endgame } from './endgames.ts';
import { isOrdinary, plainShortest } from './plain-search.ts';
import { SHAPES, sample } from './samples.ts';

const VARIANTS = [
  ...GAMES.map(({ id, ruleSets }) => [id, ruleSets[0].id]),
  ['klondike', 'draw-one.passes-3'],
  ...['traditional', 'superior', 'any-suit.move-top.draw-1', 'classic.move-columns.passes-3'].map(
    (rules) => ['canfield', rules],
  ),
];
/** Play leaves no gap that the rules fill. */
const LATE = { ...SHAPES.late, first: [1, 2], other: [1, 2] };
const ALL_OFF = { safeMoves: false };

function winsOf(game, rules, count) {
  const wins = [];
  for (let number = 1; wins.length < count; number++) {
    const start = deal(number, { game, rules });
    const { moves } = search(start, { maxPositions: 10_000, anyLine: true });
    const plain = parseGame(game);
    if (moves) wins.push(positionsAlong(plain, start, moves.map(plain.parseMove)));
  }
  return wins;
}

describe.each(VARIANTS)('%s, %s', (id, rules) => {
  const game = parseGame(id);
  const wins = winsOf(id, rules, sized(2, 6));

  /** Some way from the end of a win, after a few moves at random, or with the last cards scattered. */
  function latePosition(round) {
    const random = new Random(round);
    const win = random.pick(wins);
    if (round % 2 === 0 && id === 'canfield') return sample(rules, LATE, round);
    if (round % 2 === 0 && id in ENDGAMES)
      return endgame(win.at(-1), 8 + random.below(4), 3, random);
    let position = win.at(-10 - random.below(14));
    for (let left = random.below(8); left > 0 && legalMoves(position).length > 0; left--)
      position = play(position, random.pick(legalMoves(position)));
    return position;
  }

  test('a win that is called shortest is as short as a plain exhaustive search finds', () => {
    let checked = 0;
    for (let round = 0; round < sized(16, 150); round++) {
      const position = latePosition(round);
      const options = { shortest: true, maxPositions: 20_000 };
      const { moves, isShortest } = search(position, options);
      if (!isShortest) continue;
      expect(isWon(moves.reduce(play, position))).toBe(true);
      const unpruned = search(position, { ...options, prunings: ALL_OFF });
      if (unpruned.isShortest) expect(unpruned.moves).toHaveLength(moves.length);
      const fewest = plainShortest(position, moves.length, sized(1500, 8000));
      if (fewest === undefined) continue;
      expect(fewest, `round ${round}`).toBe(moves.length);
      checked++;
    }
    expect(checked).toBeGreaterThan(3);
  });

  test('the counting engine counts the moves that it spells, and keeps step with the plain rules', () => {
    const solver = solverOf(game);
    const create = (at) => solver.provingEngine?.(at, []) ?? solver.countingEngine(at, []);
    const actions = new Int32Array(MOST_ACTIONS);
    const summary = (engine) => [engine.movesNeeded(), engine.listActions(actions, true)];
    const random = new Random(1);
    for (const win of wins) {
      for (let made = 0; made < win.length; made += 12) {
        const engine = create(win[made]);
        expect(engine.movesNeeded()).toBeLessThan(win.length - made);
        const transcript = new Transcript(game, win[made]);
        for (let step = 0, counted = 0; step < 20; step++) {
          const count = engine.listActions(actions, true);
          if (count === 0) break;
          const action = actions[random.below(count)];
          counted += engine.effortOf(action);
          engine.spell(action, transcript);
          engine.play(action);
          engine.load(savedCopy(engine), 0);
          expect(transcript.moves).toHaveLength(counted);
          expect(summary(engine)).toEqual(summary(create(transcript.position)));
        }
        expect(transcript.position).toEqual(
          positionsAlong(game, win[made], transcript.moves).at(-1),
        );
      }
    }
  });
});

describe('a search for the shortest win', () => {
  const options = { shortest: true, maxPositions: 200_000 };
  const withoutTime = ({ ms, ...rest }) => rest;

  test('gives the same answer in slices and in a page’s memory, within its positions', async () => {
    const start = deal(4, { game: 'klondike' });
    const found = solve(start, options);
    expect(found).toMatchObject({ verdict: 'winnable', isShortest: false });
    expect(found.positions).toBeLessThanOrEqual(options.maxPositions);
    expect(withoutTime(await solveAsync(start, { ...options, memoryMb: 64 }))).toEqual(
      withoutTime(found),
    );
  });

  test('never lengthens its win as its budget grows', () => {
    const start = deal(2, { game: 'freecell' });
    const lengths = [5000, 30_000, 200_000].map(
      (maxPositions) => solve(start, { shortest: true, maxPositions }).moves.length,
    );
    expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
    expect(lengths[2]).toBeLessThan(lengths[0]);
  });

  test('comes within 3% of Klondike-Solver’s minimal win of deal 9', () => {
    const wide = { ...options, maxPositions: 1_000_000 };
    expect(solve(deal(9, { game: 'klondike' }), wide).moves.length).toBeLessThanOrEqual(1.03 * 89);
  });

  test('beats a person’s 134 moves in Canfield 299637 by ordinary play, as a plain search nearly does', () => {
    const start = deal(299_637);
    const game = parseGame('canfield');
    const moves = solve(start, options).moves.map(game.parseMove);
    const along = positionsAlong(game, start, moves);
    expect(moves.length).toBeLessThan(115);
    expect(moves.every((move, at) => isOrdinary(along[at], move))).toBe(true);
    expect(solve(start).moves.length).toBeLessThanOrEqual(1.1 * moves.length);
  });

  test('ends with its win when the memory is full, and claims no proof', () => {
    const start = deal(1, { game: 'freecell' });
    const { moves, isShortest } = solve(start, { shortest: true, memoryMb: 4 });
    expect([isWon(moves.reduce(play, start)), isShortest]).toEqual([true, false]);
  });

  test('is asked for by a boolean, and only then says whether it is proved', () => {
    expect(() => solve(deal(4), { shortest: 'yes' })).toThrow(InputError);
    expect(solve(deal(4))).not.toHaveProperty('isShortest');
  });

  test('is what Show me plays', () => {
    const start = deal(4, { game: 'klondike' });
    const shown = runToEnd(coachOf('klondike').solution([start]));
    expect(shown.length).toBeLessThan(solve(start).moves.length);
    expect(shown.length).toBeLessThanOrEqual(solve(start, options).moves.length);
  });
});
