import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dealtFrom } from '../../../src/layout/slots.ts';
import { viewOf } from '../../../src/rules/position.ts';
import { say } from '../../../src/text/say.ts';
import { placeCards } from '../../../src/web/table/fans.ts';
import {
  centreOf,
  poseContains,
  rectOf,
  rotate,
  slotPose,
} from '../../../src/web/table/geometry.ts';
import { keyOfPile } from '../../../src/web/table/keys.ts';
import { forAll } from '../helpers.ts';
import { along, randomPlay, TABLES, winsOf } from './samples.ts';

/** The table on a phone either way up, on a tablet, a laptop and a 4K monitor. */
const SCREENS = [
  [360, 533, 40],
  [492, 360, 44],
  [696, 390, 60],
  [768, 917, 70],
  [1280, 742, 85],
  [3840, 2030, 240],
];
const SHORTCUTS = [...'zyhnptlm?'];

const sizes = fc
  .oneof(
    fc.constantFrom(...SCREENS),
    fc.noBias(fc.tuple(fc.integer({ min: 320, max: 2000 }), fc.integer({ min: 300, max: 1400 }))),
  )
  .map(([width, height]) => ({ width, height }));

/** Points round a card's edge, a pixel inside it. */
function outline(pose) {
  const rect = rectOf(pose);
  const centre = centreOf(rect);
  return [-1, 0, 1].flatMap((across) =>
    [-1, 0, 1].map((down) => {
      const offset = { x: across * (rect.width / 2 - 1), y: down * (rect.height / 2 - 1) };
      const { x, y } = rotate(offset, pose.angle);
      return { x: centre.x + x, y: centre.y + y };
    }),
  );
}

describe.each(TABLES)('the layout of $game.name', (table) => {
  const { game } = table;
  const [opening] = along(game, winsOf(game)[0]);

  test('keeps every pile on the table and clear of the others', () => {
    forAll(
      fc.tuple(randomPlay(game, 20), sizes),
      ([positions, size]) => {
        const view = viewOf(positions.at(-1));
        const piles = table.layout(positions.at(-1), size).map((slot) => {
          const placed = placeCards(slot, view[slot.pile] ?? [], size.height).map(
            ({ pose }) => pose,
          );
          const ends = [slotPose(slot), ...placed.slice(0, 1), ...placed.slice(-1)];
          return { pile: slot.pile, ends, points: ends.flatMap(outline) };
        });
        const isOff = ({ x, y }) => !(x >= 0 && y >= 0 && x <= size.width && y <= size.height);
        const faults = piles.flatMap(({ pile, points }) => [
          ...(points.some(isOff) ? [`${pile} is off the table`] : []),
          ...piles
            .filter((other) => other.pile !== pile)
            .filter(({ ends }) => ends.some((end) => points.some((at) => poseContains(end, at))))
            .map((other) => `${pile} is on ${other.pile}`),
        ]);
        expect(faults.map((fault) => `${fault} at ${size.width}×${size.height}`)).toEqual([]);
      },
      40,
    );
  });

  test.each(SCREENS)('at %i×%i has columns at least %i wide', (width, height, least) => {
    const slots = table.layout(opening, { width, height });
    expect(slots.find(({ pile }) => pile === 't1').cardWidth).toBeGreaterThanOrEqual(least);
  });

  test.each(SCREENS)('at %i×%i gives each pile a slot, a name and a free key', (width, height) => {
    const slots = table.layout(opening, { width, height });
    const held = slots.filter(({ button }) => !button).map(({ pile }) => pile);
    expect(held.sort()).toEqual(Object.keys(opening.piles).sort());
    expect(new Set(slots.map(({ pile }) => say(table.nameOf(pile, 'title')))).size).toBe(
      slots.length,
    );
    expect(slots.filter(({ pile }) => SHORTCUTS.includes(keyOfPile(pile)))).toEqual([]);
    expect(slots.map(({ pile }) => pile)).toContain(dealtFrom(slots));
  });
});
