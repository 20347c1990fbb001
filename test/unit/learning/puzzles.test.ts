import { expect, test } from 'vitest';
import { cardMovesIn } from '../../../src/coach/aim.ts';
import { meetsGoal, THEMES } from '../../../src/coach/puzzle.ts';
import { hastyPlayer } from '../../../src/games/canfield/players/hasty.ts';
import { PUZZLES } from '../../../src/games/canfield/puzzles.ts';
import { game } from '../../../src/games/canfield/rules.ts';
import { playOut } from '../../../src/players/player.ts';
import { sightOf } from '../../../src/players/sight.ts';
import { positionsAlong } from '../../../src/rules/game.ts';
import { positionsOf } from '../helpers.ts';

const lengthOf = ({ answer }) => cardMovesIn(answer.map(game.parseMove)).length;

test('there are at least 300 puzzles, on as many deals, and 60 in each theme', () => {
  expect(new Set(PUZZLES.map(({ deal }) => deal)).size).toBe(PUZZLES.length);
  for (const theme of THEMES)
    expect(PUZZLES.filter((puzzle) => puzzle.theme === theme).length).toBeGreaterThanOrEqual(60);
});

test.each(THEMES)('the puzzles about "%s" take two moves or more, and grow longer', (theme) => {
  const lengths = PUZZLES.filter((puzzle) => puzzle.theme === theme).map(lengthOf);
  expect(lengths).toEqual(lengths.toSorted());
  expect(lengths[0]).toBeGreaterThanOrEqual(2);
  expect(lengths.at(-1)).toBeGreaterThan(lengths[0]);
});

test('each answer reaches its goal with its last move, and shows no new card before it', () => {
  for (const puzzle of PUZZLES) {
    const history = positionsOf(puzzle);
    const start = history.at(-1);
    const along = positionsAlong(game, start, puzzle.answer.map(game.parseMove));
    const reachedAt = along.findIndex((at) => meetsGoal(puzzle.goal, start, at));
    expect(reachedAt, `${puzzle.deal}`).toBe(puzzle.answer.length);
    expect(sightOf(history).unseen.size).toBe(start.piles.reserve.faceDown);
    expect(along.at(-2).piles.reserve).toEqual(start.piles.reserve);
  }
});

test('the hasty player reaches no goal', () => {
  const solved = PUZZLES.filter((puzzle, at) => {
    const start = positionsOf(puzzle).at(-1);
    const { position } = playOut(game, [start], hastyPlayer(1 + (at % 20)));
    return meetsGoal(puzzle.goal, start, position);
  });
  expect(solved).toEqual([]);
});
