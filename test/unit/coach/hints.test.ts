import { describe, expect, test } from 'vitest';
import { deal, dealLayout, isWon, legalMoves, play, replay, solve } from '../../../src/index.ts';
import { LEVELS } from '../../../src/levels/catalogue.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { say } from '../../../src/text/say.ts';
import { coachOf } from '../coaches.ts';
import { GRADED } from '../graded.ts';
import { position, positionsOf, RULES } from '../helpers.ts';
import { IS_LONG, sized, someOf } from '../long.ts';
import { endOfHints } from './true-hint.ts';
import { namedCards } from './wording.ts';

const newCoach = (positions?) => coachOf('canfield', positions);
const fairHint = (history) => runToEnd(newCoach().fairHint(history));

function oneCoach(coach = newCoach()) {
  return (history) => coach.hint(history);
}

/** As the command does it: nothing is remembered from one hint to the next. */
function* freshCoach(history) {
  const coach = newCoach();
  yield* coach.recall(history);
  return yield* coach.hint(history);
}

describe.each(RULES)('under %s, following hints', (rules) => {
  test.each(someOf(LEVELS, 3, RULES.indexOf(rules)))(
    'wins %s deals, with true reasons and no repeat',
    (level) => {
      for (const number of GRADED[rules].pick(level, 1, sized(1, 2))) {
        const history = [deal(number, { rules })];
        expect(endOfHints(history, oneCoach())).toBe('won');
        expect(isWon(history.at(-1))).toBe(true);
      }
    },
  );

  test('wins exactly when a win is left after the player has wandered off', () => {
    for (const number of GRADED[rules].pick('normal', 2, sized(1, 3))) {
      const history = [deal(number, { rules })];
      for (let turn = 0; turn < 25; turn++) {
        const moves = legalMoves(history.at(-1));
        history.push(play(history.at(-1), moves[(turn * number) % moves.length]));
      }
      const { verdict } = solve(history.at(-1), { maxPositions: 1_000_000 });
      const expected = { winnable: 'won', unwinnable: 'lost' }[verdict];
      if (expected) expect(endOfHints(history, oneCoach())).toBe(expected);
    }
  });
});

test.runIf(IS_LONG)('hints that do not peek name only cards that were seen, and end', () => {
  const history = [deal(GRADED.classic.pick('easy', 3, 1)[0])];
  expect(['won', 'stuck']).toContain(endOfHints(history, (at) => newCoach().fairHint(at)));
  expect(history.length).toBeGreaterThan(20);
});

test('a card that a reason makes way for is played soon after', () => {
  const waits = GRADED.classic.pick('hard', 4, 3).flatMap((number) => {
    const line = runToEnd(newCoach().solution([deal(number)])).filter(({ move }) => move.card);
    return line.flatMap(({ reason }, index) => {
      if (!/which can|the .* go up|follow it up|place for|will come up/.test(say(reason)))
        return [];
      const [named] = namedCards(say(reason));
      return line.slice(index + 1).findIndex(({ move }) => move.card === named);
    });
  });
  expect(waits.length).toBeGreaterThan(30);
  // A few tell only what has become possible.
  expect(waits.filter((wait) => wait >= 0 && wait < 8).length).toBeGreaterThan(0.9 * waits.length);
});

test.runIf(IS_LONG)('hints asked for one at a time win a deal that needs unusual play', () => {
  expect(endOfHints([deal(374)], freshCoach)).toBe('won');
});

test('a hint that does not peek is the same whatever lies hidden', () => {
  const layout = dealLayout(258);
  const mixed = { ...layout, stock: layout.stock.toReversed() };
  mixed.reserve = [...layout.reserve.slice(0, 12).reverse(), layout.reserve[12]];
  const [real, other] = [layout, mixed].map((cards) =>
    fairHint([replay({ layout: cards }).position]),
  );
  expect(real.kind).toBe('fair');
  expect(other).toEqual(real);
});

test('of two winning moves, the hint takes the reserve’s', () => {
  const suit = (letter, ranks = 'A23456789TJQK') =>
    [...ranks].map((rank) => rank + letter).join(' ');
  const at = position({
    fC: suit('C'),
    fD: suit('D'),
    fH: suit('H', 'A23456789TJ'),
    fS: suit('S', 'A23456789TJ'),
    waste: 'KH QH',
    reserve: 'KS QS',
  });
  expect(runToEnd(newCoach().hint([at]))).toMatchObject({
    move: { card: 'QS', to: 'fS' },
    reason: 'Turns up the next card of the reserve',
  });
});

describe('when the search cannot tell', () => {
  const hurried = () => newCoach(1);

  test('the hint is the fair player’s and claims no win', () => {
    const history = [deal(1)];
    expect(runToEnd(hurried().hint(history))).toEqual({ ...fairHint(history), kind: 'guess' });
  });

  test('nothing else is claimed either', () => {
    expect(runToEnd(hurried().winnability([deal(1)]))).toBe('unknown');
    expect(runToEnd(hurried().solution([deal(1)]))).toBe('unknown');
  });
});

describe('a game', () => {
  test('that is lost has the turning point that a search of every position finds', () => {
    let losses = 0;
    for (let number = 1; number <= 12; number++) {
      const history = [deal(number, { rules: 'traditional' })];
      while (history.length < 40) history.push(play(history.at(-1), legalMoves(history.at(-1))[0]));
      const verdicts = history.map((at) => solve(at).verdict);
      if (verdicts.at(-1) === 'winnable') continue;
      const { lastWinnable = -1, firstLost } = runToEnd(newCoach().hint(history));
      expect(lastWinnable).toBe(verdicts.lastIndexOf('winnable'));
      expect(firstLost).toBe(verdicts.indexOf('unwinnable'));
      if (firstLost > 0) losses++;
    }
    expect(losses).toBeGreaterThan(0);
  });

  test.each([
    [{ deal: 99, rules: 'classic', moves: [] }, 'winnable'],
    [{ deal: 99, rules: 'classic', moves: ['6H-f', 'draw'] }, 'lost'],
    [{ deal: 374, rules: 'traditional', moves: ['draw'] }, 'never'],
  ])('of %j stands at %s', (record, standing) => {
    expect(runToEnd(newCoach().winnability(positionsOf(record)))).toBe(standing);
  });
});
