import { outcomeOf, type Replay } from '../formats/record.ts';
import { ILLEGAL_MOVE } from './errors.ts';
import { openInput } from './input.ts';
import type { CommonOptions, Program } from './options.ts';
import { showCount, showMove, showNumber, showTitle } from './output/format.ts';
import { showPosition } from './output/position.ts';
import { type Presentation, type Result, reportQuick } from './output/report.ts';
import { colours } from './output/terminal.ts';

type Replayed = Result & Replay;

const PRESENTATION: Presentation<Replayed> = {
  json: ({ record, position, ...outcome }) => outcome,
  detail: (result) => [
    `${showTitle(result.record)}: ${showOutcome(result)}`,
    `After ${showCount(movesPlayed(result), 'move')}, with ` +
      `${showCount(result.foundationCards, 'card')} on the foundations:`,
    '',
    ...showPosition(result.position),
  ],
  columns: [
    { title: 'Moves', width: 5, align: 'right', cell: (result) => showNumber(movesPlayed(result)) },
    {
      title: 'Cards up',
      width: 8,
      align: 'right',
      cell: (result) => `${result.foundationCards}`,
    },
    { title: 'Result', width: 0, cell: showOutcome },
  ],
};

export function addReplayCommand(program: Program): void {
  program
    .command('replay')
    .withInput()
    .summary('check the moves of a record and show where they lead')
    .description(
      'Check the moves of a record and show where they lead. --json adds "legal", "won" and ' +
        '"foundationCards", and for an illegal move "at" (from 0) and "reason". The exit status ' +
        'is 1 if any move is illegal.',
    )
    .example('Try two moves', `echo '{"deal": 1, "moves": ["JH-f", "draw"]}' | canfield replay -`)
    .example("Check the solver's wins", 'canfield solve --deals 1-20 --json | canfield replay -')
    .action(replayAll);
}

async function replayAll(source: string | undefined, options: CommonOptions): Promise<void> {
  await reportQuick(openInput(source, options), PRESENTATION, options, (record) => {
    const outcome = outcomeOf(record);
    if (!outcome.legal) process.exitCode = ILLEGAL_MOVE;
    return { record, ...outcome };
  });
}

function movesPlayed({ record, ...outcome }: Replayed): number {
  return outcome.legal ? record.moves.length : outcome.at;
}

function showOutcome({ record, ...outcome }: Replayed): string {
  if (outcome.legal) return outcome.won ? colours.green('won') : 'legal, not won';
  const move = showMove(record.moves[outcome.at] as string);
  return `move ${outcome.at + 1} (${move}) is ${colours.red('not legal')}: ${outcome.reason}`;
}
