import { describe, expect, test } from 'vitest';
import { DECK, makeCard, parseCard, RANKS, shiftRank } from '../../src/cards/card.ts';
import { game as canfield } from '../../src/games/canfield/rules.ts';
import { deal, dealLayout, IllegalMoveError, replay } from '../../src/index.ts';
import { viewOf } from '../../src/rules/position.ts';
import { forAll, pileText, position, positionsOf, RULES, randomRecords } from './helpers.ts';
import { sized } from './long.ts';
import { isWon, legalMoves, play, refusal } from './plain-rules.ts';
import { WINS } from './wins.ts';

describe('numbered deals', () => {
  test('deal 1 never changes', () => {
    expect(dealLayout(1)).toEqual({
      base: 'JD',
      tableau: ['9H', 'JH', 'KH', 'AH'],
      reserve: 'JS TD AS KD 8C 5H 8S JC 7S 7H 8D 6D 2C'.split(' '),
      stock: (
        '6H KS TC QH AC 2S 4H QC QS 3S AD 5C 2D 4D KC 7C 4S ' +
        '9C 5S 7D TH 3H 6C TS 2H 3D 6S 9S QD 4C 9D 5D 3C 8H'
      ).split(' '),
    });
    expect(pileText(play(deal(1), 'draw'), 'waste')).toBe('8H 3C 5D');
  });

  test('a player sees six cards of a fresh deal', () => {
    const seen = Object.values(viewOf(deal(1))).flatMap((pile) => pile.map((card) => card?.id));
    expect(seen.filter(Boolean).sort()).toEqual(['2C', '9H', 'AH', 'JD', 'JH', 'KH']);
    expect(seen).toHaveLength(52);
  });

  test.each(WINS)('deal $deal is won under $rules', (record) => {
    expect(replay(record)).toMatchObject({ legal: true, won: true, foundationCards: 52 });
    expect(isWon(positionsOf(record).at(-2))).toBe(false);
  });
});

describe.each(RULES)('wrapping under %s', (rules) => {
  test.each(RANKS)('a foundation from rank %i takes its 13 cards in order', (baseRank) => {
    const hearts = RANKS.map((_, up) => makeCard({ rank: shiftRank(baseRank, up), suit: 'H' }));
    for (let height = 0; height < 13; height++) {
      const fH = hearts.slice(0, height).join(' ');
      const accepted = hearts
        .slice(height)
        .filter((waste) => !refusal(position({ rules, baseRank, fH, waste }), `${waste}-f`));
      expect(accepted).toEqual([hearts[height]]);
    }
  });

  test.each(RANKS)('with base rank %i a column takes only the rank below', (baseRank) => {
    for (const rank of RANKS) {
      const t1 = makeCard({ rank, suit: 'S' });
      const accepted = RANKS.filter((candidate) => {
        const waste = makeCard({ rank: candidate, suit: 'H' });
        return !refusal(position({ rules, baseRank, t1, waste }), `${waste}-t1`);
      });
      const barred = rules === 'traditional' && rank === baseRank;
      expect(accepted).toEqual(barred ? [] : [rank === 1 ? 13 : rank - 1]);
    }
  });
});

describe('refusals', () => {
  const gap = 'Only the reserve can fill a gap for now';
  const stays = 'Cards stay on the foundations under these rules';
  test.each([
    [{ t1: '8S', waste: '7C' }, '7C-t1', 'Only a red 7 goes on the 8 of spades'],
    [{ rules: 'any-suit', t1: '8S', waste: '7C' }, '7C-t1', undefined],
    [{ rules: 'any-suit', t1: '9S', waste: '7C' }, '7C-t1', 'Only an 8 goes on the 9 of spades'],
    [{ reserve: '2C', waste: '7C' }, '7C-t1', gap],
    [{ reserve: '2C', t2: '7C' }, '7C-t1', gap],
    [{ reserve: '2C', fH: 'AH' }, 'AH-t1', gap],
    [{ reserve: '2C' }, '2C-t1', undefined],
    [{ waste: '7C' }, '7C-t1', undefined],
    [{ t2: '9S 8H 7C' }, '8H-t1', undefined],
    [{ fH: 'AH', t1: '2S' }, 'AH-t1', undefined],
    [{ rules: 'any-suit', fH: 'AH', t1: '2S' }, 'AH-t1', stays],
    [{ rules: 'traditional', fH: 'AH', t1: '2S' }, 'AH-t1', stays],
    [{ fH: 'AH 2H', t1: '2S' }, 'AH-t1', 'Only the top card of a foundation can be played'],
    [{ waste: 'AH 5C' }, 'AH-f', 'Only the top card of the waste can be played'],
    [{ reserve: 'AH 5C' }, 'AH-f', 'That card is face down'],
    [{ t1: 'AH KS' }, 'AH-f', 'Cards go to a foundation one at a time'],
    [{ baseRank: 8, waste: 'AH' }, 'AH-f', 'Foundations start with an 8 in this deal'],
    [{ fH: 'AH', waste: '3H' }, '3H-f', 'The 2 of hearts goes up next'],
    [{ t1: '8S' }, '8S-t1', 'It is there already'],
    [{ stock: '8S', waste: '2C' }, 'redeal', 'The stock is not empty yet'],
    [{ waste: '2C' }, 'draw', 'The stock is empty: turn the waste over first'],
    [{}, 'redeal', 'The stock and the waste are used up'],
  ])('%j: %s', (piles, move, reason) => {
    expect(refusal(position(piles), move)).toBe(reason);
  });
});

