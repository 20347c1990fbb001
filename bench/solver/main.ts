// npm run bench -- solver [speed|race|lines|rules] [--deals A-B] [--time-limit MS]

import { execFileSync } from 'node:child_process';
import { cpus, loadavg } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { percentile, round, sum } from '../statistics.ts';
import { measureLines } from './lines.ts';
import { countOf, measure, type Run, type Timed } from './measure.ts';
import { compare, runPeer } from './peer.ts';
import { countVerdicts, RULE_DIFFERENCES } from './rule-differences.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    deals: { type: 'string', default: '7000001-7001000' },
    'time-limit': { type: 'string', default: '5000' },
  },
});
const [first = 0, last = first] = values.deals.split('-').map(Number);
const settings = {
  deals: Array.from({ length: last - first + 1 }, (_, index) => first + index),
  timeLimitMs: Number(values['time-limit']),
};
const ROUNDS = 3;
/** A process has this many deals behind it when a short run ends. */
const SHORT_RUN = 250;
/** How many times as fast as Solvitaire it should be, and the share of deals that it may leave undecided. */
const TARGETS = { whole: 150, short: 80, undecided: 1 / 10_000 };
/** The other named sets are measured by the house-rules benchmark. */
const RULES = ['classic', 'any-suit', 'traditional'];

function measureInNewProcess(rules: string): Run {
  const flags = ['--deals', values.deals, '--time-limit', values['time-limit']];
  const command = [fileURLToPath(import.meta.url), 'measure', rules, ...flags];
  return JSON.parse(
    execFileSync(process.execPath, command, { encoding: 'utf8', maxBuffer: Infinity }),
  );
}

function summarise({ results, peakMb }: Run): Record<string, number> {
  const times = results.map(({ ms }) => ms);
  return {
    winnable: countOf(results, 'winnable'),
    unwinnable: countOf(results, 'unwinnable'),
    unknown: countOf(results, 'unknown'),
    'median ms': round(percentile(times, 50)),
    '90% ms': round(percentile(times, 90)),
    '99% ms': round(percentile(times, 99)),
    'total s': round(sum(times) / 1000),
    'positions/s': round((1000 * sum(results.map(({ positions }) => positions))) / sum(times)),
    'peak MB': Math.round(peakMb),
  };
}

function printTable<T>(rows: [string, T][], describe: (row: T) => object): void {
  console.table(Object.fromEntries(rows.map(([name, row]) => [name, describe(row)])));
}

function speed(): void {
  const runs = RULES.map((rules): [string, Run] => [rules, measureInNewProcess(rules)]);
  printTable(runs, summarise);
  const most = Math.ceil(TARGETS.undecided * settings.deals.length);
  if (runs.some(([, { results }]) => countOf(results, 'unknown') > most)) process.exitCode = 1;
}

/** Our run is short enough for a busy moment to spoil it, so it is repeated through the peer's. */
function race(): void {
  const binary = process.env.SOLVITAIRE;
  if (!binary) throw new Error("Set SOLVITAIRE to that solver's binary");
  console.log(`Against Solvitaire, under traditional rules, in ${ROUNDS} runs of ours:`);
  const runs: Run[] = [];
  const peers: Timed[] = [];
  const share = Math.ceil(settings.deals.length / ROUNDS);
  for (let turn = 0; turn < ROUNDS; turn++) {
    runs.push(measureInNewProcess('traditional'));
    const deals = settings.deals.slice(turn * share, (turn + 1) * share);
    peers.push(...runPeer(binary, { ...settings, deals }));
  }
  for (const [count, least] of [
    [settings.deals.length, TARGETS.whole],
    [SHORT_RUN, TARGETS.short],
  ] as const) {
    const rows = runs.map(({ results }) => compare(results.slice(0, count), peers.slice(0, count)));
    const median = percentile(
      rows.map((row) => row['times as fast']),
      50,
    );
    console.log(`The first ${count} deals: ${median} times as fast, against a target of ${least}`);
    console.table(rows);
    if (median < least || rows.some(({ disagree }) => disagree > 0)) process.exitCode = 1;
  }
}

const PARTS: Readonly<Record<string, () => void>> = {
  speed,
  race,
  lines: () =>
    printTable(
      RULES.map((rules) => [rules, rules]),
      (rules) => measureLines(rules, settings),
    ),
  rules: () =>
    printTable(Object.entries(RULE_DIFFERENCES), (moves) => countVerdicts(moves, settings)),
};

const [name = 'speed', rules = ''] = positionals;
const part = PARTS[name];
if (name === 'measure') {
  console.log(JSON.stringify(measure(rules, settings)));
} else if (part && settings.deals.length > 0) {
  console.log(`Deals ${values.deals}, one thread, at most ${settings.timeLimitMs} ms a deal`);
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
  part();
  console.log(`Load average over the last 5 minutes: ${loadavg()[1]?.toFixed(2)}`);
} else {
  console.error(
    'Usage: npm run bench -- solver [speed|race|lines|rules] [--deals A-B] [--time-limit MS]',
  );
  process.exitCode = 2;
}
