import { EVEN } from '../coach/chance.ts';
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
  readonly seed: number;
  readonly timeLimit?: number;
}

type Reviewed = Result & Review;

const KINDS: Readonly<Record<ReviewNote['kind'], string>> = {
  mistake: 'a mistake',
  unlucky: 'bad luck',
  'ordinary-win-lost': 'the last ordinary win',
};
const INDENT = '  ';

const PRESENTATION: Presentation<Reviewed> = {
  detail: (reviewed) => {
    const { record, chances, notes, hasUnknown } = reviewed;
    const mistakes = notes.filter(({ kind }) => kind === 'mistake').length;
    return [
      `${showTitle(record)}: ${showCount(record.moves.length, 'move')}, ${showCount(mistakes, 'mistake')}`,
      ...(chances
        ? [
            `Chance of winning: ${showChanceAt(reviewed, 0)} at the ${record.position ? 'start' : 'deal'}, ${showChanceAt(reviewed, record.moves.length)} at the end`,
          ]
        : []),
      ...(hasUnknown
        ? ['Some cards are unknown, so no move is judged by whether a win was left.']
        : []),
      ...showUnjudged(reviewed),
      ...notes.flatMap((note) => showNote(reviewed, note)),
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
      "Review the record's moves. Canfield and Storehouse are judged only by what had been seen, " +
        'and the other games with every card known. --json adds "notes", each with "at" (the index ' +
        'of a move), "kind" (mistake, unlucky or ordinary-win-lost), "reason" and "better". In ' +
        'Canfield and Storehouse it also adds "chances": how likely the fair player is to win, at ' +
        'the start and after each move. "unjudged" lists any moves that the search could not judge, ' +
        'and "timedOut" says that --time-limit ended the review early.',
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
  const { seed, timeLimit: timeLimitMs } = options;
  await reportEach(input, PRESENTATION, options, async (record, progress) => {
    const onProgress = (judged: number): void => {
      progress.detail = `${showNumber(judged)} of ${showCount(record.moves.length, 'move')} judged`;
    };
    return { record, ...(await review(record, { seed, timeLimitMs, onProgress })) };
  });
}

/** A position is undecided if no move to it or from it was judged. */
function showChanceAt({ record, chances, unjudged = [] }: Reviewed, point: number): string {
  const chance = chances?.[point];
  const moves = [point - 1, point].filter((at) => at >= 0 && at < record.moves.length);
  const isUndecided = chance === EVEN && moves.every((at) => unjudged.includes(at));
  return chance === undefined || isUndecided ? 'undecided' : showChance(chance);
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

function showNote(reviewed: Reviewed, { at, kind, reason, better }: ReviewNote): string[] {
  const { record, chances } = reviewed;
  const fall = chances
    ? ` (${showChanceAt(reviewed, at)} to ${showChanceAt(reviewed, at + 1)})`
    : '';
  const width = PAGE_WIDTH - INDENT.length;
  const body = [
    ...wrap(reason.split(' '), width),
    ...(better.length > 0 ? wrap(['Better:', ...showMoves(better)], width, '  ') : []),
  ];
  return [
    '',
    `Move ${at + 1}, ${showMove(record.moves[at] as string)}: ${KINDS[kind]}${fall}`,
    ...body.map((line) => INDENT + line),
  ];
}
