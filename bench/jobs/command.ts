import { execFileSync } from 'node:child_process';
import { LIMIT_MS, LONGEST_MS, MANY, type Sample, type Times } from './inputs.ts';

const SEARCH = `--time-limit ${LIMIT_MS} --jobs 1`;
const OF_RECORDS = {
  replay: 'replay',
  solve: `solve ${SEARCH}`,
  hint: 'hint',
  'hint --no-peek': 'hint --no-peek',
  autoplay: 'autoplay --player careful',
  review: `review --time-limit ${15 * LIMIT_MS}`,
};

function timed(command: string, input = ''): number {
  const started = performance.now();
  const args = ['dist/node/cli.js', ...command.split(' '), '--json'];
  execFileSync(process.execPath, args, { input, maxBuffer: Infinity });
  return performance.now() - started;
}

/** Whole processes. The library's times tell how many deals there is time for. */
export function timeCommands(samples: Readonly<Record<string, Sample>>, library: Times): Times {
  const { game, deal } = samples.one as Sample;
  const deals = (count: number): string => `--game ${game} --deals ${deal + 1}-${deal + count}`;
  const each = (commandFor: (count: number) => string, ms = 0): number => {
    const count = Math.min(MANY, Math.ceil(LONGEST_MS / ms));
    return timed(commandFor(count)) / count;
  };
  const times: Times = {};
  const bulk: Record<string, (count: number) => string> = {
    deal: (count) => `deal ${deals(count)}`,
    survey: (count) => `survey ${SEARCH} ${deals(count)}`,
    pick: (count) => `pick --game ${game} --level normal --count ${count}`,
    puzzles: (count) => `puzzles --game ${game} --count ${count}`,
  };
  for (const [name, commandFor] of Object.entries(bulk)) {
    const ms = name === 'survey' ? library.solve?.many : 0;
    times[name] = { one: timed(commandFor(1)), many: each(commandFor, ms) };
  }
  for (const [name, command] of Object.entries(OF_RECORDS)) {
    const ofSamples = Object.entries(samples).map(([input, sample]) => [
      input,
      timed(`${command} -`, JSON.stringify(sample)),
    ]);
    const ms = (library[name] ?? library.hint)?.many;
    times[name] = {
      ...Object.fromEntries(ofSamples),
      many: each((count) => `${command} ${deals(count)}`, ms),
    };
  }
  return times;
}
