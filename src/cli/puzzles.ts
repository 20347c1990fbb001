import { shuffle } from '../cards/shuffle.ts';
import { type Puzzle, THEMES, type Theme } from '../coach/puzzle.ts';
import { PUZZLES } from '../games/default-game.ts';
import { readAt } from '../input/error.ts';
import { chooseById } from '../input/typed.ts';
import { positionReached } from '../library/history.ts';
import { listWords } from '../text/say.ts';
import type { Program } from './options.ts';
import { wholeNumber } from './options.ts';
import { PAGE_WIDTH, showMoves, showTitle, wrap } from './output/format.ts';
import { showPosition } from './output/position.ts';
import { printLines } from './output/report.ts';

const MOST_PUZZLES = 100_000;

const GOALS = {
  reserve: "Play the reserve's top card",
  foundation: 'Start one more foundation',
};

interface PuzzlesOptions {
  readonly theme?: Theme;
  readonly count?: number;
  readonly seed?: number;
  readonly json?: boolean;
}

export function addPuzzlesCommand(program: Program): void {
  program
    .command('puzzles')
    .summary('list puzzles')
    .description(
      'List puzzles of classic Canfield, the easiest first. Each is a game in which the whole stock ' +
        'has been seen. --json writes records that lead to them, with "theme", "goal" (reserve or ' +
        'foundation) and "answer".',
    )
    .option('--theme <NAME>', listWords(THEMES, 'or'), (name) =>
      readAt('--theme', () => chooseById(THEMES, name, 'theme')),
    )
    .option(
      '--count <N>',
      'at most this many (default: all)',
      wholeNumber('--count', 1, MOST_PUZZLES),
    )
    .withSeed('choose them at random, and the same for the same seed')
    .withJson()
    .example(
      'Show the easiest puzzle about opening a gap',
      'canfield puzzles --theme gap --count 1',
    )
    .example(
      'Ask for hints in five',
      'canfield puzzles --count 5 --seed 3 --json | canfield hint -',
    )
    .action(listPuzzles);
}

async function listPuzzles({ theme, count, seed, json }: PuzzlesOptions): Promise<void> {
  const all = PUZZLES.filter((puzzle) => puzzle.theme === (theme ?? puzzle.theme));
  const chosen = new Set((seed === undefined ? all : shuffle(all, seed)).slice(0, count));
  const puzzles = all.filter((puzzle) => chosen.has(puzzle));
  await printLines(
    json ? puzzles.map((puzzle) => JSON.stringify(puzzle)) : puzzles.flatMap(showPuzzle).slice(1),
  );
}

function showPuzzle(puzzle: Puzzle): string[] {
  return [
    '',
    `${showTitle(puzzle)}, theme ${puzzle.theme}: ${GOALS[puzzle.goal]}`,
    ...showPosition(positionReached(puzzle)),
    ...wrap(['Answer:', ...showMoves(puzzle.answer)], PAGE_WIDTH, '  '),
  ];
}
