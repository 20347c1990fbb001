// Games in which a review or a hint could easily mislead.

import { describe, expect, test } from 'vitest';
import { Adviser } from '../../../src/coach/adviser.ts';
import { workLeftIn } from '../../../src/coach/lines.ts';
import { Odds } from '../../../src/coach/odds.ts';
import { Oracle } from '../../../src/coach/oracle.ts';
import { wayOnFrom } from '../../../src/coach/way-on.ts';
import { parseGame } from '../../../src/games/registry.ts';
import { deal, hint, review } from '../../../src/index.ts';
import { sightOf } from '../../../src/players/sight.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { say } from '../../../src/text/say.ts';
import { coachingOf, coachOf } from '../coaches.ts';
import { loadCatalogue } from '../graded.ts';
import { IS_LONG, sized } from '../long.ts';
import { fixture } from '../wins.ts';
import { lostGame, playedBy } from './lost-games.ts';
import { along, gameOf, playedOf } from './plain.ts';
import { refute } from './refute.ts';
import { follow } from './true-hint.ts';

/** `d3` is three draws. */
const movesOf = (text) =>
  text
    .split(/\s+/)
    .flatMap((move) => (/^d\d/.test(move) ? Array(Number(move.slice(1))).fill('draw') : move));
const mistakesOf = ({ notes }) => notes.filter(({ kind }) => kind === 'mistake');

async function checkedReview(record) {
  const found = await review(record);
  expect(refute(record, found).refutations).toEqual([]);
  return found;
}

async function lostBy(player, graded, seed) {
  const { record, isWon } = await playedBy(player, graded, seed);
  expect(isWon).toBe(false);
  return record;
}

test.runIf(IS_LONG)(
  'a player who is stuck in a Normal game gets a lesson, and is not told 90% without the way on',
  async () => {
    const reviews = [];
    for (const number of (await loadCatalogue('canfield', 'classic')).deals('normal')) {
      const { record, isWon } = await playedBy('hasty', { deal: number });
      if (!isWon && reviews.push(await checkedReview(record)) === 8) break;
    }
    const isTaught = ({ notes }) =>
      notes.some(({ kind }) => kind === 'mistake' || kind === 'way-on');
    const isFlattered = ({ chances, notes }) =>
      chances.at(-1) >= 0.9 && notes.at(-1)?.kind !== 'way-on';
    expect(reviews.filter(isTaught).length).toBeGreaterThan(6);
    expect(reviews.filter(isFlattered)).toEqual([]);
  },
);

test.runIf(IS_LONG)(
  'in deal 60935, the move that throws away a near certain win is blamed',
  async () => {
    const found = await checkedReview(await lostBy('hasty', { deal: 60935 }, 3));
    expect(mistakesOf(found).at(-1)).toMatchObject({
      reason: expect.stringContaining('It takes a gap that the 4♦ needs.'),
      better: ['4D-t4', '5C-f'],
    });
    expect(found.chances.at(-1)).toBe(0);
  },
);

test('in deal 21045, the 10♠ costs a card that the threes hide, and is not said to hold one', async () => {
  const moves = movesOf('d12 redeal d2 TH-f d5 TS-f d5 7H-t1 6S-t1');
  const { reason, cause, better } = mistakesOf(await checkedReview({ deal: 21045, moves })).find(
    ({ at }) => at === 21,
  );
  expect(cause.kind).toBe('out-of-reach');
  expect(reason).toMatch(/^It shifts the threes, so the (7♦|J♣) no longer comes up\./);
  expect(better).not.toEqual(moves.slice(22, 22 + better.length));
});

test('no reason says that a move hides the card that it brings within reach', async () => {
  const { notes } = await checkedReview(JSON.parse(fixture('coach/false-reason.json')));
  expect(notes.filter(({ reason }) => reason.includes('10♦ no longer'))).toEqual([]);
});

test.runIf(IS_LONG)('in deal 45796, no card on a foundation is said to be buried', async () => {
  const mistakes = mistakesOf(await checkedReview(await lostBy('hasty', { deal: 45796 }, 3)));
  expect(mistakes).not.toEqual([]);
  expect(mistakes.filter(({ reason }) => reason.includes('buries the 3♥'))).toEqual([]);
});

test('in deal 10126, the review agrees with the hint that the game is lost, and since when', async () => {
  const moves = movesOf(
    `TC-f JS-t2 TD-f d2 8C-t1 d7 JH-f d1 QH-f JC-f QC-f AC-t3 5C-t4 d2 redeal d4 KC-f AC-f 2C-f
    5H-t3 d1 4D-t4 d2 7H-t1 KH-f d3 redeal d2 3C-f d2 4C-f d2 AH-f d2 TS-f JS-f`,
  );
  const { summary, notes, moments } = await checkedReview({ deal: 10126, moves });
  const { reason } = await hint({ deal: 10126, moves }, { timeLimitMs: Infinity });
  expect(reason).toBe(`The game is lost; it could still be won after move ${moves.length - 1}`);
  expect(summary).toContain(`A win was there until move ${moves.length}.`);
  expect(notes[moments[0]].kind).toBe('mistake');
});

