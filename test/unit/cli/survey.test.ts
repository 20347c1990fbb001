import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { makeVerdictLine, readVerdictLines } from '../../../src/cli/survey/verdict-lines.ts';
import { deal, solve, winnableInterval } from '../../../src/index.ts';
import { sized } from '../long.ts';
import {
  eventually,
  expectRefusal,
  inFolder,
  numbers,
  parseLines,
  run,
  runJson,
  start,
  toLines,
  writeFile,
} from './command.ts';

const read = (name) => (existsSync(inFolder(name)) ? readFileSync(inFolder(name), 'utf8') : '');
const dealsIn = (name) =>
  parseLines(read(name))
    .map((line) => line.deal)
    .sort((a, b) => a - b);
const line = (deal, verdict, { rules = 'classic', timeLimitMs = 5 } = {}) =>
  makeVerdictLine({ record: { deal, game: 'canfield', rules }, verdict, ms: 1.5 }, timeLimitMs);
const lines = (first, last, verdict) =>
  numbers(first, last)
    .map((n) => line(n, verdict))
    .join('');

test.each([
  // The ends are the roots of (p - share)² = z² p (1 - p) / n.
  [{ winnable: 50, unwinnable: 50, unknown: 0 }, 0.40383, 0.59617],
  [{ winnable: 0, unwinnable: 10, unknown: 0 }, 0, 0.27753],
  [{ winnable: 10, unwinnable: 0, unknown: 0 }, 0.72247, 1],
  [{ winnable: 50, unwinnable: 10, unknown: 40 }, 0.40383, 0.94477],
  [{ winnable: 0, unwinnable: 0, unknown: 0 }, 0, 1],
])('the interval of %j', (counts, low, high) => {
  expect(winnableInterval(counts)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test("a survey counts and writes the solver's verdicts", async () => {
  const rules = 'traditional';
  const verdicts = numbers(1, 12).map((n) => solve(deal(n, { rules })).verdict);
  const count = (name) => verdicts.filter((verdict) => verdict === name).length;
  const counts = { winnable: count('winnable'), unwinnable: count('unwinnable'), unknown: 0 };
  expect(counts.winnable * counts.unwinnable).toBeGreaterThan(0);

  expect(
    await runJson(`survey --deals 1-12 --rules ${rules} --time-limit 100000 --out all.jsonl`),
  ).toEqual([
    { game: 'canfield', rules, deals: 12, ...counts, interval: winnableInterval(counts) },
  ]);
  expect(parseLines(read('all.jsonl')).sort((a, b) => a.deal - b.deal)).toMatchObject(
    verdicts.map((verdict, index) => ({ deal: index + 1, rules, verdict })),
  );
});

describe('--out', () => {
  test.each(sized(['SIGINT'], ['SIGINT', 'SIGKILL']))('resumes after %s', async (signal) => {
    const file = `${signal}.jsonl`;
    const { child, ended } = start(`survey --deals 1-2147483647 --time-limit 1 --out ${file}`);
    await eventually(() => read(file)).toContain('\n');
    child.kill(signal);
    const stopped = await ended;
    expect(stopped.stdout).toBe('');
    if (signal === 'SIGINT' && process.platform !== 'win32') {
      expect(stopped).toMatchObject({
        signal,
        stderr: expect.stringContaining('the same command'),
      });
    }

    const kept = read(file).replace(/[^\n]*$/, '');
    const last = Math.max(...parseLines(kept).map((written) => written.deal)) + 20;
    const [result] = await runJson(`survey --deals 1-${last} --time-limit 1 --out ${file}`);
    expect(result.deals).toBe(last);
    expect(read(file).startsWith(kept)).toBe(true);
    expect(dealsIn(file)).toEqual(numbers(1, last));
  });

  test.each([
    ['a torn last line', lines(1, 2, 'unwinnable') + line(3, 'unwinnable').slice(0, 30)],
    ['a torn first line', line(1, 'unwinnable').slice(0, 45)],
    ['no last line break', lines(1, 2, 'unwinnable').trimEnd()],
    ['zero bytes from a power cut', `${lines(1, 2, 'unwinnable')}{"de\0\0\0`],
  ])('mends %s', async (_, content) => {
    const file = writeFile('torn.jsonl', content);
    await runJson(`survey --deals 1-4 --time-limit 5 --out ${file}`);
    expect(dealsIn(file)).toEqual([1, 2, 3, 4]);
  });

  test('a line cut at any byte is torn, alone or glued to the next file', async () => {
    const whole = line(123, 'unknown', { rules: 'any-suit' });
    for (let length = 1; length < whole.length - 1; length++) {
      const tail = whole.slice(0, length);
      const deals = [];
      const use = (verdict) => deals.push(verdict.deal);
      expect(await readVerdictLines([tail], use)).toEqual({ tail, isTorn: true });
      await readVerdictLines([tail + line(7, 'winnable')], use);
      expect(deals).toEqual([7]);
    }
  });

  test('takes verdicts from the file, and counts only those in the range', async () => {
    const content = lines(1, 30, 'unwinnable');
    const file = writeFile('known.jsonl', content);
    expect(await runJson(`survey --deals 11-20 --out ${file}`)).toMatchObject([
      { deals: 10, unwinnable: 10 },
    ]);
    expect(read(file)).toBe(content);
  });

  test('tries an undecided deal again only with a longer time limit', async () => {
    const file = writeFile('retry.jsonl', line(1, 'unknown', { timeLimitMs: 5 }));
    await runJson(`survey --deals 1-1 --time-limit 5 --out ${file}`);
    expect(dealsIn(file)).toEqual([1]);
    expect(await runJson(`survey --deals 1-1 --time-limit 6 --out ${file}`)).toMatchObject([
      { deals: 1 },
    ]);
    expect(dealsIn(file)).toEqual([1, 1]);
  });

  test.each([
    ['notes', 'Buy milk', 'line 1: this is not a line of a survey'],
    ['records', toLines([{ deal: 1, rules: 'classic' }]), 'line 1: this is not a line of a survey'],
    ['half a record', '{"deal":1,"moves":', 'line 1: this is not a line of a survey'],
    ['a survey with notes', `${line(1, 'winnable')}Buy milk`, 'line 2: this is not a line'],
    ['other rules', `${line(9, 'winnable', { rules: 'any-suit' })}{"deal"`, 'for --rules any-suit'],
    ['UTF-16', Buffer.from(line(1, 'winnable'), 'utf16le'), 'save it as UTF-8'],
  ])('leaves a file of %s untouched', async (_, content, message) => {
    const file = writeFile('other.txt', content);
    await expectRefusal(`survey --deals 1-2 --out ${file}`, message);
    expect(read(file)).toBe(content.toString());
  });
});

describe('summing', () => {
  const first =
    lines(1, 6000, 'winnable') + lines(6001, 6010, 'unknown') + line(6011, 'winnable').slice(0, 9);
  const second =
    lines(5001, 6005, 'winnable') + line(2147483647, 'unwinnable') + line(1, 'unknown');
  const SUM = { rules: 'classic', deals: 6011, winnable: 6005, unwinnable: 1, unknown: 5 };

  test('counts each deal once, whether the files are given together or joined', async () => {
    const files = `${writeFile('a.jsonl', first)} ${writeFile('b.jsonl', second)}`;
    expect(await runJson(`survey ${files}`)).toMatchObject([SUM]);
    expect(await runJson('survey -', first + second)).toMatchObject([SUM]);
    const fromWindows = Buffer.from(`\uFEFF${second}${first}`.replaceAll('\n', '\r\n'), 'utf16le');
    expect(await runJson('survey -', fromWindows)).toMatchObject([SUM]);
  });

  test('shows people the counts and the interval', async () => {
    const input =
      lines(1, 50, 'winnable') + lines(51, 60, 'unwinnable') + lines(61, 100, 'unknown');
    const { stdout } = await run('survey -', { input });
    expect(stdout).toMatch(
      /^100 deals, classic rules\nwinnable +50 +50.0%\nunwinnable +10 +10.0%\n/,
    );
    expect(stdout).toContain('40.4% to 94.5%');
  });

  const lostLater = toLines([
    { deal: 1, rules: 'classic', moves: ['draw'], verdict: 'unwinnable' },
  ]);
  test.each([
    [
      'survey -',
      'line 2: this verdict is for --rules any-suit',
      line(1, 'winnable') + line(2, 'winnable', { rules: 'any-suit' }),
    ],
    ['survey - --rules traditional', 'this verdict is for --rules classic', line(1, 'winnable')],
    ['survey -', 'line 2: deal 1 is unwinnable here', line(1, 'winnable') + line(1, 'unwinnable')],
    ['survey -', 'on a game in progress', lostLater],
    ['survey -', 'there is no verdict in standard input', ''],
    ['survey', 'give --deals A-B', ''],
    ['survey 100', 'write --deals 1-100', ''],
    ['survey - --deals 1-2', 'not both', ''],
    [
      'survey --deals 1-2 --out no/a.jsonl',
      '--out no/a.jsonl: there is no such file or folder',
      '',
    ],
  ])('"%s" is refused with "%s"', (args, message, input) => expectRefusal(args, message, input));
});
