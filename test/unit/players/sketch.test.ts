import { expect, test } from 'vitest';
import { DECK } from '../../../src/cards/card.ts';
import { buildsOn } from '../../../src/games/canfield/moves.ts';
import { COLUMNS } from '../../../src/games/canfield/position.ts';
import { topOf } from '../../../src/games/position.ts';
import { codeOf, firstBit, secondBit } from '../../../src/players/fair/card-sets.ts';
import { settingOf, sketchOf } from '../../../src/players/fair/imagine.ts';
import { fillGap, optionsAt } from '../../../src/players/fair/options.ts';
import { heldBy } from '../../../src/players/fair/sketch.ts';
import { Tree } from '../../../src/players/fair/tree.ts';
import { forAll, positionsOf, randomRecords } from '../helpers.ts';

test('a sketch finds a place in the columns for the same cards as the plain rules', () => {
  forAll(randomRecords, (record) => {
    const at = positionsOf(record).at(-1);
    const setting = settingOf(at);
    const kinds = heldBy(sketchOf(at).freeKinds(setting), setting);
    const ends = COLUMNS.flatMap((pile) => topOf(at, pile) ?? []);
    const kindOf = (card) =>
      firstBit(codeOf(card, at.baseRank)) | secondBit(codeOf(card, at.baseRank));
    expect(DECK.filter((card) => kindOf(card) & kinds)).toEqual(
      DECK.filter((card) => ends.some((end) => buildsOn(at, card, end))),
    );
  });
});

test('while the reserve lasts, the moves of a sketch lead where the real options do', () => {
  const tree = new Tree();
  let compared = 0;
  forAll(
    randomRecords,
    (record) => {
      const at = positionsOf(record).at(-1);
      const setting = { ...settingOf(at), allowsTakeBack: false };
      const sketch = sketchOf(at);
      const here = { moves: [], position: at };
      if (sketch.reserveSize === 0 || fillGap(here) !== here) return;
      const crossed = DECK.map(({ id }) => id);
      const real = optionsAt(at, { crossed, shifted: [] }).map(({ position }) =>
        sketchOf(position),
      );
      const hasRing = [sketch, ...real].some((one) => one.unbuiltKinds(setting) === 0);
      if (hasRing) return;
      tree.reset([sketch], 100);
      tree.expand(sketch, setting);
      const sketched = Array.from({ length: tree.size - 1 }, (_, index) => tree.at(index + 1));
      const hashes = (sketches) => new Set(sketches.map((one) => one.hash()));
      expect(hashes(sketched)).toEqual(hashes(real));
      compared += real.length;
    },
    150,
  );
  expect(compared).toBeGreaterThan(50);
});
