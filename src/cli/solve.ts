import { type CheckedRecord, openingOf } from '../formats/record.ts';
import { parseGame } from '../games/registry.ts';
import { checkLegal, positionReached } from '../library/history.ts';
import { hasUnknown } from '../rules/unknown.ts';
import { openInput } from './input.ts';
import type { CommonOptions, Program, SearchOptions } from './options.ts';
import { showCount, showDuration, showNumber, showTitle, showVerdict } from './output/format.ts';
import { Progress } from './output/progress.ts';
import { type Presentation, report } from './output/report.ts';
import { showSteps, showTables } from './output/steps.ts';
import { type SolvedRecord, solveOnThreads } from './threads.ts';

const NO_VERDICT = 'Some cards are written ??, and a verdict would depend on which they are';

const PRESENTATION: Presentation<SolvedRecord> = {
  json: ({ record, verdict, ms, moves, isShortest }) => ({
    verdict,
    ms,
    ...(isPartlyUnknown(record) && { reason: NO_VERDICT }),
    ...(moves && { moves: record.moves.concat(moves) }),
    ...(isShortest !== undefined && { isShortest }),
  }),
  detail: (solved) => showDetail(solved, false),
  columns: [
    { title: 'Verdict', width: 10, cell: ({ verdict }) => showVerdict(verdict) },
    {
      title: 'Moves',
      width: 5,
      align: 'right',
      cell: ({ record, moves }) => (moves ? showNumber(record.moves.length + moves.length) : ''),
    },
    { title: 'Time', width: 8, align: 'right', cell: ({ ms }) => showDuration(ms) },
    {
      title: '',
      width: 0,
      cell: ({ record, isShortest }) =>
        isPartlyUnknown(record) ? 'some cards are ??' : isShortest ? 'proved shortest' : '',
    },
  ],
};

const WITH_TABLES: Presentation<SolvedRecord> = {
  json: PRESENTATION.json,
  detail: (solved) => showDetail(solved, true),
};

export function addSolveCommand(program: Program): void {
  program
    .command('solve')
    .withInput()
    .withSearch()
    .summary('decide whether a deal can be won, and how')
    .description(
      "Decide whether a deal can be won after the record's moves, seeing all the cards. --json " +
        'adds "verdict" (winnable, unwinnable or unknown), "ms", and for a win "moves", from the ' +
        'deal to the end. If some cards are written ??, the verdict is unknown and "reason" says so. ' +
        'With --shortest, "isShortest" tells whether it is proved that no win takes fewer moves.',
    )
    .option(
      '--shortest',
      'go on shortening a win until the time limit, or until it is proved shortest',
    )
    .option('--tables', 'show the table after each step of a win')
    .example('Find a win for deal 4', 'canfield solve 4')
    .example('Spend a second on making it short', 'canfield solve 4 --shortest --time-limit 1000')
    .example('List twenty verdicts', 'canfield solve --deals 1-20 --rules traditional')
    .example(
      'Follow a FreeCell board to its win, table by table',
      'canfield solve board.txt --tables',
    )
    .example(
      'Spend up to a minute on a game in progress',
      'canfield solve game.json --time-limit 60000',
    )
    .action(solve);
}

async function solve(
  source: string | undefined,
  options: CommonOptions &
    SearchOptions & { readonly tables?: boolean; readonly shortest?: boolean },
): Promise<void> {
  const input = openInput(source, options, checkLegal);
  const progress = Progress.beside(input);
  const { timeLimit: timeLimitMs, jobs, json, shortest } = options;
  const results = solveOnThreads(input.batches, { timeLimitMs, jobs, shortest }, ({ length }) =>
    progress.add(length),
  );
  await report(results, options.tables ? WITH_TABLES : PRESENTATION, { json, progress });
}

function isPartlyUnknown(record: CheckedRecord): boolean {
  return record.position !== undefined && hasUnknown(openingOf(record));
}

function showDetail(solved: SolvedRecord, withTables: boolean): string[] {
  const { record, verdict, ms, moves, isShortest } = solved;
  const made = record.moves.length;
  const after = made > 0 ? ` after ${showCount(made, 'move')}` : '';
  const heading = `${showTitle(record)}: ${showVerdict(verdict)}${after} (${showDuration(ms)})`;
  if (isPartlyUnknown(record))
    return [
      heading,
      `${NO_VERDICT}.`,
      'Try canfield hint, which needs only the cards that are seen.',
    ];
  if (verdict === 'unknown')
    return [heading, 'The search gave up. A longer --time-limit may decide it.'];
  if (!moves) return [heading];
  if (moves.length === 0) return [heading, 'The game is already won.'];
  const proof = isShortest ? ', proved shortest' : ', the shortest found';
  const length = showCount(moves.length, made > 0 ? 'more move' : 'move');
  return [
    heading,
    `A win in ${length}${isShortest === undefined ? '' : proof}:`,
    ...(withTables
      ? showTables(parseGame(record.game), positionReached(record), moves)
      : showSteps(moves)),
  ];
}
