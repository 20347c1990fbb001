import type { Command } from 'commander';
import { Coach } from '../coach/coach.ts';
import type { Note, Review } from '../coach/review.ts';
import type { CheckedRecord } from '../formats/record.ts';
import { importAdviser } from '../games/manifest.ts';
import { runToEnd } from '../search/sliced.ts';
import { say } from '../text/say.ts';
import { checkLegal, historyOf, openInput } from './input/records.ts';
import { addInputCommand, type CommonOptions, examples, parseSeed } from './options.ts';
import { PAGE_WIDTH, showCount, showMove, showMoves, showTitle, wrap } from './output/format.ts';
import { mapEach, type Presentation, type Result, report } from './output/report.ts';

interface ReviewOptions extends CommonOptions {
  readonly seed: number;
}

/** With its reason in words and its moves in notation. */
interface WrittenNote extends Pick<Note, 'at' | 'kind'> {
  readonly reason: string;
  readonly better: readonly string[];
}

interface Reviewed extends Result, Pick<Review, 'chances'> {
  readonly notes: readonly WrittenNote[];
}

const KINDS: Readonly<Record<Note['kind'], string>> = {
  mistake: 'a mistake',
  unlucky: 'bad luck',
  'ordinary-win-lost': 'the last ordinary win',
};
const INDENT = '  ';

const PRESENTATION: Presentation<Reviewed> = {
  json: ({ chances, notes }) => ({ chances, notes }),
  detail: (reviewed) => {
    const { record, chances, notes } = reviewed;
    const mistakes = notes.filter(({ kind }) => kind === 'mistake').length;
    return [
      `${showTitle(record)}: ${showCount(record.moves.length, 'move')}, ${showCount(mistakes, 'mistake')}`,
      ...(chances
        ? [
            `Chance of winning: ${showChance(chances[0])} at the deal, ${showChance(chances.at(-1))} at the end`,
          ]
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
    mapEach(batches, (record) => review(record, options.seed)),
    PRESENTATION,
    options,
  );
}

async function review(record: CheckedRecord, seed: number): Promise<Reviewed> {
  const coach = new Coach(await importAdviser(record.game));
  const { parseMove, makeMove } = coach.game;
  const played = { history: historyOf(record), moves: record.moves.map(parseMove) };
  const { chances, notes } = runToEnd(coach.review(played, seed));
  return {
    record,
    chances: chances?.map((chance) => Number(chance.toFixed(3))),
    notes: notes.map(({ at, kind, reason, better }) => ({
      at,
      kind,
      reason: say(reason),
      better: better.map(makeMove),
    })),
  };
}

function showNote(
  { record, chances }: Reviewed,
  { at, kind, reason, better }: WrittenNote,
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

function showChance(chance = 0): string {
  return `${Math.round(100 * chance)}%`;
}
