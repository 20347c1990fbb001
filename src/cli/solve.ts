import type { Command } from 'commander';
import { checkLegal, openInput } from './input/records.ts';
import {
  addInputCommand,
  addSearchOptions,
  type CommonOptions,
  examples,
  type SearchOptions,
} from './options.ts';
import {
  PAGE_WIDTH,
  showCount,
  showDuration,
  showMoves,
  showNumber,
  showTitle,
  showVerdict,
  wrap,
} from './output/format.ts';
import { Progress } from './output/progress.ts';
import { mapBatches, type Presentation, type Result, report } from './output/report.ts';
import { runOnThreads } from './threads/pool.ts';
import type { Solved } from './threads/tasks.ts';

type SolvedRecord = Result & Solved;

const PRESENTATION: Presentation<SolvedRecord> = {
  json: ({ record, verdict, ms, moves }) => ({
    verdict,
    ms,
    ...(moves && { moves: record.moves.concat(moves) }),
  }),
  detail: showDetail,
  columns: [
    { title: 'Verdict', width: 10, cell: ({ verdict }) => showVerdict(verdict) },
    {
      title: 'Moves',
      width: 5,
      align: 'right',
      cell: ({ record, moves }) => (moves ? showNumber(record.moves.length + moves.length) : ''),
    },
    { title: 'Time', width: 8, align: 'right', cell: ({ ms }) => showDuration(ms) },
  ],
};

export function addSolveCommand(program: Command): void {
  addSearchOptions(addInputCommand(program, 'solve'))
    .summary('decide whether a deal can be won, and how')
    .description(
      "Decide whether a deal can be won after the record's moves, seeing all the cards. --json " +
        'adds "verdict" (winnable, unwinnable or unknown), "ms", and for a win "moves", from the ' +
        'deal to the end.',
    )
    .addHelpText(
      'after',
      examples(
        ['canfield solve 4', 'Find a win for deal 4'],
        ['canfield solve --deals 1-20 --rules traditional', 'List twenty verdicts'],
        [
          'canfield solve game.json --time-limit 60000',
          'Spend up to a minute on a game in progress',
        ],
      ),
    )
    .action(solve);
}

async function solve(
  source: string | undefined,
  options: CommonOptions & SearchOptions,
): Promise<void> {
  const input = openInput(source, options, checkLegal);
  const progress = Progress.beside(input);
  const answers = runOnThreads({
    task: 'solve',
    settings: { timeLimitMs: options.timeLimit },
    batches: input.batches,
    jobs: options.jobs,
    onFound: ({ length }) => progress?.add(length),
  });
  const results = mapBatches(answers, ([record, solved]) => ({ record, ...solved }));
  await report(results, PRESENTATION, { json: options.json, progress });
}

function showDetail({ record, verdict, ms, moves }: SolvedRecord): string[] {
  const made = record.moves.length;
  const after = made > 0 ? ` after ${showCount(made, 'move')}` : '';
  const heading = `${showTitle(record)}: ${showVerdict(verdict)}${after} (${showDuration(ms)})`;
  if (verdict === 'unknown')
    return [heading, 'The search gave up. A longer --time-limit may decide it.'];
  if (!moves) return [heading];
  if (moves.length === 0) return [heading, 'The game is already won.'];
  return [
    heading,
    `A win in ${showCount(moves.length, made > 0 ? 'more move' : 'move')}:`,
    ...wrap(showMoves(moves), PAGE_WIDTH, '  '),
  ];
}
