import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseSettings } from '../../src/formats/settings.ts';
import { game as canfield } from '../../src/games/canfield/rules.ts';
import { DEFAULT_TABLE } from '../../src/games/default-game.ts';
import { deal } from '../../src/index.ts';
import { viewOf } from '../../src/rules/position.ts';
import { say } from '../../src/text/say.ts';
import { parseAddress } from '../../src/web/state/address.ts';
import { sceneOf } from '../../src/web/state/scene-of.ts';
import { placeCards, spreadCards } from '../../src/web/table/fans.ts';
import { overlapArea, rectOf, union } from '../../src/web/table/geometry.ts';
import { delaysOf, matchSprites } from '../../src/web/table/matching.ts';
import { forAll, position, positionsOf, randomRecords } from './helpers.ts';

const sizes = fc.record({
  width: fc.integer({ min: 320, max: 3840 }),
  height: fc.integer({ min: 280, max: 2160 }),
});
const cards = (count) => Array(count).fill({});
const around = (placements) => placements.map(({ pose }) => rectOf(pose)).reduce(union);
const areaOutside = (rect, size) =>
  rect.width * rect.height - overlapArea(rect, { x: 0, y: 0, ...size });

describe('on a table of any size', () => {
  test('full piles stay on it and clear of each other', () => {
    forAll(
      sizes,
      (size) => {
        const rects = DEFAULT_TABLE.layout(deal(1), size).map((slot) => {
          const count = slot.group ? 13 : 34;
          return around(placeCards(slot, cards(count), size.height));
        });
        for (const [index, rect] of rects.entries()) {
          expect(areaOutside(rect, size)).toBe(0);
          for (const other of rects.slice(0, index)) expect(overlapArea(rect, other)).toBe(0);
        }
      },
      500,
    );
  });

  test('a spread column stays on it, with every index showing', () => {
    forAll(
      fc.tuple(sizes, fc.integer({ min: 2, max: 40 })),
      ([size, count]) => {
        const slot = DEFAULT_TABLE.layout(deal(1), size).at(-1);
        const placements = spreadCards(slot, count, size);
        expect(areaOutside(around(placements), size)).toBe(0);
        for (const [index, { pose }] of placements.entries()) {
          const strip = { ...rectOf(pose), height: pose.width * 0.27 };
          const later = placements
            .slice(index + 1)
            .map((over) => overlapArea(strip, rectOf(over.pose)));
          expect(Math.max(0, ...later)).toBe(0);
        }
      },
      300,
    );
  });
});

test('each sprite follows one real card through a move and its undo', () => {
  const follow = (from, to, change) => {
    const sprites = new Map(
      Object.entries(viewOf(from)).map(([pile, shown]) => [
        pile,
        shown.map((card, index) => ({ card, truth: from.piles[pile].cards[index] })),
      ]),
    );
    for (const [pile, matched] of matchSprites(sprites, viewOf(to), delaysOf(change), () => ({}))) {
      expect(matched.map(({ truth }) => truth)).toEqual(to.piles[pile].cards);
    }
  };
  forAll(
    randomRecords,
    (record) => {
      const from = positionsOf(record).at(-1);
      for (const move of canfield.moves(from)) {
        const { position: to, steps } = canfield.play(from, move);
        follow(from, to, { kind: 'play', steps });
        follow(to, from, { kind: 'undo', steps });
      }
    },
    300,
  );
});

test.each([
  [{ waste: '2H', fH: 'AH', t1: '3S' }, '2H', 'fH t1 t2 t3 t4'],
  [{ waste: '7H', t3: '8S', t4: '9S' }, '7H', 't3 t1 t2'],
  [{ rules: 'any-suit', t1: '8S', t2: '8C 7H', t3: 'KS', t4: '8D' }, '7H', 't4 t1'],
])('with %j a tap on %s prefers %s', (piles, card, order) => {
  const moves = sceneOf(DEFAULT_TABLE, position(piles)).moves.filter((move) => move.card === card);
  expect(moves.map(({ to }) => to).join(' ')).toBe(order);
});

test.each([
  [{ pile: 'waste', card: '7H' }, {}, 'No place for the 7 of hearts yet'],
  [{ pile: 'waste', card: '7H' }, { t1: '' }, 'Only the reserve can fill a gap for now'],
  [{ pile: 'waste', card: '7H', to: 'fS' }, { fH: 'AH' }, 'The 2 of hearts goes up next'],
  [{ pile: 'waste', card: '7H', to: 'reserve' }, {}, 'No card can be put on the reserve'],
  [{ pile: 'fS' }, { baseRank: 12 }, 'Foundations start with a Queen in this deal'],
  [{ pile: 'stock' }, { waste: '' }, 'The stock and the waste are used up'],
])('%j with %j is explained', (gesture, piles, reason) => {
  const at = position({
    reserve: '2C',
    waste: '7H',
    t1: 'KS',
    t2: 'KC',
    t3: 'KH',
    t4: 'KD',
    ...piles,
  });
  expect(say(DEFAULT_TABLE.explain(at, gesture))).toBe(reason);
});

test.each([
  ['', {}],
  ['?utm_source=mail', {}],
  ['?deal=4', { deal: 4, rules: 'classic' }],
  ['?deal=4&rules=Any-Suit&game=canfield', { deal: 4, rules: 'any-suit' }],
  ['?rules=traditional', { rules: 'traditional' }],
  ['?Deal=4&RULES=classic#Moves=draw', { deal: 4, rules: 'classic', moves: 'draw' }],
  ['?deal=#1,234', { deal: 1234, rules: 'classic' }],
])('the address %j asks for %j', async (query, expected) => {
  expect(await parseAddress(new URL(query, 'http://localhost/'))).toEqual({
    table: DEFAULT_TABLE,
    ...expected,
  });
});

test('settings start off, and one bad field spoils no other', () => {
  const defaults = parseSettings(undefined);
  expect(defaults).toMatchObject({
    tap: 'best',
    fillGaps: false,
    sendUp: false,
    hints: 'winning',
    indicator: false,
    level: 'easy',
  });
  expect(parseSettings({ tap: 7, sendUp: true, later: 1 })).toEqual({
    ...defaults,
    sendUp: true,
    later: 1,
  });
});
