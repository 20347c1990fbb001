import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { importTable, MANIFEST } from '../../../src/games/manifest.ts';
import { viewOf } from '../../../src/rules/position.ts';
import { positionOf, startSession, takeTurn, undo } from '../../../src/session/session.ts';
import { cardName, say, sayAloud } from '../../../src/text/say.ts';
import { narrate, readTable } from '../../../src/web/features/commentary/narration.ts';
import { adaptLayout, reachOf } from '../../../src/web/table/adapt-layout.ts';
import { forAll } from '../helpers.ts';

const TABLES = await Promise.all(MANIFEST.map(({ id }) => importTable(id)));
const sizes = fc.record({
  width: fc.integer({ min: 320, max: 2560 }),
  height: fc.integer({ min: 280, max: 1440 }),
});
const namesIn = (text) => text.match(/\w+ of (?:clubs|diamonds|hearts|spades)/g) ?? [];
const faceUp = (session) =>
  Object.values(viewOf(positionOf(session)))
    .flat()
    .filter(Boolean)
    .map(cardName);

describe.each(TABLES.map((table) => [table.game.name, table]))('%s', (_, table) => {
  const start = (deal) => startSession(table, deal, table.game.ruleSets[0].id);

  test('left-handed, the piles fill the mirror image of their places, and the columns keep their order', () => {
    forAll(sizes, (size) => {
      const layout = table.layout(start(1).opening, size);
      const slots = adaptLayout(layout, size.width, { leftHanded: true });
      expect(slots.map(({ pile }) => pile).sort()).toEqual(layout.map(({ pile }) => pile).sort());
      const unfilled = layout.filter((slot) => {
        const x = size.width - slot.x - reachOf(slot);
        return !slots.some((other) => Math.hypot(other.x - x, other.y - slot.y) < 2);
      });
      expect(unfilled).toEqual([]);
      const [first, second] = ['t1', 't2'].map((id) => slots.find(({ pile }) => pile === id));
      expect(first.x).toBeLessThan(second.x);
    });
  });

  test('each move and its undo are told briefly, in words, naming no hidden card', () => {
    const games = fc.tuple(
      fc.integer({ min: 1, max: 9999 }),
      fc.array(fc.noBias(fc.nat(99)), { minLength: 30, maxLength: 30 }),
    );
    forAll(
      games,
      ([deal, choices]) => {
        let before = start(deal);
        for (const choice of choices) {
          const moves = table.game.moves(positionOf(before));
          if (moves.length === 0) return;
          const after = takeTurn(before, [moves[choice % moves.length]]);
          const seen = [...faceUp(before), ...faceUp(after)];
          for (const text of [
            narrate(before, after, { kind: 'play' }),
            narrate(after, undo(after), { kind: 'undo' }),
          ].map((message) => sayAloud(message))) {
            expect(text).toMatch(/^[\w ,.:]{5,180}$/);
            expect(seen).toEqual(
              expect.arrayContaining(namesIn(text).filter((name) => !/^[Ff]oundation/.test(name))),
            );
          }
          before = after;
        }
      },
      4,
    );
  });

  test('reading the table names every pile, and every card that can move', () => {
    const session = start(4);
    const text = sayAloud(readTable(session));
    const slots = table.layout(session.opening, { width: 800, height: 600 });
    for (const { pile } of slots) expect(text).toContain(`${say(table.nameOf(pile, 'title'))}:`);
    const cards = Object.values(session.opening.piles).flatMap((pile) => pile.cards);
    for (const move of table.game.moves(session.opening).filter(({ card }) => card)) {
      expect(text).toContain(cardName(cards.find(({ id }) => id === move.card)));
    }
  });
});
