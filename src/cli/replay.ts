import type { Command } from 'commander';
import { type Replay, replay } from '../formats/replay.ts';
import { ILLEGAL_MOVE } from './errors.ts';
import { openInput } from './input/records.ts';
import { addInputCommand, type CommonOptions, examples } from './options.ts';
import { showCount, showMove, showNumber, showTitle } from './output/format.ts';
import { showPosition } from './output/position.ts';
import { mapBatches, type Presentation, type Result, report } from './output/report.ts';
import { colours } from './output/terminal.ts';

interface Replayed extends Result {
  readonly outcome: Replay;
}

const PRESENTATION: Presentation<Replayed> = {
  json: ({ outcome }) => ({
    legal: outcome.legal,
    won: outcome.won,
    foundationCards: outcome.foundationCards,
    ...(outcome.legal ? {} : { at: outcome.at, reason: outcome.reason }),
  }),
  detail: (result) => [
    `${showTitle(result.record)}: ${showOutcome(result)}`,
    `After ${showCount(movesPlayed(result), 'move')}, with ` +
      `${showCount(result.outcome.foundationCards, 'card')} on the foundations:`,
    '',
    ...showPosition(result.outcome.position),
  ],
  columns: [
    { title: 'Moves', width: 5, align: 'right', cell: (result) => showNumber(movesPlayed(result)) },
    {
      title: 'Cards up',
      width: 8,
      align: 'right',
      cell: ({ outcome }) => `${outcome.foundationCards}`,
    },
    { title: 'Result', width: 0, cell: showOutcome },
  ],
};

export function addReplayCommand(program: Command): void {
  addInputCommand(program, 'replay')
    .summary('check the moves of a record and show where they lead')
    .description(
      'Check the moves of a record and show where they lead. --json adds "legal", "won" and ' +
        '"foundationCards", and for an illegal move "at" (from 0) and "reason". The exit status ' +
        'is 1 if any move is illegal.',
    )
    .addHelpText(
      'after',
      examples(
        [`echo '{"deal": 1, "moves": ["JH-f", "draw"]}' | canfield replay -`, 'Try two moves'],
        ['canfield solve --deals 1-20 --json | canfield replay -', "Check the solver's wins"],
      ),
    )
    .action(replayAll);
}

async function replayAll(source: string | undefined, options: CommonOptions): Promise<void> {
  const results = mapBatches(openInput(source, options).batches, (record) => {
    const outcome = replay(record);
    if (!outcome.legal) process.exitCode = ILLEGAL_MOVE;
    return { record, outcome };
  });
  await report(results, PRESENTATION, options);
}

function movesPlayed({ record, outcome }: Replayed): number {
  return outcome.legal ? record.moves.length : outcome.at;
}

function showOutcome({ record, outcome }: Replayed): string {
  if (outcome.legal) return outcome.won ? colours.green('won') : 'legal, not won';
  const move = showMove(record.moves[outcome.at] as string);
  return `move ${outcome.at + 1} (${move}) is ${colours.red('not legal')}: ${outcome.reason}`;
}
