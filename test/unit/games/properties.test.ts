// What must hold in every game.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeCard } from '../../../src/cards/card.ts';
import { parseDeal } from '../../../src/formats/deal.ts';
import { importTable, MANIFEST } from '../../../src/games/manifest.ts';
import { IllegalMoveError, positionsAlong } from '../../../src/rules/game.ts';
import { keyOf, locate } from '../../../src/rules/position.ts';
import { positionOf, redo, startSession, takeTurn, undo } from '../../../src/session/session.ts';
import { say } from '../../../src/text/say.ts';
import { forAll } from '../helpers.ts';
import { allCards, along, randomPlay, TABLES, winsOf } from './samples.ts';

const PRESSES = [
  ['stock', 'draw'],
  ['stock', 'redeal'],
  ['shuffle', 'shuffle'],
  ['waste', 'draw'],
].map(([pile, action]) => ({ kind: 'pile', pile, action }));
const SENDING_UP = { fillGaps: true, sendUp: true };

const nameOf = (move) => Object.values(move).join(' ');

test('the page and the command have the same games', async () => {
  expect(MANIFEST.map(({ id, name, ruleSets }) => ({ id, name, ruleSets }))).toEqual(
    TABLES.map(({ game: { id, name, ruleSets } }) => ({ id, name, ruleSets })),
  );
  expect((await importTable(' Canfield')).game.id).toBe('canfield');
  await expect(importTable('spider')).rejects.toThrow(
    '"spider" is not a known game (use canfield,',
  );
});

describe.each(TABLES)('$game.name', (table) => {
  const { game } = table;
  const { cards: total } = MANIFEST.find(({ id }) => id === game.id);
  const plays = randomPlay(game);

  test('every card is there once', () => {
    forAll(
      plays,
      (positions) => {
        const cards = allCards(positions.at(-1));
        expect(cards).toHaveLength(total);
        expect(new Set(cards.map(({ id }) => id)).size).toBe(total);
        const faces = cards.map(makeCard).sort();
        const deck = [...new Set(faces)];
        expect(faces).toEqual((total === 52 ? deck : [...deck, ...deck]).sort());
      },
      30,
    );
  });

  test('a move is accepted exactly when it is listed', () => {
    forAll(
      plays,
      (positions) => {
        const at = positions.at(-1);
        const targets = [...Object.keys(at.piles), 'shuffle', 't99'];
        const tried = allCards(at)
          .flatMap(({ id }) => targets.map((to) => ({ kind: 'card', card: id, to })))
          .concat(PRESSES);
        const accepted = tried.filter((move) => game.refusal(at, move) === undefined);
        expect(game.moves(at).map(nameOf).sort()).toEqual(accepted.map(nameOf).sort());
        const refused = tried.find((move) => !accepted.includes(move));
        expect(() => game.play(at, refused)).toThrow(IllegalMoveError);
      },
      40,
    );
  });

  test('moves and layouts read back as they were written', () => {
    forAll(
      plays,
      (positions) => {
        const moves = positions.slice(-5).flatMap((at) => game.moves(at));
        const written = moves.map(game.makeMove);
        expect(written.map((text) => game.parseMove(text.toLowerCase()))).toEqual(moves);
        expect(written.join('')).toMatch(/^[\w-]*$/);
      },
      15,
    );
    expect(parseDeal(game, JSON.parse(JSON.stringify(game.deal(9))))).toEqual(game.deal(9));
  });

  test('undo restores exactly, assists included, and redo repeats', () => {
    const choices = fc.array(fc.noBias(fc.nat(1000)), { minLength: 25, maxLength: 25 });
    forAll(
      fc.tuple(fc.integer({ min: 1, max: 1e6 }), fc.constantFrom(...game.ruleSets), choices),
      ([deal, { id }, picks]) => {
        let session = startSession(table, deal, id);
        const snapshots = [];
        for (const pick of picks) {
          const moves = game.moves(positionOf(session));
          if (moves.length === 0) break;
          snapshots.push(JSON.stringify(positionOf(session)));
          session = takeTurn(session, [moves[pick % moves.length]], SENDING_UP);
        }
        expect(positionOf(redo(undo(session)))).toBe(positionOf(session));
        for (const snapshot of snapshots.reverse()) {
          session = undo(session);
          expect(JSON.stringify(positionOf(session))).toBe(snapshot);
        }
      },
      10,
    );
  });

  test('two positions have one key only if they are the same', () => {
    forAll(
      plays,
      (positions) => {
        const distinct = new Set(positions.map((at) => JSON.stringify(at)));
        expect(new Set(positions.map(keyOf)).size).toBe(distinct.size);
      },
      10,
    );
  });

  test('a card with a move can be lifted, and whatever else is tried gets a reason', () => {
    forAll(
      plays,
      (positions) => {
        const at = positions.at(-1);
        const moves = game.moves(at);
        const piles = table.layout(at, { width: 800, height: 600 }).map(({ pile }) => pile);
        const shown = allCards(at).flatMap(({ id }) => locate(at, id) ?? []);
        const words = [
          ...moves.map((move) => table.describe(move)),
          ...piles.map((pile) => table.explain(at, { pile })),
          ...shown.flatMap(({ pile, card }) =>
            [undefined, ...piles].map((to) => table.explain(at, { pile, card: card.id, to })),
          ),
        ].map((message) => say(message));
        const isOdd = (text) => !/^[A-Z\d].{3,70}$/.test(text) || /undefined|NaN|\b0\b/.test(text);
        expect(words.filter(isOdd)).toEqual([]);
        expect(moves.filter(({ card }) => card && !table.canLift(at, card))).toEqual([]);
      },
      10,
    );
  });

  test('a finishing line finishes', () => {
    let offers = 0;
    forAll(
      randomPlay(game, 3),
      (positions) => {
        const line = table.finishingLine(positions.at(-1));
        if (!line) return;
        offers++;
        expect(game.isWon(positionsAlong(game, positions.at(-1), line).at(-1))).toBe(true);
      },
      300,
      300,
    );
    expect(offers).toBeGreaterThan(0);
  });

  test.each(winsOf(game))('deal $deal under $rules is won, with no dead end on the way', (win) => {
    const positions = along(game, win);
    const end = positions.at(-1);
    expect([game.isWon(end), game.foundationCards(end)]).toEqual([true, total]);
    expect(positions.filter(table.isDeadEnd)).toEqual([]);
    expect(table.finishingLine(positions.at(-2))).toHaveLength(1);
    expect([positions[0], end].map(table.finishingLine)).toEqual([undefined, undefined]);
  });
});
