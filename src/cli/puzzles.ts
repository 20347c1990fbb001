import { puzzles } from '../library/coach.ts';
import { positionReached } from '../library/history.ts';
import { MOST_DEALS } from '../library/options.ts';
import type { PuzzleOptions } from '../library/puzzles.ts';
import type { Puzzle, PuzzleGoal } from '../puzzles/puzzle.ts';
import { chosenRules, type Program, wholeNumber } from './options.ts';
import { PAGE_WIDTH, showMoves, showTitle, wrap } from './output/format.ts';
import { showPosition } from './output/position.ts';
import { printLines } from './output/report.ts';

const GOALS: Readonly<Record<PuzzleGoal, string>> = {
  reserve: "Play the reserve's top card",
  foundation: 'Start one more foundation',
  up: 'Send one more card up',
  hidden: 'Turn up a face-down card',
  column: 'Have one more empty column',
  cell: 'Have one more free cell',
  waste: "Play the waste's top card",
};

export function addPuzzlesCommand(program: Program): void {
  program
    .command('puzzles')
    .summary('list puzzles')
    .description(
      "List a game's puzzles, the easiest first. Each can be solved from the cards that have been " +
        'seen. --json writes records that lead to them, with "theme", "goal", "answer", a "rating" ' +
        'from simulated players, and any move that the puzzle must be solved "without".',
    )
    .withGameName()
    .option('--theme <NAME>', "one of the game's themes (default: all)")
    .option(
      '--count <N>',
      'at most this many (default: all)',
      wholeNumber('--count', 1, MOST_DEALS),
    )
    .withSeed('choose them at random, and the same for the same seed')
    .withJson()
    .example(
      'Show the easiest puzzle about opening a gap',
      'canfield puzzles --theme gap --count 1',
    )
    .example(
      'Ask for hints in five of FreeCell',
      'canfield puzzles --game freecell --count 5 --seed 3 --json | canfield hint -',
    )
    .action(listPuzzles);
}

async function listPuzzles(options: PuzzleOptions & { readonly json?: boolean }): Promise<void> {
  // For its errors, which name the flag.
  chosenRules(options);
  const listed = await puzzles(options);
  await printLines(
    options.json
      ? listed.map((puzzle) => JSON.stringify(puzzle))
      : listed.flatMap(showPuzzle).slice(1),
  );
}

function showPuzzle(puzzle: Puzzle): string[] {
  const { theme, rating, goal, without, answer } = puzzle;
  return [
    '',
    `${showTitle(puzzle)}, theme ${theme}, rating ${rating}`,
    `${GOALS[goal]}${without ? `, without a ${without}` : ''}`,
    ...showPosition(positionReached(puzzle)),
    ...wrap(['Answer:', ...showMoves(answer)], PAGE_WIDTH, '  '),
  ];
}
