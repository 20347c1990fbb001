import { type DealRange, dealBatches, sizeOf } from '../options.ts';
import { showCount, showNumber } from '../output/format.ts';
import { Progress } from '../output/progress.ts';
import { printNotice } from '../output/terminal.ts';
import { runOnThreads } from '../threads/pool.ts';
import type { Solved, SurveySettings } from '../threads/tasks.ts';
import { SurveyFile, type Tally } from './files.ts';
import { KnownVerdicts } from './known-verdicts.ts';
import { makeVerdictLine } from './verdict-lines.ts';

const DEALS_PER_BATCH = 4096;

/** Decides the deals of a range, but for those that the file `out` has already. */
export async function runSurvey(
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
