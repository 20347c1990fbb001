import { describe, expect, test } from 'vitest';
import { showMoves } from '../../../src/cli/output/format.ts';
import { dealLayout, replay } from '../../../src/index.ts';
import { sized } from '../long.ts';
import { WINS } from '../wins.ts';
import {
  eventually,
  expectRefusal,
  numbers,
  parseLines,
  run,
  runApart,
  runJson,
  start,
  toLines,
  writeFile,
} from './command.ts';

const CLASSIC = { game: 'canfield', rules: 'classic' };
const ILLEGAL = { deal: 1, moves: ['JH-f', '9H-f'] };
const NEAR_WINS = WINS.map((win) => ({ ...win, moves: win.moves.slice(0, -6) }));

describe('deal', () => {
  test('takes a number, a range, a file and standard input', async () => {
    const dealt = (deal) => ({ deal, ...CLASSIC, layout: dealLayout(deal) });
    expect(await runJson('deal #1,234')).toEqual([dealt(1234)]);
    expect(await runJson('deal --deals 1-600')).toEqual(numbers(1, 600).map(dealt));
    const file = writeFile('utf16.json', Buffer.from('\uFEFF[\r\n{"deal": "2"}\r\n]', 'utf16le'));
    expect(await runJson(`deal ${file}`)).toEqual([dealt(2)]);
    expect(await runJson('deal -', JSON.stringify(dealLayout(5)))).toEqual([
      { ...CLASSIC, layout: dealLayout(5) },
    ]);
  });

  test("keeps a record's moves and rules, and gives --rules to the others", async () => {
    const records = [{ deal: 1, rules: 'any-suit', moves: ['draw'] }, { deal: 2 }];
    expect(await runJson('deal - --rules traditional', toLines(records))).toMatchObject([
      records[0],
      { deal: 2, rules: 'traditional' },
    ]);
  });

  test('shows people the cards, with tens as 10', async () => {
    const { stdout } = await run('deal 1');
    expect(stdout).toContain('Foundations  --    J♦    --    --\n');
    expect(stdout).toContain('  9♥    J♥    K♥    A♥\n');
    expect(stdout).toContain('Reserve      [J♠ 10♦ A♠ K♦ 8♣ 5♥ 8♠ J♣ 7♠ 7♥ 8♦ 6♦] 2♣\n');
  });

  test('colours red cards when asked to, unless NO_COLOR is set', async () => {
    const shown = async (env) => (await runApart('deal 1', { env })).stdout;
    expect(await shown({ FORCE_COLOR: '1' })).toContain('\u001b[31m9♥');
    expect(await shown({ FORCE_COLOR: '1', NO_COLOR: '1' })).not.toContain('\u001b');
    expect(await shown({ CI: 'true' })).not.toContain('\u001b');
  });
});

describe('replay', () => {
  test('confirms wins', async () => {
    expect(await runJson('replay -', toLines(WINS))).toEqual(
      WINS.map((win) => ({
        ...win,
        game: 'canfield',
        legal: true,
        won: true,
        foundationCards: 52,
      })),
    );
  });

  test('reports an illegal move, goes on to the next record, and exits with 1', async () => {
    const input = toLines([ILLEGAL, { deal: 2 }]);
    const { status, stdout } = await runApart('replay - --json', { input });
    expect(status).toBe(1);
    expect(parseLines(stdout)).toMatchObject([
      { legal: false, at: 1, reason: 'The Queen of hearts goes up next', foundationCards: 2 },
      { deal: 2, legal: true, won: false, foundationCards: 1 },
    ]);
  });

  test('shows people the position of one record, and a table of several', async () => {
    const one = await run('replay -', { input: toLines([ILLEGAL]) });
    expect(one.stdout).toContain('move 2 (9♥-f) is not legal: The Queen of hearts goes up next');
    expect(one.stdout).toContain('Foundations  --    J♦    J♥    --');
    const several = await run('replay -', { input: toLines(WINS) });
    expect(several.stdout).toMatch(/^ +Deal +Rules .*\n +258 +classic +120 +52 +won\n +163 /);
  });
});

