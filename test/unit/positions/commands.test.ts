import { mkdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { replay } from '../../../src/index.ts';
import {
  expectRefusal,
  expectRefused,
  inFolder,
  parseLines,
  run,
  runApart,
  runJson,
  toLines,
  writeFile,
} from '../cli/command.ts';
import { IS_LONG, someOf } from '../long.ts';
import { recordOf, sample } from './samples.ts';

test('one command’s position is the next one’s input', async () => {
  const [solved] = await runJson('solve -', sample('midgame-freecell.board'));
  expect(solved.position).toEqual(recordOf('midgame-freecell.json').position);
  expect(await runJson('replay -', toLines([solved]))).toMatchObject([{ legal: true, won: true }]);
});

test('solve numbers its steps, and --tables shows the table after each', async () => {
  const { stdout } = await run('solve - --tables', { input: sample('midgame-freecell.board') });
  const steps = Number(/A win in (\d+) moves/.exec(stdout)[1]);
  expect(stdout.match(/^\d+(?=\. )/gm).map(Number)).toEqual(
    Array.from({ length: steps }, (_, at) => at + 1),
  );
  expect(stdout.match(/^Columns/gm)).toHaveLength(steps + 1);
});

test('with unknown cards, the commands say that they have no verdict', async () => {
  const input = sample('klondike-unseen-cards.json');
  expect(await runJson('solve -', input)).toMatchObject([
    { verdict: 'unknown', reason: expect.stringContaining('??') },
  ]);
  expect((await run('deal -', { input })).stdout).not.toContain('A♥');
  expect(await runJson('autoplay - --player hint', input)).toMatchObject([
    { won: false, metUnknown: true },
  ]);
});

describe('a player of one’s own', () => {
  const bot = (name, body) => `./${writeFile(`${name}.mjs`, `export default ${body}`)}`;

  test.runIf(IS_LONG)(
    'the one in the docs wins some games, and its rate has an interval',
    async () => {
      const docs = readFileSync(
        new URL('../../../docs/developers/bots.md', import.meta.url),
        'utf8',
      );
      const source = /```js\n(.*?)```/s.exec(docs)[1];
      expect(source.trim().split('\n').length).toBeLessThanOrEqual(10);
      const { status, stdout, stderr } = await runApart(
        `autoplay --deals 1-30 --rules any-suit --json --player ./${writeFile('docs.mjs', source)}`,
      );
      const games = parseLines(stdout);
      const wins = games.filter(({ won }) => won).length;
      expect([status, games.length, wins > 0]).toEqual([0, 30, true]);
      expect(stderr).toMatch(
        new RegExp(
          `^Won ${wins} of 30 games: [\\d.]+% \\(95% interval: [\\d.]+% to [\\d.]+%\\)\n$`,
        ),
      );
      expect((await runJson('replay -', stdout)).filter(({ won }) => won)).toHaveLength(wins);
    },
  );

  test('it is given no hidden card and no deal number, and what it prints stays out of the results', async () => {
    const player = bot('nosy', 'async (...all) => console.log(JSON.stringify(all))');
    const { stdout, stderr } = await runApart(`autoplay 1 --json --player ${player}`);
    expect(parseLines(stdout)).toMatchObject([{ won: false, moves: [] }]);
    const [given] = stderr.split('\n');
    expect(new Set(given.match(/[A2-9TJQK][CDHS]/g))).toEqual(
      new Set(['JD', '9H', 'JH', 'KH', 'AH', '2C']),
    );
    expect(Object.keys(JSON.parse(given)[0])).toEqual(['game', 'rules', 'position']);
  });

  test.each(
    someOf(
      [
        [
          '() => { throw new Error("oops"); }',
          '(Deal 1, classic rules, move 1): threw Error: oops',
        ],
        ['() => "9H-f"', 'move 1): 9H-f is not legal: Foundations start with a Jack'],
        ['() => "fly"', '"fly" is not a move'],
        ['(_, moves) => moves', 'must return a move as text'],
        ['() => process.exit()', 'move 1): exited with status 0'],
        ['process.exit(3)', 'bad.mjs: exited with status 3'],
        ['7', 'must export a function'],
        ['(', 'could not be loaded: SyntaxError'],
      ],
      3,
    ),
  )('%s gets a clear error', async (body, message) =>
    expectRefused(await runApart(`autoplay 1 --player ${bot('bad', body)}`), message),
  );

  test.runIf(IS_LONG)('in a CommonJS package, it is loaded by Node’s own rules', async () => {
    mkdirSync(inFolder('package'));
    const choose = '(_, legal, made) => (made[0] ? null : legal[0])';
    const files = {
      'package.json': '{"type": "commonjs"}',
      'common.js': `module.exports = ${choose}`,
      'part.mjs': `export const choose = ${choose}`,
      'whole.mjs': 'export { choose as default } from "./part.mjs"',
      'misnamed.js': `export default ${choose}`,
    };
    for (const [name, text] of Object.entries(files)) writeFile(`package/${name}`, text);
    const [common, whole, misnamed] = await Promise.all(
      ['common.js', 'whole.mjs', 'misnamed.js'].map((name) =>
        runApart(`autoplay 1 --json --player ./package/${name}`),
      ),
    );
    expect(parseLines(common.stdout)).toMatchObject([{ moves: ['JH-f'] }]);
    expect(whole).toEqual(common);
    expect([misnamed.status, misnamed.stdout]).toEqual([2, '']);
    expect(misnamed.stderr).toMatch(/\.mjs.*could not be loaded: SyntaxError/s);
  });

  test('all that it writes to standard output goes to standard error', async () => {
    const player = bot(
      'noisy',
      `async () => {
        process.stdout.write('stream ');
        (await import('node:fs')).writeSync(1, 'descriptor ');
      }`,
    );
    const { stdout, stderr } = await runApart(`autoplay 1 --json --player ${player}`);
    expect(parseLines(stdout)).toMatchObject([{ moves: [] }]);
    expect(stderr).toMatch(/^stream descriptor Won 0/);
  });

  test('in Crescent it plays by the names of its view, which hide where a twin lies', async () => {
    const player = bot(
      'names',
      `({ position }, legal, made) => {
        const cards = [position.tableau, position.foundations].flat(2);
        const named = [...cards, ...[...legal, ...made].flatMap((move) => move.match(/^\\w+(?=-)/) ?? [])];
        if (!named.every((id) => cards.includes(id) && cards.includes(id.replace('b', '')))) throw named;
        return made.length < 40 ? legal[made.length % legal.length] : null;
      }`,
    );
    const { status, stdout } = await runApart(
      `autoplay 1 --game crescent --json --player ${player}`,
    );
    expect(status).toBe(0);
    const [played] = parseLines(stdout);
    expect(played.moves.join()).toContain('b-');
    expect(replay(played).legal).toBe(true);
  });

  test('one that is not there gets a clear error', () =>
    expectRefusal('autoplay 1 --player ./none.js', 'no such file'));

  test('one that hangs is stopped, and one that goes round in circles has given up', async () => {
    const hung = await runApart(
      `autoplay --deals 1-2 --json --time-limit 300 --player ${bot('hung', '() => { for (;;); }')}`,
    );
    expect(parseLines(hung.stdout)).toMatchObject([{ timedOut: true }, { timedOut: true }]);
    const idle = await runApart(`autoplay 1 --player ${bot('idle', '(_, moves) => moves.at(-1)')}`);
    expect(idle.stdout).toMatch(/gave up.*Won 0 of 1 game/s);
  });
});