test.runIf(IS_LONG)(
  'under superior, an empty column frees only the reserve’s top card',
  async () => {
    const record = await lostBy('hasty', { deal: 43422, rules: 'superior' });
    expect(mistakesOf(await checkedReview(record))).not.toEqual([]);
  },
);

test('the odds count the place that the reserve’s card makes when it fills a gap', () => {
  const { history, moves } = playedOf({
    deal: 51245,
    moves: movesOf(
      '5H-t3 2H-t1 d2 AH-t4 d10 redeal d7 AS-t1 AS-f d2 4S-t3 d2 redeal d9 3D-t3 2C-t3',
    ),
  });
  const game = gameOf(history[0]);
  const decision = {
    before: sightOf(history.slice(0, -1)),
    move: moves.at(-1),
    after: sightOf(history),
  };
  // Within a move, five cards have a place either way: the fifth is the 2♦, or the 5♠ on the 6♦.
  const cause = runToEnd(new Odds(game, decision).against([game.parseMove('KD-f')]));
  expect(cause?.odds.moves).not.toBe(1);
});

test('in deal 12702, a look through the stock never fails a try', () => {
  const { history, moves } = playedOf({ deal: 12702, moves: movesOf('8D-t1 5C-f JD-t2 d1 5D-f') });
  const look = movesOf('d11 redeal d1').map(gameOf(history[0]).parseMove);
  const coach = coachOf('canfield');
  const retry = { history: history.slice(0, -1), mistake: moves.at(-1), better: look.slice(0, 6) };
  const kinds = look.map(
    (_, at) => runToEnd(coach.judge({ ...retry, tried: look.slice(0, at + 1) })).kind,
  );
  expect(kinds.join()).toMatch(/^(open,)+(better,?)+$/);
});

describe('hints', () => {
  function hintsOn(game, rules, number) {
    const coach = coachOf(game);
    return follow([deal(number, { game, rules })], (history) => coach.hint(history));
  }

  test.each(
    [
      ['klondike', 'draw-three', 'normal'],
      ['yukon', 'standard', 'normal'],
      ['crescent', 'normal', 'normal'],
    ].slice(0, sized(1, 3)),
  )('in %s are seldom filler', async (game, rules, level) => {
    const deals = (await loadCatalogue(game, rules)).pick(level, 2, 3);
    const hints = deals.flatMap((number) => hintsOn(game, rules, number));
    // The aim is 5%. The bound allows for a sample of three games.
    expect(hints.filter(({ isFiller }) => isFiller).length / hints.length).toBeLessThan(0.08);
  });

  // `follow` fails on a move that its aim can do without.
  test('in Klondike 27827 have aims that need all their moves', () => {
    const hints = hintsOn('klondike', 'draw-three', 27827);
    expect(hints.filter(({ aim }) => aim?.line.length > 2).length).toBeGreaterThan(5);
  });

  // And on a card that is said to have a move, though it may not leave its column.
  test('under strict rules promise no move to a part of a column', () => {
    for (const number of [49401, 61315])
      expect(hintsOn('canfield', 'strict', number).at(-1).kind).toBe('won');
  });

  // And on a name that could mean either of two cards.
  test('in Crescent 11461 tell a card from its copy', () => {
    const hints = hintsOn('crescent', 'normal', 11461);
    expect(hints.some(({ reason }) => /[♣♦♥♠] \(pile \d+\)/.test(say(reason ?? '')))).toBe(true);
  });
});

test.runIf(IS_LONG)(
  'a review of another game than Canfield can name several mistakes',
  async () => {
    const counts = [];
    for (const index of [0, 1, 2])
      counts.push(
        mistakesOf(await checkedReview(await lostGame(parseGame('freecell'), index))).length,
      );
    expect(Math.max(...counts)).toBeGreaterThan(1);
  },
);

test('in deal 24, a way on is found that has to take cards back first', async () => {
  const { history } = playedOf(await lostBy('hasty', { deal: 24 }, 24));
  const coaching = coachingOf('canfield');
  const adviser = new Adviser(coaching, new Oracle(coaching));
  const { line } = runToEnd(wayOnFrom(coaching, history, adviser));
  const [from, end] = [history.at(-1), along(history.at(-1), line).at(-1)];
  expect(workLeftIn(coaching.game, end)).toBeLessThan(workLeftIn(coaching.game, from));
});
