import { InputError } from '../input/error.ts';
import { winnableInterval } from '../stats/winnable-interval.ts';
import { numberedRecords, refuseBareRange, STANDARD_INPUT } from './input.ts';
import type { Program } from './options.ts';
import { type CommonOptions, chosenRules, type SearchOptions, sizeOf } from './options.ts';
import { pad, showCount, showNumber, showRules, showVerdict } from './output/format.ts';
import { Progress } from './output/progress.ts';
import { printLines } from './output/report.ts';
import { colours, printNotice } from './output/terminal.ts';
import { SurveyFile, sumFiles, type Tally } from './survey/files.ts';
import { KnownVerdicts } from './survey/known-verdicts.ts';
import { makeVerdictLine, VERDICTS } from './survey/verdict-lines.ts';
import { type SolvedRecord, solveOnThreads } from './threads.ts';

interface SurveyOptions extends CommonOptions, SearchOptions {
  readonly out?: string;
}

export function addSurveyCommand(program: Program): void {
  program
    .command('survey')
    .argument('[FILE...]', 'files from --out to sum, in place of --deals; - for standard input')
    .withDeals()
    .withSearch()
    .option('--out <FILE>', 'add each verdict to this file, and resume from it')
    .summary('measure what share of deals can be won')
    .description(
      'Measure what share of deals can be won. --json writes one object, with "winnable", ' +
        '"unwinnable", "unknown" and "interval": the 95% Wilson interval, with the undecided ' +
        'deals counted as lost at its low end and as won at its high end.',
    )
    .example('A quick estimate', 'canfield survey --deals 1-1000 --rules traditional')
    .example(
      'A long one: after Ctrl-C, the same command goes on',
      'canfield survey --deals 1-100000 --out a.jsonl',
    )
    .example('Sum two surveys, counting each deal once', 'canfield survey a.jsonl b.jsonl')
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

/** Decides the deals of a range, but for those that the file `out` has already. */
async function measure(options: SurveyOptions): Promise<Tally> {
  const { deals: range, out, jobs, timeLimit: timeLimitMs } = options;
  if (!range) throw new InputError('give --deals A-B, or the files of surveys to sum');
  if (out === STANDARD_INPUT || out === '') throw new InputError('--out takes the name of a file');
  const subject = chosenRules(options);
  const file = out === undefined ? undefined : new SurveyFile(out);
  const known = (await file?.resume(range, subject, timeLimitMs)) ?? new KnownVerdicts();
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
    const batches = numberedRecords(range, subject, (deal) => known.get(deal));
    const onFound = (answers: readonly SolvedRecord[]): void => {
      file?.append(answers.map((solved) => makeVerdictLine(solved, timeLimitMs)).join(''));
      for (const { verdict } of answers) counts[verdict]++;
      progress.add(answers.length);
    };
    for await (const _ of solveOnThreads(batches, { timeLimitMs, jobs, anyLine: true }, onFound));
  } finally {
    process.off('SIGINT', interrupt);
    progress.stop();
    file?.close();
  }
  return { ...subject, counts };
}
