import { HINT_MS } from '../coach/coach.ts';
import { type Hint, hint } from '../library/hint.ts';
import { checkLegal } from '../library/history.ts';
import { openInput } from './input.ts';
import type { CommonOptions, Program } from './options.ts';
import { PAGE_WIDTH, showChance, showMove, showMoves, showTitle, wrap } from './output/format.ts';
import { type Presentation, type Result, reportEach } from './output/report.ts';

const PRESENTATION: Presentation<Result & Hint> = {
  detail: ({ record, move, reason, plan, aim, chance }) => [
    `${showTitle(record)}: ${move ? showMove(move) : 'no move'}`,
    `${reason}.`,
    ...(aim && plan.length > 1 ? wrap([`To ${aim}:`, ...showMoves(plan)], PAGE_WIDTH, '  ') : []),
    ...(chance === undefined
      ? []
      : [`A careful player wins ${showChance(chance)} of the time from here.`]),
  ],
  columns: [
    { title: 'Move', width: 8, cell: ({ move }) => (move ? showMove(move) : '') },
    { title: 'Reason', width: 0, cell: ({ reason }) => reason },
  ],
};

export function addHintCommand(program: Program): void {
  program
    .command('hint')
    .withInput()
    .withTimeLimit(HINT_MS)
    .summary('suggest the next move, and say why')
    .description(
      "Suggest the move to make after the record's moves, seeing all the cards. While a win can " +
        'be found in time, the move leads to it, and is one that a person could find wherever such a move does. ' +
        '--json adds "move" (null if there is none), "reason", "plan" (the move and the rest up to its "aim") ' +
        'and "verdict" (winnable, unwinnable or unknown). If some cards are written ??, the hint rests on the others, and ' +
        'the careful player\'s "chance" of winning takes the place of a verdict.',
    )
    .option('--no-peek', 'use only the cards that have been seen')
    .example('Suggest a first move for deal 4', 'canfield hint 4')
    .example('Suggest a second move', `echo '{"deal": 1, "moves": ["draw"]}' | canfield hint -`)
    .action(hintAll);
}

async function hintAll(
  source: string | undefined,
  options: CommonOptions & { readonly peek: boolean; readonly timeLimit: number },
): Promise<void> {
  await reportEach(
    openInput(source, options, checkLegal),
    PRESENTATION,
    options,
    async (record) => ({
      record,
      ...(await hint(record, { peek: options.peek, timeLimitMs: options.timeLimit })),
    }),
  );
}
