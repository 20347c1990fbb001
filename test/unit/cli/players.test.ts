import { describe, expect, test } from 'vitest';
import { GRADED } from '../graded.ts';
import { WINS } from '../wins.ts';
import { expectRefusal, run, runJson, toLines } from './command.ts';

describe('pick', () => {
  test("lists a seed's deals as records", async () => {
    expect(await runJson('pick --level Hard --count 3 --seed 0 --rules any-suit')).toEqual(
      GRADED['any-suit'].pick('hard', 0, 3).map((deal) => ({
        deal,
        game: 'canfield',
        rules: 'any-suit',
        level: 'hard',
      })),
    );
  });

  test('gives people one number, and other deals each time without a seed', async () => {
    expect((await run('pick --level easy --seed 3')).stdout).toBe(
      `${GRADED.classic.pick('easy', 3, 1)}\n`,
    );
    const some = async () => (await run('pick --level easy --count 5')).stdout;
    expect(await some()).not.toBe(await some());
  });

  test.each([
    ['pick', '--level'],
    ['pick --level brutal', 'use easy, normal or hard'],
    ['pick --level easy --count 0', '--count takes a whole number'],
    ['pick --level easy --seed 4294967296', '--seed takes a whole number'],
  ])('refuses "%s"', (args, message) => expectRefusal(args, message));
});

describe('autoplay', () => {
  test("goes on from a record's moves, and its output replays", async () => {
    const records = [
      { ...WINS[0], moves: WINS[0].moves.slice(0, -6) },
      WINS[0],
      { deal: 1, rules: 'traditional', moves: ['draw'] },
    ];
    const played = await runJson('autoplay - --player fair', toLines(records));
    expect(played.map(({ moves }, at) => moves.slice(0, records[at].moves.length))).toEqual(
      records.map(({ moves }) => moves),
    );
    expect(played.slice(0, 2)).toMatchObject([{ won: true }, { won: true, moves: WINS[0].moves }]);
    expect(await runJson('replay -', toLines(played))).toEqual(
      played.map((one) => ({ ...one, legal: true })),
    );
  });

  test("the seed decides hasty's style", async () => {
    const played = (seed) => runJson(`autoplay --deals 1-5 --player hasty ${seed}`.trim());
    const usual = await played('');
    expect(await played('--seed 1')).toEqual(usual);
    expect(await played('--seed 2')).not.toEqual(usual);
  });

  test('tells people how the game ended', async () => {
    expect((await run('autoplay 1 --player hasty')).stdout).toMatch(
      /^Deal 1, classic rules: gave up after \d+ moves, with \d+ cards? on the foundations\n\S/,
    );
  });

  test.each([
    ['autoplay 1', '--player', ''],
    ['autoplay 1 --player psychic', 'not a known player', ''],
    ['autoplay - --player fair', 'is not legal', '{"deal": 1, "moves": ["9H-f"]}'],
  ])('refuses "%s"', (args, message, input) => expectRefusal(args, message, input));
});
