import { describe, expect, test } from 'vitest';
import { game as canfield } from '../../src/games/canfield/rules.ts';
import { finishingLine, isDeadEnd } from '../../src/games/canfield/table/assists.ts';
import { deal } from '../../src/index.ts';
import { forAll, pileText, position, positionsOf, RULES, randomRecords } from './helpers.ts';
import { IS_LONG, sized } from './long.ts';
import { WINS } from './wins.ts';

describe('auto-finish', () => {
  test('is offered only with a line that wins', () => {
    let offers = 0;
    forAll(randomRecords, (record) => {
      for (const at of positionsOf(record)) {
        const line = finishingLine(at);
        if (!line) continue;
        offers++;
        expect(at.piles.reserve.faceDown).toBe(0);
        const end = line.reduce((from, move) => canfield.play(from, move).position, at);
        expect(canfield.isWon(end)).toBe(true);
      }
    });
    expect(offers).toBeGreaterThan(sized(20, 100));
  });

  test.each(WINS)('is offered before the end of deal $deal, and not after it', (record) => {
    const positions = positionsOf(record);
    expect(positions.slice(-6, -1).every((at) => finishingLine(at))).toBe(true);
    expect(finishingLine(positions.at(-1))).toBeUndefined();
  });

  test('moves aside a card that was built on the base rank', () => {
    const suit = (letter) => [...'A23456789TJQK'].map((rank) => rank + letter).join(' ');
    const [fH, stock] = [suit('H').replace(' KH', ''), suit('S').replace('AS ', '')];
    const at = position({
      fC: suit('C'),
      fD: suit('D').replace(' KD', ''),
      fH,
      stock,
      t1: 'AS KH',
      t2: 'KD',
    });
    expect(finishingLine(at)?.length).toBeGreaterThan(14);
  });
});

describe('a dead end', () => {
  const stuck = { reserve: '4C 6H', t1: '9S', t2: '9C', t3: 'QS', t4: 'QC', fH: 'AH' };

  test.each([
    ['nothing fits', { stock: '3C 5C 3S 5S' }, true],
    ['only cards that never come to the top fit', { stock: '3C 8H 8D' }, true],
    ['the third card fits', { stock: '8H 3C 3S' }, false],
    ['the last card of a short packet fits', { stock: '8H 3C 3S 5S' }, false],
    ['a card fits only after the redeal', { waste: '3C 3S 8H 5S', stock: '5C' }, false],
    ['a card fits only on this pass', { waste: '3C', stock: '5C 8H 3S 5S' }, false],
    ['a card can only go to and fro', { t1: '9S 8H', stock: '3C' }, true],
    ['moving a card frees one that goes up', { t1: '2H AS', t2: '2D', fS: '' }, false],
    ['a take-back holds a stock card', { t1: '2S', stock: 'KS' }, false],
    ['the rules bar that take-back', { rules: 'traditional', t1: '2S', stock: 'KS' }, true],
    ['a take-back holds nothing', { t1: '2S', stock: '5S' }, true],
    ['a column can be emptied', { t1: 'JH' }, false],
    ['a gap is open', { t1: '' }, false],
  ])('when %s: %j is %s', (_, piles, expected) => {
    expect(isDeadEnd(position({ ...stuck, ...piles }))).toBe(expected);
  });

  test.each(WINS)('never shows on the way to winning deal $deal', (record) => {
    expect(positionsOf(record).filter(isDeadEnd)).toEqual([]);
  });

  /** Tries every sequence of legal moves, with none of the shortcuts of the real search. */
  function canProgress(from) {
    const size = (at, pile) => at.piles[pile].cards.length;
    const unplayed = (at) => size(at, 'reserve') + size(at, 'stock') + size(at, 'waste');
    const seen = new Map([['', from]]);
    for (const at of seen.values()) {
      if (unplayed(at) < unplayed(from)) return true;
      if (['fC', 'fD', 'fH', 'fS'].some((pile) => size(at, pile) > size(from, pile))) return true;
      for (const next of canfield.moves(at).map((move) => canfield.play(at, move).position)) {
        const key = Object.keys(next.piles)
          .map((pile) => pileText(next, pile))
          .join();
        if (!seen.has(key)) seen.set(key, next);
      }
    }
    return false;
  }

  test.each(RULES)('shows exactly when no progress is possible under %s', (rules) => {
    const verdicts = { dead: 0, alive: 0 };
    const hasEnough = () => !IS_LONG && verdicts.dead > 5;
    for (let number = 1; number <= 120 && !hasEnough(); number++) {
      let at = deal(number, { rules });
      for (let turn = 0; turn < 300 && canfield.moves(at).length > 0; turn++) {
        const moves = canfield.moves(at);
        at = canfield.play(at, moves[turn % 3 === 0 ? turn % moves.length : 0]).position;
        if (turn % 25 !== 0 || canfield.isWon(at)) continue;
        const isDead = isDeadEnd(at);
        expect(isDead).toBe(!canProgress(at));
        verdicts[isDead ? 'dead' : 'alive']++;
        if (isDead) break;
      }
    }
    expect(Math.min(verdicts.dead, verdicts.alive)).toBeGreaterThan(5);
  });
});
