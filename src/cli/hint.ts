import type { Command } from 'commander';
import { HINT_MS } from '../coach/coach.ts';
import { type Hint, hint } from '../library/hint.ts';
import { checkLegal } from '../library/history.ts';
import { openInput } from './input/records.ts';
import { addInputCommand, addTimeLimit, type CommonOptions, examples } from './options.ts';
import { showChance, showMove, showTitle } from './output/format.ts';
import { Progress } from './output/progress.ts';
import { mapEach, type Presentation, type Result, report } from './output/report.ts';

const PRESENTATION: Presentation<Result & Hint> = {
  json: ({ record: _, ...fields }) => fields,
  detail: ({ record, move, reason, chance }) => [
    `${showTitle(record)}: ${move ? showMove(move) : 'no move'}`,
    `${reason}.`,
    ...(chance === undefined
      ? []
      : [`A careful player wins ${showChance(chance)} of the time from here.`]),
  ],
  columns: [
    { title: 'Move', width: 8, cell: ({ move }) => (move ? showMove(move) : '') },
    { title: 'Reason', width: 0, cell: ({ reason }) => reason },
  ],
};

export function addHintCommand(program: Command): void {
  addTimeLimit(addInputCommand(program, 'hint'), HINT_MS)
    .summary('suggest the next move, and say why')
    .description(
      "Suggest the move to make after the record's moves, seeing all the cards. While a win can " +
        'be found in time, the move leads to it. --json adds "move" (null if there is none), "reason" ' +
        'and "verdict" (winnable, unwinnable or unknown). If some cards are written ??, the hint rests on the others and there is no ' +
        'verdict, but Canfield and Storehouse add the "chance" of winning.',
    )
    .option('--no-peek', 'use only the cards that have been seen')
    .addHelpText(
      'after',
      examples(
        ['canfield hint 4', 'Suggest a first move for deal 4'],
        [`echo '{"deal": 1, "moves": ["draw"]}' | canfield hint -`, 'Suggest a second move'],
      ),
    )
    .action(hintAll);
}

async function hintAll(
  source: string | undefined,
  options: CommonOptions & { readonly peek: boolean; readonly timeLimit: number },
): Promise<void> {
  const input = openInput(source, options, checkLegal);
  const progress = Progress.beside(input);
  const results = mapEach(input.batches, async (record) => {
    const found = await hint(record, { peek: options.peek, timeLimitMs: options.timeLimit });
    progress?.add(1);
    return { record, ...found };
  });
  await report(results, PRESENTATION, { ...options, progress });
}