describe('gaps', () => {
  const piles = { reserve: '4D 9C 5S', t1: '8S', t2: '7H', t3: 'KC', t4: 'KD' };

  test('stay open in classic', () => {
    expect(pileText(play(position(piles), '7H-t1'), 't2')).toBe('');
  });

  test.each(['any-suit', 'traditional'])('fill as part of the move in %s', (rules) => {
    const played = canfield.play(position({ ...piles, rules }), canfield.parseMove('7H-t1'));
    expect(pileText(played.position, 't2')).toBe('5S');
    expect(played.steps).toEqual([
      { kind: 'move', cards: [parseCard('7H')] },
      { kind: 'fill', cards: [parseCard('5S')] },
      { kind: 'flip', cards: [parseCard('9C')] },
    ]);
  });

  test.each(RULES)('are left to the player once the reserve is gone in %s', (rules) => {
    const after = play(position({ ...piles, rules, reserve: '', waste: '3C' }), '7H-t1');
    expect(pileText(after, 't2')).toBe('');
    expect(legalMoves(after)).toEqual(expect.arrayContaining(['3C-t2', '7H-t2', 'KC-t2']));
  });
});

test.each([...Array(35).keys()])('a pass and a redeal restore a stock of %i', (size) => {
  const cards = DECK.slice(0, size).map((card) => card.id);
  const before = position({ stock: cards.join(' ') });
  let at = before;
  for (let turned = 3; turned < size + 3; turned += 3) {
    at = play(at, 'draw');
    expect(pileText(at, 'waste')).toBe(cards.toReversed().slice(0, turned).join(' '));
  }
  expect(legalMoves(at)).not.toContain('draw');
  if (size > 0) expect(play(at, 'redeal')).toEqual(before);
  else expect(legalMoves(at)).toEqual([]);
});

describe('in random play', () => {
  test('there are always 52 distinct cards', () => {
    const deck = DECK.map((card) => card.id).sort();
    forAll(randomRecords, (record) => {
      for (const at of positionsOf(record)) {
        const ids = Object.values(at.piles).flatMap((pile) => pile.cards.map((card) => card.id));
        expect(ids.sort()).toEqual(deck);
      }
    });
  });

  test('a move is accepted exactly when it is listed', () => {
    const everyMove = DECK.flatMap(({ id }) =>
      ['f', 't1', 't2', 't3', 't4'].map((to) => `${id}-${to}`),
    ).concat('draw', 'redeal');
    forAll(randomRecords, (record) => {
      for (const at of positionsOf(record).slice(-sized(5, 20))) {
        const accepted = everyMove.filter((move) => refusal(at, move) === undefined);
        expect(legalMoves(at).sort()).toEqual(accepted.sort());
        const refused = everyMove.find((move) => !accepted.includes(move));
        expect(() => play(at, refused)).toThrow(IllegalMoveError);
      }
    });
  });

  test('playing leaves its input alone, and works on a copy made through JSON', () => {
    forAll(randomRecords, (record) => {
      const at = positionsOf(record).at(-1);
      const copy = JSON.parse(JSON.stringify(at));
      for (const move of legalMoves(at)) expect(play(copy, move)).toEqual(play(at, move));
      expect(at).toEqual(copy);
    });
  });
});
