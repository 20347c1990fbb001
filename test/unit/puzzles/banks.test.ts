import { describe, expect, test } from 'vitest';
import { importCoaching, importPuzzles, MANIFEST } from '../../../src/games/manifest.ts';
import { playOn } from '../../../src/players/player.ts';
import { sightOf } from '../../../src/players/sight.ts';
import { puzzlesOn } from '../../../src/puzzles/bank.ts';
import { answerOf } from '../../../src/puzzles/themes.ts';
import { positionAfter, positionsAlong } from '../../../src/rules/game.ts';
import { cardsIn } from '../../../src/rules/position.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { solveInSlices } from '../../../src/search/solver.ts';
import { IS_LONG, someOf } from '../long.ts';
import { setOut } from './plain.ts';

describe.each(MANIFEST)('$name', async ({ id }) => {
  const bank = await importPuzzles(id);
  const { puzzles } = bank;

  test('has 100 puzzles or more, on as many deals, from easy to hard and in every theme', () => {
    expect(new Set(puzzles.map(({ deal }) => deal)).size).toBe(puzzles.length);
    expect(puzzles.length).toBeGreaterThanOrEqual(100);
    for (const theme of bank.themes)
      expect(puzzlesOn(bank, theme.id).length, theme.id).toBeGreaterThanOrEqual(20);
    const ratings = puzzles.map(({ rating }) => rating);
    expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
    expect(ratings.at(-1) - ratings[0]).toBeGreaterThanOrEqual(1000);
  });

  test('each answer shows its theme, rests on seen cards, and ends at the goal', () => {
    for (const puzzle of someOf(puzzles, 4)) {
      const { game, history, start, answer, length, isMet } = setOut(puzzle);
      const along = positionsAlong(game, start, answer);
      expect(along.findIndex(isMet), `${puzzle.deal}`).toBe(answer.length);
      expect(length).toBeGreaterThanOrEqual(3);
      expect(puzzle.answer).not.toContain(puzzle.without);
      expect(sightOf([...history, ...along.slice(0, -1)]).unseen).toEqual(sightOf(history).unseen);
      const shown = answerOf(game, start, answer);
      const covered = puzzle.without ? cardsIn(start, 'waste').slice(0, -1) : [];
      for (const { from } of shown.plays) expect(covered).not.toContain(from.card);
      const { trick = () => true } = bank.themes.find((theme) => theme.id === puzzle.theme);
      expect(shown.plays.some((play) => trick(play, shown))).toBe(true);
    }
  });

  test('no line is shorter than the answer, and some move on its way is a trap', () => {
    for (const puzzle of someOf(puzzles, 100)) {
      const { game, start, answer, length, movesAt, canReach } = setOut(puzzle);
      expect(canReach(start, length - 1), `${puzzle.deal}`).toBe(false);
      const along = positionsAlong(game, start, answer);
      const hasTrap = answer.some((_, step) => {
        const left = answer.slice(step).filter(({ kind }) => kind === 'card').length;
        return movesAt(along[step]).some(
          (move) =>
            move.kind === 'card' && !canReach(game.play(along[step], move).position, left - 1),
        );
      });
      expect(hasTrap, `${puzzle.deal}`).toBe(true);
    }
  });

  test('a hasty player that the miner never met solves at most one in twenty', async () => {
    const coaching = await importCoaching(id);
    const tried = someOf(puzzles, 6);
    const solved = tried.filter((puzzle) => {
      const { game, history, start, length, isMet } = setOut(puzzle);
      let [position, left] = [start, length];
      for (const move of playOn(game, history, coaching.hasty(puzzle.deal))) {
        if (!move) continue;
        if (game.makeMove(move) === puzzle.without) break;
        position = game.play(position, move).position;
        if (move.kind === 'card' && --left === 0) break;
      }
      return isMet(position);
    });
    expect(solved.length).toBeLessThanOrEqual(tried.length / 20);
  });

  test.runIf(IS_LONG)('the game can be won after each answer', async () => {
    const { solver } = await importCoaching(id);
    for (const puzzle of puzzles) {
      const { game, start, answer } = setOut(puzzle);
      const solving = solveInSlices(solver, positionAfter(game, start, answer), { anyLine: true });
      expect(runToEnd(solving).verdict, `${puzzle.deal}`).toBe('winnable');
    }
  });
});
