import { expect, test } from 'vitest';
import { IS_LONG } from '../long.ts';
import { expectRefusal, run, runJson, toLines } from './command.ts';

const RELATIVES = ['klondike', 'freecell', 'yukon', 'forty-thieves', 'crescent'];

test.runIf(IS_LONG)(
  'an Easy deal of each relative is picked, hinted, solved, played out and replayed',
  async () => {
    const picked = await Promise.all(
      RELATIVES.map((game) => runJson(`pick --level easy --seed 1 --game ${game}`)),
    );
    expect(picked.flat().map(({ game, rules }) => `${game} ${rules}`)).toEqual([
      'klondike draw-three',
      'freecell standard',
      'yukon standard',
      'forty-thieves standard',
      'crescent easy',
    ]);
    const records = toLines(picked.flat());
    const [hinted, solved, played] = await Promise.all(
      ['hint -', 'solve - --jobs 1 --time-limit 100000', 'autoplay - --player hint'].map(
        (command) => runJson(command, records),
      ),
    );
    expect(hinted.map(({ move }) => move)).toEqual(solved.map(({ moves }) => moves[0]));
    const replayed = await runJson('replay -', toLines([...solved, ...played]));
    expect(replayed.map(({ won }) => won)).toEqual(Array(10).fill(true));
  },
);

test('boards fit the page, and show cells, twins and shuffles', async () => {
  const input = toLines(RELATIVES.map((game) => ({ deal: 1, game })));
  const { stdout } = await run('deal -', { input });
  expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
  expect(stdout).toContain('Deal 1, Klondike, draw-three rules\n');
  expect(stdout).toContain('Deal 1, FreeCell\n');
  expect(stdout).toMatch(/^Cells +c1 +c2 +c3 +c4$/m);
  expect(stdout).toMatch(/^Foundations +fC +A♣b\n +fC2 +K♣b$/m);
  expect(stdout).toMatch(/^ +t9 .* t16$/m);
  expect(stdout).toMatch(/^Shuffles +6 left$/m);
});

test('a survey takes any game', async () => {
  expect(await runJson('survey --deals 1-3 --game freecell --jobs 1')).toMatchObject([
    { game: 'freecell', winnable: 3 },
  ]);
});

test.each(['hasty', 'careful', 'fair'])('%s plays another game by legal moves', async (player) => {
  const [played] = await runJson(`autoplay 1 --game freecell --player ${player}`);
  expect(played.moves.length).toBeGreaterThan(5);
  expect(await runJson('replay -', JSON.stringify(played))).toMatchObject([
    { game: 'freecell', legal: true, foundationCards: played.foundationCards },
  ]);
});

test.each([
  ['pick --level hard --game crescent --rules easy', 'is played with --rules hard, not easy'],
  ['solve 1 --game klondike --rules classic', 'draw-three or draw-one'],
])('"%s" is refused', (args, message) => expectRefusal(args, message));
