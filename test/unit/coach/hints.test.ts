import { describe, expect, test } from 'vitest';
import { Coach } from '../../../src/coach/coach.ts';
import { CanfieldAdviser } from '../../../src/games/canfield/coach.ts';
import { game as canfield } from '../../../src/games/canfield/rules.ts';
import { deal, dealLayout, isWon, legalMoves, play, replay, solve } from '../../../src/index.ts';
import { LEVELS } from '../../../src/levels/catalogue.ts';
import { sightOf } from '../../../src/players/sight.ts';
import { keyOf, viewOf } from '../../../src/rules/position.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { say } from '../../../src/text/say.ts';
import { GRADED } from '../graded.ts';
import { position, positionsOf, RULES } from '../helpers.ts';
import { IS_LONG, sized, someOf } from '../long.ts';
import { expectTrueReason, namedCards } from './true-reason.ts';

const newCoach = (effort?) => new Coach(new CanfieldAdviser(canfield, effort));
const fairHint = (history) => runToEnd(newCoach().fairHint(history));

/** Follows hints until they end, checking each, and returns the last one. */
function follow(history, hintFor) {
  // A player who does not peek may come back to a position after first looking through the stock.
  const state = (hint) =>
    `${keyOf(history.at(-1))} ${hint.kind === 'fair' && sightOf(history).unseen.size}`;
  const seen = new Set();
  for (;;) {
    const hint = hintFor(history);
    if (!hint.move) return hint;
    const move = canfield.makeMove(hint.move);
    expectTrueReason(history.at(-1), move, say(hint.reason));
    expect(seen.has(state(hint))).toBe(false);
    seen.add(state(hint));
    history.push(play(history.at(-1), move));
  }
}

function oneCoach(coach = newCoach()) {
  return (history) => runToEnd(coach.hint(history));
}

/** As the command does it: nothing is remembered from one hint to the next. */
function freshCoach(history) {
  const coach = newCoach();
  runToEnd(coach.recall(history));
  return runToEnd(coach.hint(history));
}

describe.each(RULES)('under %s, following hints', (rules) => {
  test.each(someOf(LEVELS, 3, RULES.indexOf(rules)))(
    'wins %s deals, with true reasons and no repeat',
    (level) => {
      for (const number of GRADED[rules].pick(level, 1, sized(1, 2))) {
        const history = [deal(number, { rules })];
        expect(follow(history, oneCoach()).kind).toBe('won');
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
      if (expected) expect(follow(history, oneCoach()).kind).toBe(expected);
    }
  });
});

test.runIf(IS_LONG)('hints that do not peek name only cards that were seen, and end', () => {
  const history = [deal(GRADED.classic.pick('easy', 3, 1)[0])];
  const seen = new Set();
  const last = follow(history, () => {
    for (const card of Object.values(viewOf(history.at(-1))).flat()) seen.add(card?.id);
    const hint = fairHint(history);
    expect(namedCards(say(hint.reason ?? '')).filter((id) => !seen.has(id))).toEqual([]);
    return hint;
  });
  expect(['won', 'stuck']).toContain(last.kind);
  expect(history.length).toBeGreaterThan(20);
});

test('a card that a reason says can be played is the next that the hints play', () => {
  let promises = 0;
  for (const number of GRADED.classic.pick('hard', 4, 3)) {
    const line = runToEnd(newCoach().solution([deal(number)])).filter(({ move }) => move.card);
    for (const [index, reason] of line.map((advice) => say(advice.reason)).entries()) {
      if (!/which can|go up|follow it up|place for|will come up/.test(reason)) continue;
      promises++;
      expect(line[index + 1].move.card, reason).toBe(namedCards(reason)[0]);
    }
  }
  expect(promises).toBeGreaterThan(30);
});

test.runIf(IS_LONG)('hints asked for one at a time win a deal that needs unusual play', () => {
  expect(follow([deal(374)], freshCoach).kind).toBe('won');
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
  expect(oneCoach()([at])).toMatchObject({
    move: { card: 'QS', to: 'fS' },
    reason: 'Turns up the next card of the reserve',
  });
});

describe('when the search cannot tell', () => {
  const hurried = () => newCoach({ glance: 1, ordinary: 1, full: 1 });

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
