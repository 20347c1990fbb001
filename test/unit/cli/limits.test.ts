import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { KnownVerdicts } from '../../../src/cli/survey/known-verdicts.ts';
import { MAX_MOVES } from '../../../src/formats/limits.ts';
import { IS_LONG } from '../long.ts';
import { CLI, expectRefusal, inFolder, run, runJson } from './command.ts';

test.skipIf(process.platform === 'win32')(
  'a disk that fills during the last write is a fault',
  () => {
    const line = `ulimit -f 16; "$0" "$1" deal --deals 1-100 --json > cut.jsonl`;
    const { status, stderr } = spawnSync('sh', ['-c', line, process.execPath, CLI], {
      cwd: inFolder(),
    });
    expect([status, `${stderr}`]).toEqual([2, 'error: standard output: file too large\n']);
  },
);

test('--rules applies to the game that a record names', async () => {
  const record = '{"game":"klondike","deal":1}';
  expect(await runJson('solve - --rules draw-one', record)).toMatchObject([
    { game: 'klondike', rules: 'draw-one', verdict: 'winnable' },
  ]);
  await expectRefusal('solve - --rules classic', 'use draw-three or draw-one', record);
  await expectRefusal('solve - --rules vegas', '--rules: "vegas" is not a known', record);
});

test('autoplay stops at its time limit, and says so', async () => {
  const args = 'autoplay 2 --game forty-thieves --player hint --time-limit 200';
  expect(await runJson(args)).toMatchObject([{ won: false, timedOut: true }]);
  expect((await run(args)).stdout).toContain('reached the --time-limit');
});

test.runIf(IS_LONG)('solve refuses to write a record that replay could not read', async () => {
  const pass = [...Array(12).fill('draw'), 'redeal'];
  const moves = Array.from({ length: MAX_MOVES }, (_, index) => pass[index % pass.length]);
  const input = JSON.stringify({ deal: 1, moves });
  await expectRefusal('solve - --json', 'the answer has more than 1,000,000 moves', input);
});

test('verdicts far apart take a few bytes each, and close ones two bits', () => {
  const table = new KnownVerdicts();
  const before = process.memoryUsage().arrayBuffers;
  for (let deal = 1; deal < 20_000 * 4200; deal += 4200) table.add(deal, 'winnable');
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(1e6);
  for (let deal = 2; deal < 4200; deal++) table.add(deal, 'unknown');
  for (const deal of [3, 4100]) table.add(deal, 'unwinnable');
  const found = [1, 2, 3, 4100, 4201, 4202].map((deal) => table.get(deal));
  expect(found).toEqual(['winnable', 'unknown', 'unwinnable', 'unwinnable', 'winnable', undefined]);
  expect(table.counts).toEqual({ winnable: 20_000, unwinnable: 2, unknown: 4196 });
});

test.each(['20.18.3', '21.7.0', '22.0.0', '22.11.0'])(
  'Node %s is refused before anything is installed',
  (node) => {
    const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${node}'})`;
    const args = ['--import', pretend, 'scripts/install-packages.js'];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain(`needs Node 22.12 or later, or 20.19 or a later 20. This is ${node}.`);
  },
);