describe('solve', () => {
  test('with --shortest says whether its win is proved so, alone or among others', async () => {
    const command = 'solve --game storehouse --shortest';
    const [alone] = await runJson(`${command} 3`);
    const [among, lost] = await runJson(`${command} --deals 3-4`);
    expect(alone).toMatchObject({ verdict: 'winnable', isShortest: true });
    expect(among).toMatchObject({ moves: alone.moves, isShortest: true });
    expect(lost).not.toHaveProperty('isShortest');
    const [hurried] = await runJson('solve 4 --game freecell --shortest --time-limit 400');
    expect([hurried.isShortest, replay(hurried).won]).toEqual([false, true]);
  });

  test("gives wins that start with the record's own moves, and that replay accepts", async () => {
    const solved = await runJson('solve -', toLines(NEAR_WINS));
    expect(solved).toHaveLength(NEAR_WINS.length);
    for (const [index, { deal, rules, moves }] of NEAR_WINS.entries()) {
      expect(solved[index]).toMatchObject({
        deal,
        rules,
        verdict: 'winnable',
        ms: expect.any(Number),
      });
      expect(solved[index].moves.slice(0, moves.length)).toEqual(moves);
    }
    const replayed = await runJson('replay -', toLines(solved));
    expect(replayed.map(({ won }) => won)).toEqual(NEAR_WINS.map(() => true));
  });

  test('answers in the order of the input on several threads', async () => {
    const last = sized(40, 300);
    const solved = await runJson(
      `solve --deals 1-${last} --rules traditional --time-limit 2 --jobs 3`,
    );
    expect(solved.map(({ deal }) => deal)).toEqual(numbers(1, last));
    for (const record of solved) expect(replay(record).won).toBe(record.verdict === 'winnable');
  });

  test('answers a record before the input has ended', async () => {
    const { child, output, ended } = start('solve - --json');
    child.stdin.write(toLines([NEAR_WINS[0]]));
    await eventually(() => output.stdout).toContain('"winnable"');
    child.stdin.end();
    expect((await ended).status).toBe(0);
  });

  test('shows people the moves that are left', async () => {
    const last = { ...WINS[0], moves: WINS[0].moves.slice(0, -1) };
    const { stdout } = await run('solve -', { input: toLines([last]) });
    expect(stdout).toMatch(
      /^Deal 258, classic rules: winnable after 119 moves .*\n.*1 more move:\n {2}1\. 6.-f\n$/,
    );
  });

  test('writes a repeated move once for people', () => {
    expect(showMoves(['draw', 'draw', 'TS-f', 'draw'])).toEqual(['draw ×2', '10♠-f', 'draw']);
  });

  test('answers the records before an illegal move, and then refuses it', async () => {
    const input = toLines([NEAR_WINS[0], ILLEGAL, NEAR_WINS[1]]);
    const { status, stdout, stderr } = await run('solve - --json', { input });
    expect(parseLines(stdout)).toMatchObject([{ deal: 258, verdict: 'winnable' }]);
    expect(stderr).toBe(
      'error: standard input: line 2: move 2 (9H-f) is not legal: The Queen of hearts goes up next\n',
    );
    expect(status).toBe(2);
  });
});

test.each(['deal', 'solve --time-limit 1'])(
  '%s streams every deal there is, and ends quietly when its reader leaves',
  async (command) => {
    const { child, output, ended } = start(`${command} --deals 1-2147483647 --json`);
    await eventually(() => output.stdout).toMatch(/^{"deal":1,/);
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  },
);

test.each([
  ['slove 1', "unknown command 'slove' (did you mean solve?)"],
  ['deal 1 --fast', "unknown option '--fast'"],
  ['deal 1 2', 'too many arguments'],
  ['deal', 'give a deal number, a file'],
  ['deal 0', '"0" is not a deal number'],
  ['deal 1.5', '"1.5" is not a deal number'],
  ['deal 1-5', 'write --deals 1-5'],
  ['deal 1 --deals 1-2', 'not both'],
  ['deal --deals 5-1', 'write 1-5'],
  ['deal --deals 1-', '--deals takes a range'],
  ['deal 1 --rules vegas', '--rules: "vegas" is not a known rule set'],
  ['deal 1 --game spider', '--game: "spider" is not a known game'],
  ['solve 1 --jobs 0', '--jobs takes a whole number'],
  ['solve 1 --time-limit 5s', '--time-limit takes a whole number'],
  ['replay .', '.: it is a folder'],
  ['replay -', 'standard input: there is no record in it'],
  ['replay \u001b[2Jgone.json', '\uFFFD[2Jgone.json: there is no such file'],
])('%j is refused in one line', (args, message) => expectRefusal(args, message));

test.each(['', 'deal ', 'replay ', 'solve ', 'survey '])(
  '%s--help has examples',
  async (command) => {
    const { status, stdout } = await run(`${command}--help`);
    expect(status).toBe(0);
    expect(stdout).toMatch(
      new RegExp(`^Usage: canfield ${command}.*Examples:.*canfield ${command}`, 's'),
    );
  },
);
