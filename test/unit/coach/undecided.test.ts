// A search that runs out proves nothing, and nothing that the coach says may rest on one.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findTurningPoint } from '../../../src/coach/turning-point.ts';
import { hastyPlayer } from '../../../src/games/canfield/players/hasty.ts';
import { game } from '../../../src/games/canfield/rules.ts';
import { deal, hint, legalMoves, play, review, solve, view } from '../../../src/index.ts';
import { playOut } from '../../../src/players/player.ts';
import { Random } from '../../../src/players/random.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { randomRules } from '../house-rules/switches.ts';
import { IS_LONG } from '../long.ts';

const sample = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/coach/${name}.json`, import.meta.url), 'utf8'));

function positionsOf({ deal: number, game, rules, moves }) {
  const positions = [deal(number, { game, rules })];
  for (const move of moves) positions.push(play(positions.at(-1), move));
  return positions;
}

const verdictOf = (position) => solve(position, { maxPositions: 500_000 }).verdict;

/** Returns how many claims of a loss it has checked. */
async function expectNoFalseLoss(record, isWon = false) {
  const positions = positionsOf(record);
  const { chances = [], notes } = await review(record);
  const claims = [
    ...chances.flatMap((chance, at) => (chance === 0 ? at : [])),
    ...notes.flatMap(({ at, reason }) =>
      /No win is left after|is no win\./.test(reason) ? at + 1 : [],
    ),
  ];
  const name = JSON.stringify(record);
  // What follows a lost position is lost too.
  const first = Math.min(...claims);
  if (claims.length > 0)
    expect(isWon ? 'winnable' : verdictOf(positions[first]), `${first} ${name}`).not.toBe(
      'winnable',
    );
  for (const { at, kind, better } of notes)
    if (kind === 'mistake' || kind === 'ordinary-win-lost')
      expect(better[0] ?? record.moves[at], name).not.toBe(record.moves[at]);
  return claims.length;
}

describe('no review claims a loss where the solver wins', () => {
  const seeds = Array.from({ length: 30 }, (_, at) => at + 1);

  test.runIf(IS_LONG)(
    'along its wins, under random house rules',
    { timeout: 900_000 },
    async () => {
      let wins = 0;
      for (const seed of seeds) {
        const rules = randomRules(seed);
        for (let number = 10 * seed; number < 10 * seed + 10; number++) {
          const { moves } = solve(deal(number, { rules }), { maxPositions: 100_000 });
          if (!moves) continue;
          await expectNoFalseLoss({ deal: number, rules, moves }, true);
          wins++;
          break;
        }
      }
      expect(wins).toBeGreaterThan(seeds.length / 3);
    },
  );

  test.runIf(IS_LONG)(
    'along careless games, under random house rules',
    { timeout: 900_000 },
    async () => {
      let claims = 0;
      for (const seed of seeds) {
        const rules = randomRules(1000 + seed);
        const { moves } = playOut(game, [deal(seed, { rules })], hastyPlayer(seed));
        claims += await expectNoFalseLoss({ deal: seed, rules, moves: moves.map(game.makeMove) });
      }
      expect(claims).toBeGreaterThan(0);
    },
  );

  test('while cards are unseen and the chance only falls', async () => {
    expect(await expectNoFalseLoss(sample('no-win-cards-unseen'))).toBe(0);
  });

  test.runIf(IS_LONG)('nor bad luck, where a win is only hard to find', async () => {
    const { chances, notes } = await review(sample('no-win-all-seen'), { player: 'fair' });
    expect(chances.slice(15)).toEqual(Array(25).fill(1));
    expect(notes.filter(({ at, kind }) => at >= 14 && kind !== 'way-on')).toEqual([]);
  });
});

const hastyGame = (number) => ({
  deal: number,
  moves: playOut(game, [deal(number)], hastyPlayer(number)).moves.map(game.makeMove),
});

test.each([sample('zero-chance'), hastyGame(103), hastyGame(241)])(
  'in deal $deal, hints that do not peek find the long way to the reserve’s card, one at a time',
  async (record) => {
    const moves = [...record.moves];
    const reserveAfter = () => positionsOf({ ...record, moves }).at(-1).piles.reserve.cards.length;
    for (const size = reserveAfter(); reserveAfter() === size; ) {
      const { move } = await hint({ ...record, moves }, { peek: false, timeLimitMs: Infinity });
      expect(move).not.toBeNull();
      expect(moves.push(move) - record.moves.length).toBeLessThan(60);
    }
  },
);

test('a long way to the reserve’s card is a chance, and a good one for an expert', async () => {
  const seen = view(sample('zero-chance'));
  expect((await hint(seen)).chance).toBeGreaterThan(0);
  expect((await review(seen, { player: 'fair' })).chances[0]).toBeGreaterThan(0.5);
});

test.each([
  ['WWWLL', 2, 3],
  ['WW??LL', 1, 4],
  ['W???W?L', 4, 6],
  ['???', undefined, undefined],
  ['??L', undefined, 2],
  ['WW??', 1, undefined],
  ['LL', undefined, 0],
])('the turning point of %s holds only what is proved', (verdicts, lastWinnable, firstLost) => {
  // biome-ignore lint/correctness/useYield: a verdict that takes no time.
  function* verdictOf(letter) {
    return { W: 'winnable', L: 'unwinnable', '?': 'unknown' }[letter];
  }
  expect(runToEnd(findTurningPoint([...verdicts], verdictOf))).toEqual({ lastWinnable, firstLost });
});

describe('with too little time', () => {
  test('a hint is a guess, and claims nothing', async () => {
    const { move, verdict, reason } = await hint(
      { game: 'forty-thieves', deal: 3 },
      { timeLimitMs: 0 },
    );
    expect(legalMoves(deal(3, { game: 'forty-thieves' }))).toContain(move);
    expect([verdict, reason]).toEqual(['unknown', expect.stringContaining('could not tell')]);
  });

  test('a loss that is quickly proved is still told', async () => {
    expect(await hint(sample('slow-hint'))).toMatchObject({ move: null, verdict: 'unwinnable' });
  });

  test.each(['canfield', 'forty-thieves'])(
    'a review of %s lists what it has not judged',
    async (id) => {
      const random = new Random(1);
      const moves = [];
      for (let at = deal(3, { game: id }); moves.length < 20; at = play(at, moves.at(-1)))
        moves.push(random.pick(legalMoves(at)));
      const found = await review({ game: id, deal: 3, moves }, { timeLimitMs: 0 });
      expect(found).toMatchObject({ notes: [], timedOut: true, unjudged: [...moves.keys()] });
    },
  );

  test('the limit must be a number', async () => {
    await expect(hint({ deal: 1 }, { timeLimitMs: 'soon' })).rejects.toThrow('timeLimitMs');
    await expect(review({ deal: 1 }, { timeLimitMs: -1 })).rejects.toThrow('timeLimitMs');
  });
});
