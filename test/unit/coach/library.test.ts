// The library's `hint`, which remembers nothing from one call to the next.
import { expect, test } from 'vitest';
import { GAMES } from '../../../src/games/registry.ts';
import { gradedDeals, hint, replay } from '../../../src/index.ts';
import { keyOf } from '../../../src/rules/position.ts';
import { IS_LONG } from '../long.ts';
import { ALL_WINS, WINS } from '../wins.ts';
import { gameOf, playedOf, unseenIn } from './plain.ts';
import { isGained } from './true-reason.ts';

const NO_LIMIT = { timeLimitMs: Infinity };

/** Returns the hints that it followed, a move of each. */
async function expectHintsWin(record) {
  const moves = [...record.moves];
  const met = new Set();
  const hints = [];
  for (;;) {
    const { position, won } = replay({ ...record, moves });
    if (won) return hints;
    const name = JSON.stringify({ ...record, moves });
    // A look through the stock may come back to a position, but knowing more.
    const state = `${keyOf(position)} ${unseenIn(playedOf({ ...record, moves }).history).size}`;
    expect(met.has(state), `a repeat: ${name}`).toBe(false);
    met.add(state);
    const answer = await hint({ ...record, moves }, NO_LIMIT);
    const { move, plan, aim, verdict } = answer;
    expect([verdict, plan[0]], name).toEqual(['winnable', move]);
    expect(replay({ ...record, moves: [...moves, ...plan] }).legal, name).toBe(true);
    if (aim)
      expect(isGained(position, plan.map(gameOf(position).parseMove), aim), `${aim}: ${name}`).toBe(
        true,
      );
    hints.push(answer);
    moves.push(move);
  }
}

test.each(GAMES.filter(({ id }) => IS_LONG || id === 'canfield'))(
  'hints asked for one at a time win a graded deal of $id, each with its plan',
  { timeout: 900_000 },
  async ({ id }) => {
    const [graded] = await gradedDeals('easy', { game: id, seed: 1 });
    const hints = await expectHintsWin({ ...graded, moves: [] });
    expect(hints.some(({ plan, aim }) => aim && plan.length > 1)).toBe(true);
  },
);

test.each(GAMES)('and finish a game of $id that another player has nearly won', async ({ id }) => {
  const win = ALL_WINS.find(({ game = 'canfield' }) => game === id);
  expect(await expectHintsWin({ ...win, moves: win.moves.slice(0, -12) })).not.toEqual([]);
});

test('a hint with no move has no plan', async () => {
  for (const record of [WINS[0], { deal: 374, rules: 'traditional' }])
    expect(await hint(record, NO_LIMIT)).toMatchObject({ move: null, plan: [] });
});
