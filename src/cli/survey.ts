import type { Command } from 'commander';
import { InputError } from '../input/error.ts';
import { winnableInterval } from '../stats/winnable-interval.ts';
import { refuseBareRange } from './input/records.ts';
import { STANDARD_INPUT } from './input/text.ts';
import {
  addCommonOptions,
  addSearchOptions,
  type CommonOptions,
  chosenRules,
  type DealRange,
  dealBatches,
  examples,
  type SearchOptions,
  sizeOf,
} from './options.ts';
import { pad, showCount, showNumber, showRules, showVerdict } from './output/format.ts';
import { Progress } from './output/progress.ts';
import { printLines } from './output/report.ts';
import { colours, printNotice } from './output/terminal.ts';
import { SurveyFile, sumFiles, type Tally } from './survey/files.ts';
import { KnownVerdicts } from './survey/known-verdicts.ts';
import { makeVerdictLine, VERDICTS } from './survey/verdict-lines.ts';
import { runOnThreads } from './threads/pool.ts';
import type { Solved, SurveySettings } from './threads/tasks.ts';

interface SurveyOptions extends CommonOptions, SearchOptions {
  readonly out?: string;
}

export function addSurveyCommand(program: Command): void {
  const command = program
    .command('survey')
    .argument('[FILE...]', 'files from --out to sum, in place of --deals; - for standard input');
  addSearchOptions(addCommonOptions(command))
    .option('--out <FILE>', 'add each verdict to this file, and resume from it')
    .summary('measure what share of deals can be won')
    .description(
      'Measure what share of deals can be won. --json writes one object, with "winnable", ' +
        '"unwinnable", "unknown" and "interval": the 95% Wilson interval, with the undecided ' +
        'deals counted as lost at its low end and as won at its high end.',
    )
    .addHelpText(
      'after',
      examples(
        ['canfield survey --deals 1-1000 --rules traditional', 'A quick estimate'],
        [
          'canfield survey --deals 1-100000 --out a.jsonl',
          'A long one: after Ctrl-C, the same command goes on',
        ],
        ['canfield survey a.jsonl b.jsonl', 'Sum two surveys, counting each deal once'],
      ),
    )
    .action(survey);
}

async function survey(files: string[], options: SurveyOptions): Promise<void> {
  const tally = await (files.length > 0 ? sum(files, options) : measure(options));
  const { game, rules, counts } = tally;
  const deals = counts.winnable + counts.unwinnable + counts.unknown;
  await printLines(
    options.json
      ? [JSON.stringify({ game, rules, deals, ...counts, interval: winnableInterval(counts) })]
      : showTally(tally, deals),
  );
}

function sum(files: readonly string[], options: SurveyOptions): Promise<Tally> {
  for (const file of files) refuseBareRange(file);
  if (options.deals || options.out !== undefined) {
    throw new InputError('give files to sum, or --deals A-B (and --out FILE), not both');
  }
  return sumFiles(files, options);
}

function measure(options: SurveyOptions): Promise<Tally> {
  if (!options.deals) throw new InputError('give --deals A-B, or the files of surveys to sum');
  if (options.out === STANDARD_INPUT || options.out === '') {
    throw new InputError('--out takes the name of a file');
  }
  const settings = { ...chosenRules(options), timeLimitMs: options.timeLimit };
  return runSurvey(options.deals, settings, options);
}

function showTally(tally: Tally, deals: number): string[] {
  const { counts } = tally;
  const percent = (share: number): string => `${(share * 100).toFixed(deals < 10_000 ? 1 : 3)}%`;
  const [low, high] = winnableInterval(counts);
  const row = (verdict: keyof typeof counts): string =>
    pad(showVerdict(verdict), 10) +
    pad(showNumber(counts[verdict]), showNumber(deals).length + 2, 'right') +
    pad(percent(counts[verdict] / deals), 10, 'right');
  return [
    colours.bold(`${showCount(deals, 'deal')}, ${showRules(tally)}`),
    ...VERDICTS.map(row),
    '',
    `With 95% confidence, ${colours.bold(`${percent(low)} to ${percent(high)}`)} of all deals can be won.`,
    ...(counts.unknown > 0
      ? ['The low end counts the unknown deals as lost, and the high end as won.']
      : []),
  ];
}

const DEALS_PER_BATCH = 4096;

/** Decides the deals of a range, but for those that the file `out` has already. */
async function runSurvey(
  range: DealRange,
  settings: SurveySettings,
  { jobs, out }: { readonly jobs: number; readonly out?: string },
): Promise<Tally> {
  const file = out === undefined ? undefined : new SurveyFile(out);
  const known = (await file?.resume(range, settings)) ?? new KnownVerdicts();
  const counts = { ...known.counts };
  const done = (): number => counts.winnable + counts.unwinnable + counts.unknown;

  const progress = new Progress(sizeOf(range), done());
  const interrupt = (): void => {
    progress.stop();
    const stopped = `Stopped after ${showNumber(done())} of ${showCount(sizeOf(range), 'deal')}.`;
    const advice = file
      ? 'Run the same command to go on.'
      : 'With --out FILE, a survey can be resumed.';
    printNotice(`${stopped} ${advice}`);
    // Dying by the signal tells a shell script that runs us to stop too.
    process.kill(process.pid, 'SIGINT');
  };
  process.once('SIGINT', interrupt);
  try {
    const batches = dealsLeft(range, known);
    const onFound = (answers: readonly (readonly [number, Solved])[]): void => {
      file?.append(
        answers.map(([deal, solved]) => makeVerdictLine(deal, solved, settings)).join(''),
      );
      for (const [, { verdict }] of answers) counts[verdict]++;
      progress.add(answers.length);
    };
    for await (const _ of runOnThreads({ task: 'decide', settings, batches, jobs, onFound }));
  } finally {
    process.off('SIGINT', interrupt);
    progress.stop();
    file?.close();
  }
  return { game: settings.game, rules: settings.rules, counts };
}

async function* dealsLeft(range: DealRange, known: KnownVerdicts): AsyncGenerator<number[]> {
  for (const deals of dealBatches(range, DEALS_PER_BATCH)) {
    yield deals.filter((deal) => known.get(deal) === undefined);
  }
}
