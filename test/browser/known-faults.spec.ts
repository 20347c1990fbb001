// Faults that other solitaire programs have had, and that no other test here would catch.

import { game as canfield } from '../../src/games/canfield/rules.ts';
import { locate } from '../../src/rules/position.ts';
import { positionsOf } from '../unit/helpers.ts';
import { WINS } from '../unit/wins.ts';
import { mouse, playByDrag, playByPileKeys, playByTwoTaps } from './devices.ts';
import { expect, PHONE, test } from './fixtures.ts';

const pileKind = (pile) => ({ t: 'column', f: 'foundation' })[pile[0]] ?? pile;

/** What tells moves apart for the table: "part of a column to column", "reserve to empty column". */
function kindOf(position, move) {
  if (move.kind === 'pile') return move.action;
  const { pile, index } = locate(position, move.card);
  const isRun = index < position.piles[pile].cards.length - 1;
  const part = isRun ? (index === 0 ? 'all of a ' : 'part of a ') : '';
  const empty = position.piles[move.to].cards.length === 0 ? 'empty ' : '';
  return `${part}${pileKind(pile)} to ${empty}${pileKind(move.to)}`;
}

const POSITIONS = WINS.filter(({ rules }) => rules === 'classic').flatMap((record) =>
  positionsOf(record).map((position, played) => ({
    record: { ...record, moves: record.moves.slice(0, played) },
    stock: position.piles.stock.cards.length,
    moves: canfield.moves(position).map((move) => canfield.makeMove(move)),
    kinds: canfield.moves(position).map((move) => kindOf(position, move)),
  })),
);

/** A few positions that between them offer every kind of move that two whole games do. */
function fewPositions() {
  const wanted = new Set(POSITIONS.flatMap(({ kinds }) => kinds));
  const gain = ({ kinds }) => new Set(kinds.filter((kind) => wanted.has(kind))).size;
  const chosen = [];
  while (wanted.size > 0) {
    const [best] = POSITIONS.toSorted(
      (a, b) => gain(b) - gain(a) || a.moves.length - b.moves.length,
    );
    chosen.push(best);
    for (const kind of best.kinds) wanted.delete(kind);
  }
  return chosen;
}

test('every legal move can be made by drag, by tap and by keyboard', async ({ game, page }) => {
  const positions = fewPositions();
  expect(positions.flatMap(({ kinds }) => kinds)).toEqual(
    expect.arrayContaining([
      'redeal',
      'foundation to column',
      'part of a column to column',
      'reserve to empty column',
    ]),
  );
  const ways = [
    (move) => playByDrag(game, mouse(game), move),
    (move) => playByTwoTaps(game, mouse(game), move),
    (move) => playByPileKeys(game, move),
  ];
  for (const { record, moves } of positions) {
    await game.open(record, { settings: { tap: 'choose' } });
    for (const move of moves) {
      for (const play of ways) {
        await play(move);
        await page.keyboard.press('z');
        game.record.moves.pop();
      }
    }
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a last packet of one or two cards shows, on top of the waste', async ({ game, page }) => {
    for (const size of [1, 2]) {
      await game.open(POSITIONS.find(({ stock }) => stock === size).record);
      const packet = game.position().piles.stock.cards.map(({ id }) => id);
      await page.keyboard.press('d');
      await game.expectMoves('draw');
      for (const card of packet) {
        const point = await game.pointOn(card);
        const onTop = await page.evaluate(
          ({ x, y }) => document.elementFromPoint(x, y).dataset.card,
          point,
        );
        expect(onTop).toBe(card);
      }
    }
  });
});

test('in four colours every suit differs, and the red ones stay warm and the black ones cool', async ({
  game,
}) => {
  await game.open(
    { deal: 1, moves: ['draw', 'draw', 'draw'] },
    { settings: { fourColours: true } },
  );
  const inks = await Promise.all(
    ['9H', 'JD', '2C', '6S'].map(async (id) => {
      const fill = await game
        .card(id)
        .locator('svg')
        .first()
        .evaluate((svg) => getComputedStyle(svg).fill);
      return fill
        .match(/^rgb\((\d+), (\d+), (\d+)\)$/)
        .slice(1)
        .map(Number);
    }),
  );
  expect(inks.map(([red, green, blue]) => red > Math.max(green, blue))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  for (const [index, ink] of inks.entries()) {
    for (const other of inks.slice(0, index)) {
      expect(Math.hypot(...ink.map((part, at) => part - other[at]))).toBeGreaterThan(50);
    }
  }
});
