import type { Command } from 'commander';
import { checkLegal } from '../library/history.ts';
import { type Review, type ReviewNote, review } from '../library/review.ts';
import { openInput } from './input/records.ts';
import { addInputCommand, type CommonOptions, examples, parseSeed } from './options.ts';
import {
  PAGE_WIDTH,
  showChance,
  showCount,
  showMove,
  showMoves,
  showTitle,
  wrap,
} from './output/format.ts';
import { mapEach, type Presentation, type Result, report } from './output/report.ts';

interface ReviewOptions extends CommonOptions {
  readonly seed: number;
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
            `Chance of winning: ${showChance(chances[0])} at the ${record.position ? 'start' : 'deal'}, ${showChance(chances.at(-1))} at the end`,
          ]
        : []),
      ...(hasUnknown
        ? ['Some cards are unknown, so no move is judged by whether a win was left.']
        : []),
      ...notes.flatMap((note) => showNote(reviewed, note)),
    ];
  },
};

export function addReviewCommand(program: Command): void {
  addInputCommand(program, 'review')
    .summary("find the mistakes among a game's moves")
    .description(
      "Review the record's moves. Canfield and Storehouse are judged only by what had been seen, " +
        'and the other games with every card known. --json adds "notes", each with "at" (the index ' +
        'of a move), "kind" (mistake, unlucky or ordinary-win-lost), "reason" and "better". In ' +
        'Canfield and Storehouse it also adds "chances": how likely the fair player is to win, at ' +
        'the start and after each move.',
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
  const { batches } = openInput(source, options, checkLegal);
  await report(
    mapEach(batches, async (record) => ({ record, ...(await review(record, options)) })),
    PRESENTATION,
    options,
  );
}

function showNote(
  { record, chances }: Reviewed,
  { at, kind, reason, better }: ReviewNote,
): string[] {
  const fall = chances ? ` (${showChance(chances[at])} to ${showChance(chances[at + 1])})` : '';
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
