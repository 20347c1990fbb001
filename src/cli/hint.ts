import type { Command } from 'commander';
import { Coach, type Hint } from '../coach/coach.ts';
import type { CheckedRecord } from '../formats/record.ts';
import { importAdviser } from '../games/manifest.ts';
import { runToEnd } from '../search/sliced.ts';
import { say } from '../text/say.ts';
import { checkLegal, historyOf, openInput } from './input/records.ts';
import { addInputCommand, type CommonOptions, examples } from './options.ts';
import { showMove, showTitle } from './output/format.ts';
import { mapEach, type Presentation, type Result, report } from './output/report.ts';

interface Hinted extends Result {
  /** In notation. */
  readonly move: string | null;
  readonly reason: string;
  readonly verdict: 'winnable' | 'unwinnable' | 'unknown';
}

const PRESENTATION: Presentation<Hinted> = {
  json: ({ move, reason, verdict }) => ({ move, reason, verdict }),
  detail: ({ record, move, reason }) => [
    `${showTitle(record)}: ${move ? showMove(move) : 'no move'}`,
    `${reason}.`,
  ],
  columns: [
    { title: 'Move', width: 8, cell: ({ move }) => (move ? showMove(move) : '') },
    { title: 'Reason', width: 0, cell: ({ reason }) => reason },
  ],
};

export function addHintCommand(program: Command): void {
  addInputCommand(program, 'hint')
    .summary('suggest the next move, and say why')
    .description(
      "Suggest the move to make after the record's moves, seeing all the cards. While a win can " +
        'be found, the move leads to it. --json adds "move" (null if there is none), "reason" ' +
        'and "verdict" (winnable, unwinnable or unknown).',
    )
    .addHelpText(
      'after',
      examples(
        ['canfield hint 4', 'Suggest a first move for deal 4'],
        [`echo '{"deal": 1, "moves": ["draw"]}' | canfield hint -`, 'Suggest a second move'],
      ),
    )
    .action(hintAll);
}

async function hintAll(source: string | undefined, options: CommonOptions): Promise<void> {
  const { batches } = openInput(source, options, checkLegal);
  await report(mapEach(batches, hintFor), PRESENTATION, options);
}

async function hintFor(record: CheckedRecord): Promise<Hinted> {
  const history = historyOf(record);
  const coach = new Coach(await importAdviser(record.game));
  runToEnd(coach.recall(history));
  const hint = runToEnd(coach.hint(history));
  return {
    record,
    move: 'move' in hint ? coach.game.makeMove(hint.move) : null,
    ...describe(hint),
  };
}

function describe(hint: Hint): Pick<Hinted, 'reason' | 'verdict'> {
  if (hint.kind === 'winning') return { reason: say(hint.reason), verdict: 'winnable' };
  if (hint.kind === 'won') return { reason: 'The game is already won', verdict: 'winnable' };
  if (hint.kind !== 'lost') {
    const guess = 'reason' in hint ? say(hint.reason) : 'No helpful move is in sight';
    return { reason: `${guess} (a guess: the search could not tell in time)`, verdict: 'unknown' };
  }
  const { firstLost, lastWinnable } = hint;
  const since = lastWinnable === 0 ? 'at the deal' : `after move ${lastWinnable}`;
  const lost =
    lastWinnable === undefined
      ? 'The game is lost'
      : `The game is lost; it could still be won ${since}`;
  return { reason: firstLost === 0 ? 'This deal could never be won' : lost, verdict: 'unwinnable' };
}
