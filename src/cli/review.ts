import { YARDSTICKS, type YardstickName } from '../coach/yardstick.ts';
import { readAt } from '../input/error.ts';
import { chooseById } from '../input/typed.ts';
import { checkLegal } from '../library/history.ts';
import { type Review, type ReviewNote, review } from '../library/review.ts';
import { openInput } from './input.ts';
import type { CommonOptions, Program } from './options.ts';
import {
  PAGE_WIDTH,
  showChance,
  showCount,
  showMove,
  showMoves,
  showNumber,
  showTitle,
  wrap,
} from './output/format.ts';
import { type Presentation, type Result, reportEach } from './output/report.ts';

interface ReviewOptions extends CommonOptions {
  readonly player: YardstickName;
  readonly seed: number;
  readonly timeLimit?: number;
}

type Reviewed = Result & Review;

const KINDS: Readonly<Record<ReviewNote['kind'], string>> = {
  mistake: 'a mistake',
  unlucky: 'bad luck',
  'ordinary-win-lost': 'in hindsight',
  'way-on': 'a way on',
};
const INDENT = '  ';

const PRESENTATION: Presentation<Reviewed> = {
  detail: (reviewed) => {
    const { record, summary, accuracy, moments, notes, hasUnknown } = reviewed;
    const mistakes = notes.filter(({ kind }) => kind === 'mistake').length;
    const figure = accuracy === undefined ? '' : `, accuracy ${Math.round(100 * accuracy)}%`;
    const shown = notes.filter(({ kind }, at) => kind === 'mistake' || moments.includes(at));
    return [
      `${showTitle(record)}: ${showCount(record.moves.length, 'move')}, ${showCount(mistakes, 'mistake')}${figure}`,
      ...(summary ? wrap(summary.split(' '), PAGE_WIDTH) : []),
      ...(hasUnknown
        ? ['Some cards are unknown, so no move is judged by whether a win was left.']
        : []),
      ...showUnjudged(reviewed),
      ...shown.flatMap((note) => showNote(reviewed, note)),
    ];
  },
};

export function addReviewCommand(program: Program): void {
  program
    .command('review')
    .withInput()
    .withTimeLimit()
    .summary("find the mistakes among a game's moves")
    .description(
      "Review the record's moves, judging each by what had been seen. --json adds " +
        '"summary", "accuracy", "chances" (how likely the player is to win, at the start and after ' +
        'each move) and "notes", each with "at" (the index of a move), "kind" (mistake, unlucky, ' +
        'ordinary-win-lost or way-on), "reason" and "better". A mistake has a proved "cause". ' +
        '"unjudged" lists any moves that the search could not judge, and "timedOut" says that ' +
        '--time-limit ended the review early.',
    )
    .option(
      '--player <NAME>',
      'whose chances to give: careful, who plays like a good person, or fair, who plays as well as it can',
      (name) => readAt('--player', () => chooseById(YARDSTICKS, name, 'player')),
      'careful' as YardstickName,
    )
    .withSeed('decides the guesses at the unseen cards', 1)
    .example(
      'See where a hasty player goes wrong on deal 4',
      'canfield autoplay 4 --player hasty --json | canfield review -',
    )
    .action(reviewAll);
}

async function reviewAll(source: string | undefined, options: ReviewOptions): Promise<void> {
  const input = openInput(source, options, checkLegal);
  const { player, seed, timeLimit: timeLimitMs } = options;
  await reportEach(input, PRESENTATION, options, async (record, progress) => {
    const onProgress = (judged: number): void => {
      progress.detail = `${showNumber(judged)} of ${showCount(record.moves.length, 'move')} judged`;
    };
    return { record, ...(await review(record, { player, seed, timeLimitMs, onProgress })) };
  });
}

function showUnjudged({ unjudged = [], timedOut, hasUnknown }: Reviewed): string[] {
  const cause = timedOut ? 'The time ran out' : 'The search could not tell';
  const [first, last] = [unjudged[0], unjudged.at(-1)];
  if (first === undefined || last === undefined)
    return timedOut ? [`${cause} before the review was complete.`] : [];
  if (hasUnknown && !timedOut) return [];
  const moves =
    first === last
      ? `move ${showNumber(first + 1)} is`
      : `moves ${showNumber(first + 1)} to ${showNumber(last + 1)} are`;
  return [`${cause}, so ${moves} not judged.`];
}

function showNote({ record }: Reviewed, { at, kind, reason, better, fall }: ReviewNote): string[] {
  const move = record.moves[at];
  const where = move ? `Move ${at + 1}, ${showMove(move)}` : 'At the end';
  const width = PAGE_WIDTH - INDENT.length;
  const body = [
    ...wrap(reason.split(' '), width),
    ...(better.length > 0
      ? wrap([move ? 'Better:' : 'Play:', ...showMoves(better)], width, '  ')
      : []),
  ];
  return [
    '',
    `${where}: ${KINDS[kind]}${fall ? ` (${fall.map(showChance).join(' to ')})` : ''}`,
    ...body.map((line) => INDENT + line),
  ];
}
