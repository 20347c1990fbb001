import type { Command } from 'commander';
import { EVEN } from '../coach/chance.ts';
import { checkLegal } from '../library/history.ts';
import { type Review, type ReviewNote, review } from '../library/review.ts';
import { openInput } from './input/records.ts';
import {
  addInputCommand,
  addTimeLimit,
  type CommonOptions,
  examples,
  parseSeed,
} from './options.ts';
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
import { Progress } from './output/progress.ts';
import { mapEach, type Presentation, type Result, report } from './output/report.ts';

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
  json: ({ record: _, ...fields }) => fields,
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

export function addReviewCommand(program: Command): void {
  addTimeLimit(addInputCommand(program, 'review'))
    .summary("find the mistakes among a game's moves")
    .description(
      "Review the record's moves. Canfield and Storehouse are judged only by what had been seen, " +
        'and the other games with every card known. --json adds "notes", each with "at" (the index ' +
        'of a move), "kind" (mistake, unlucky or ordinary-win-lost), "reason" and "better". In ' +
        'Canfield and Storehouse it also adds "chances": how likely the fair player is to win, at ' +
        'the start and after each move. "unjudged" lists any moves that the search could not judge, ' +
        'and "timedOut" says that --time-limit ended the review early.',
    )
    .option('--seed <S>', 'decides the guesses at the unseen cards', parseSeed, 1)
    .addHelpText(
      'after',
      examples([
        'canfield autoplay 4 --player hasty --json | canfield review -',
        'See where a hasty player goes wrong on deal 4',
      ]),
    )
    .action(reviewAll);
}

async function reviewAll(source: string | undefined, options: ReviewOptions): Promise<void> {
  const input = openInput(source, options, checkLegal);
  const progress = Progress.beside(input);
  const results = mapEach(input.batches, async (record) => {
    const onProgress = (judged: number): void => {
      if (progress)
        progress.detail = `${showNumber(judged)} of ${showCount(record.moves.length, 'move')} judged`;
    };
    const found = await review(record, {
      seed: options.seed,
      timeLimitMs: options.timeLimit,
      onProgress,
    });
    progress?.add(1);
    return { record, ...found };
  });
  await report(results, PRESENTATION, { ...options, progress });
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
