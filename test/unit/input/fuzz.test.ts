import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LAST_DEAL, parseDealNumber } from '../../../src/cards/shuffle.ts';
import { GAMES } from '../../../src/games/registry.ts';
import { parseRecords, replay } from '../../../src/index.ts';
import { forAll } from '../helpers.ts';
import { attempt, damaged, oddValue } from './damage.ts';

const SYMBOLS = { C: '♣', D: '♦', H: '♥', S: '♠' };
const CARD = /(?<=")([A2-9TJQK])([CDHS])/g;

/** Some legal moves, spread over the kinds that the game has. */
function movesOn(game, deal) {
  let position = game.start(game.deal(deal), game.ruleSets[0].id);
  const written = [];
  for (let turn = 0; turn < 20; turn++) {
    const moves = game.moves(position);
    if (moves.length === 0) break;
    const move = moves[(turn * 7) % moves.length];
    written.push(game.makeMove(move));
    position = game.play(position, move).position;
  }
  return written;
}

describe.each(GAMES)('$name', (game) => {
  const rules = game.ruleSets[0].id;
  const record = { layout: game.deal(7), game: game.id, rules, moves: movesOn(game, 7) };
  const text = JSON.stringify(record);

  test.each([
    ['small letters', text.toLowerCase()],
    ['capitals', text.toUpperCase()],
    ['10 for T', text.replace(CARD, (card) => card.replace('T', '10'))],
    ['suit symbols', text.replace(CARD, (_, rank, suit) => rank + SYMBOLS[suit])],
    ['a bare layout', JSON.stringify({ ...record, ...record.layout, layout: undefined })],
  ])('a record with %s reads as the clean one', (_, written) => {
    expect(written).not.toBe(text);
    expect(parseRecords(written)).toEqual([record]);
  });

  test('a card in the place of another is named, with the one that is missing', () => {
    const layout = JSON.stringify(record.layout).replace(/"7D[^"]*"/, '"7H"');
    expect(() => parseRecords(`\n\n${layout}`, { game: game.id })).toThrow(
      /^line 3: 7H.* appears .*7D/,
    );
  });

  test('any value is a move that can be written again, or is refused', () => {
    const position = game.start(record.layout, rules);
    const check = (value) => {
      const { value: move } = attempt(() => game.parseMove(value));
      if (!move) return;
      expect(game.parseMove(game.makeMove(move))).toEqual(move);
      if (game.refusal(position, move) === undefined) game.play(position, move);
    };
    const mixed = fc
      .tuple(fc.constantFrom(...record.moves), fc.constantFrom(...record.moves), fc.nat(5))
      .map(([one, other, at]) => one.slice(0, at) + other.slice(at));
    forAll(fc.oneof(oddValue, mixed), check, 400);
  });

  test('a damaged record is refused with its line, or still holds the same cards', () => {
    const seen = new Set();
    const check = (value) => {
      const { value: records, refusal } = attempt(() =>
        parseRecords(JSON.stringify(value), { game: game.id }),
      );
      seen.add(refusal === undefined);
      if (refusal) {
        expect(refusal).toMatch(/^line 1: /);
      } else {
        expect(records[0].layout).toEqual(record.layout);
        expect(replay(records[0]).won).toBe(false);
      }
    };
    forAll(damaged(record), check, 300);
    expect(seen.size).toBe(2);
  });
});

test("a damaged deal of Solvitaire's is refused with its line, or is the same deal", () => {
  const layout = GAMES[0].deal(7);
  const { base, tableau, reserve, stock } = layout;
  const piles = tableau.map((card) => [card]);
  const file = { 'tableau piles': piles, foundations: [base], reserve, stock, waste: [] };
  const check = (value) => {
    const { value: records, refusal } = attempt(() => parseRecords(JSON.stringify(value)));
    if (refusal) expect(refusal).toMatch(/^line 1: /);
    else expect(records[0].layout).toEqual(layout);
  };
  forAll(damaged(file), check, 300);
});

test('a deal number reads the same however it is grouped', () => {
  const locales = fc.constantFrom('en', 'fr', 'de-CH', 'sv', 'ja-u-nu-fullwide');
  forAll(
    fc.tuple(fc.integer({ min: 1, max: LAST_DEAL }), locales, fc.constantFrom('', '#', ' Deal # ')),
    ([deal, locale, prefix]) => {
      expect(parseDealNumber(prefix + deal.toLocaleString(locale))).toBe(deal);
    },
  );
});

test('any value is refused as a deal number, or is read as its digits', () => {
  const check = (written) => {
    const { value } = attempt(() => parseDealNumber(written));
    if (value === undefined) return;
    expect(value).toBe(Number(String(written).normalize('NFKC').replace(/\D/g, '')));
  };
  forAll(oddValue, check, 1000);
});
