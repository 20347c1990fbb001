import { expect, test } from 'vitest';
import { importTable } from '../../../src/games/manifest.ts';
import { CARD_ASPECT } from '../../../src/layout/table-layout.ts';
import { startSession } from '../../../src/session/session.ts';

const table = await importTable('canfield');
const { opening } = startSession(table, 1, 'classic');

function boxesAt(width, height) {
  const boxOf = ({ x, y, cardWidth }) => ({
    left: x,
    right: x + cardWidth,
    top: y,
    bottom: y + cardWidth * CARD_ASPECT,
  });
  const slots = table.layout(opening, { width, height });
  return Object.fromEntries(slots.map((slot) => [slot.pile, boxOf(slot)]));
}

function expectRow(...boxes) {
  for (const [at, box] of boxes.slice(1).entries()) {
    expect(box.top).toBe(boxes[at].top);
    expect(box.left).toBeGreaterThan(boxes[at].right);
  }
}

test.each([
  [320, 440],
  [560, 330],
  [760, 360],
  [768, 700],
  [1280, 690],
  [3840, 2000],
])('at %i×%i the reserve and the columns lie below the other piles', (width, height) => {
  const { stock, waste, fC, fD, fH, fS, reserve, t1, t2, t3, t4 } = boxesAt(width, height);
  expectRow(stock, waste, fC, fD, fH, fS);
  expectRow(reserve, t1, t2, t3, t4);
  expect(reserve.top).toBeGreaterThan(stock.bottom);
});

test.each([
  [360, 520],
  [412, 790],
  [768, 900],
])('at %i×%i the stock, the waste and the reserve have a lane', (width, height) => {
  const { stock, waste, fC, fD, fH, fS, reserve, t1, t2, t3, t4 } = boxesAt(width, height);
  expectRow(stock, fC, fD, fH, fS);
  expectRow(waste, t1, t2, t3, t4);
  expect([waste.left, reserve.left]).toEqual([stock.left, stock.left]);
  expect(waste.top).toBeGreaterThan(stock.bottom);
  expect(reserve.top).toBeGreaterThan(waste.bottom);
});
