import { describe, expect, test } from 'vitest';
import { GAMES } from '../../../src/games/registry.ts';
import {
  deal,
  hint,
  isDeadEnd,
  legalMoves,
  parseRecord,
  replay,
  review,
  solve,
  view,
} from '../../../src/index.ts';
import { determinize } from '../../../src/players/sight.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { say } from '../../../src/text/say.ts';
import { coachOf } from '../coaches.ts';
import { allCards, winsOf } from '../games/samples.ts';
import { fieldsOf } from './samples.ts';

const UNSEEN = fieldsOf('klondike-unseen-cards.json');
/** Its last move turns up an unknown card in column 7. */
const TO_THE_FIRST = {
  ...UNSEEN,
  tableau: UNSEEN.tableau.with(6, [...Array(6).fill('??'), 'AH']),
  moves: ['AH-f'],
};

test('there is no verdict, but a legal hint', async () => {
  expect(solve(replay(UNSEEN).position).verdict).toBe('unknown');
  const { move, verdict, reason } = await hint(UNSEEN);
  expect(verdict).toBe('unknown');
  expect(reason).toContain('no verdict');
  expect(replay({ ...UNSEEN, moves: [move] }).legal).toBe(true);
  const { hasUnknown, chances, summary } = await review({ ...UNSEEN, moves: [move] });
  expect(hasUnknown).toBe(true);
  expect(chances.map((chance) => chance > 0 && chance < 1)).toEqual([true, true]);
  expect(summary).toMatch(/^A careful player’s chance is now \d+%\.$/);
});

test('a card that has turned up must be named before anything rests on it', async () => {
  const { position, legal } = replay({ ...TO_THE_FIRST, moves: ['AH-f', 'draw'] });
  expect(legal).toBe(true);
  const standIn = position.piles.t7.cards.at(-1).id;
  expect(
    legalMoves(position).filter((move) => move.includes(standIn) || move.endsWith('t7')),
  ).toEqual([]);
  expect(await hint(TO_THE_FIRST)).toMatchObject({
    move: null,
    reason: expect.stringContaining('t7'),
  });
  for (const move of ['6S-t7', '2C-f'])
    expect(() => parseRecord({ ...TO_THE_FIRST, moves: ['AH-f', move] })).toThrow(
      `move 2: ${move} depends on`,
    );
});

test('one unknown card is worked out', () => {
  const known = fieldsOf('midgame-canfield.json');
  const record = { ...known, reserve: known.reserve.with(0, '??') };
  expect(solve(replay(record).position).verdict).toBe('winnable');
});

test('a view hides what has not been seen, and keeps a stock that has been gone through', () => {
  const { position } = view(deal(1));
  expect(position.reserve).toEqual([...Array(12).fill('??'), '2C']);
  expect(new Set(position.stock)).toEqual(new Set(['??']));
  const moves = [...Array(12).fill('draw'), 'redeal'];
  expect(view({ deal: 1, moves }).position.stock).toEqual(
    deal(1).piles.stock.cards.map(({ id }) => id),
  );
});

test('a dead end is claimed only if no unknown card could open it', async () => {
  const position = {
    base: 'A',
    foundations: [['AC']],
    tableau: [['5C'], ['5D'], ['5H'], ['5S']],
    reserve: [...Array(12).fill('??'), '9C'],
  };
  const idle = ['3', '6', '7', '8', 'T', 'J', 'Q', 'K'].flatMap((rank) =>
    [...'CDHS'].map((suit) => rank + suit),
  );
  expect(await isDeadEnd({ position: { ...position, stock: [...idle, '9D', '9H'] } })).toBe(true);
  expect(await isDeadEnd({ position: { ...position, stock: [...idle, '9D', '??'] } })).toBe(false);
});

describe.each(GAMES.filter(({ id }) => id !== 'freecell'))('$name', (game) => {
  const [win = { deal: 1, moves: [] }] = winsOf(game);

  test.each([0, 9, 30])(
    'after %i moves, the hint is the same whichever cards stand in',
    (length) => {
      const seen = view({ ...win, game: game.id, moves: win.moves.slice(0, length) });
      const { position } = replay(seen);
      const unknown = allCards(position)
        .filter(({ isUnknown }) => isUnknown)
        .map(({ id }) => id);
      expect(unknown.length).toBeGreaterThan(1);
      const other = structuredClone(determinize(position, unknown.toReversed()));
      for (const card of allCards(other)) if (unknown.includes(card.id)) card.isUnknown = true;

      const [one, two] = [position, other].map((at) => {
        const { kind, move, reason, chance, aim, passedOver } = runToEnd(
          coachOf(game.id).hint([at]),
        );
        return { kind, move, reason: reason && say(reason), chance, goal: aim?.goal, passedOver };
      });
      expect(two).toEqual(one);
      expect(['fair', 'stuck']).toContain(one.kind);
      expect(one.chance).toBeGreaterThan(0);
      expect(one.chance).toBeLessThan(1);
    },
  );
});

test('Canfield is coached with any mixture of known and unknown cards', async () => {
  const known = fieldsOf('midgame-canfield.json');
  for (const rules of ['traditional', 'classic', 'rainbow']) {
    for (const every of [2, 3, 5]) {
      const hide = (cards) => cards.map((card, at) => (at % every === 1 ? '??' : card));
      const record = { ...known, rules, stock: hide(known.stock), reserve: hide(known.reserve) };
      const { move, chance } = await hint(record);
      expect(chance).toBeGreaterThanOrEqual(0);
      expect(chance).toBeLessThanOrEqual(1);
      expect(replay({ ...record, moves: [move] }).legal).toBe(true);
    }
  }
});
