// What the built command prints, held to what its releases printed.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { parseLines, run, toLines } from '../cli/command.ts';
import { ALL_WINS } from '../wins.ts';

const isNamed = ({ rules }) => !rules.includes('.');
const after = (count) => ALL_WINS.map((win) => ({ ...win, moves: win.moves.slice(0, count) }));
const ONE_OF_EACH_GAME = [
  ...new Map(
    after(30)
      .filter(isNamed)
      .map((record) => [record.game, record]),
  ).values(),
];
const pin = (name) => `../../fixtures/pins/${name}.txt`;

test('the commands print the same', async () => {
  const calls = [
    ['deal -', ONE_OF_EACH_GAME],
    ['deal - --json', ONE_OF_EACH_GAME],
    ...ONE_OF_EACH_GAME.map((record) => ['replay -', [record]]),
    ['replay -', after(5).map((record) => ({ ...record, moves: record.moves.concat('KS-f') }))],
    ['hint - --time-limit 600000', after(0)],
    ['hint - --time-limit 600000', after(3)],
    ['autoplay --deals 1-20 --player hasty --seed 7'],
    ['autoplay 4 --player hasty --rules any-suit'],
    ['autoplay 4 --player fair --game yukon'],
    ['survey --deals 1-200 --rules traditional'],
    ['pick --level normal --count 3 --seed 5 --json'],
    ['pick --level easy --game crescent --rules hard'],
    ['deal 0'],
    ['deal 1 --game spider'],
    ['deal 1 --rules strictest'],
  ];
  let printed = '';
  for (const [args, records = []] of calls) {
    const { status, stdout, stderr } = await run(args, { input: toLines(records) });
    printed += `$ canfield ${args}\n${stdout}${stderr}exit ${status}\n\n`;
  }
  await expect(printed).toMatchFileSnapshot(pin('commands'));
});

test('every catalogue holds the same deals', async () => {
  const subjects = new Set(
    ALL_WINS.filter(isNamed).map(({ game = 'canfield', rules }) => `${game} ${rules}`),
  );
  let listed = '';
  for (const [game, rules] of [...subjects].map((subject) => subject.split(' '))) {
    const levels = game === 'crescent' ? [rules] : ['easy', 'normal', 'hard'];
    const picks = levels.map((level) =>
      run(`pick --game ${game} --rules ${rules} --level ${level} --count 2000 --seed 1`),
    );
    for (const [index, { stdout }] of (await Promise.all(picks)).entries()) {
      const digest = createHash('sha256').update(stdout).digest('hex').slice(0, 16);
      listed += `${game} ${rules} ${levels[index]}: ${new Set(parseLines(stdout)).size} ${digest}\n`;
    }
  }
  await expect(listed).toMatchFileSnapshot(pin('catalogues'));
});
