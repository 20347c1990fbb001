import { describe, expect, test } from 'vitest';
import { importGrader } from '../../../src/games/manifest.ts';
import { GAMES } from '../../../src/games/registry.ts';
import { deal, legalMoves, play, solve } from '../../../src/index.ts';
import { LEVELS } from '../../../src/levels/catalogue.ts';
import { gradeDeals } from '../../../src/levels/grading.ts';
import { Random } from '../../../src/players/random.ts';
import { positionAfter } from '../../../src/rules/game.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { say } from '../../../src/text/say.ts';
import { coachOf, RELATIVES } from '../coaches.ts';
import { loadCatalogue } from '../graded.ts';
import { IS_LONG, sized } from '../long.ts';
import { withCardsMixed } from './mixed-cards.ts';
import { endOfHints } from './true-hint.ts';
import { namedCards } from './wording.ts';

const freecell = RELATIVES.find(({ game }) => game.id === 'freecell');

test.each(GAMES)('$id has a coach of its own', (game) => {
  expect(coachOf(game.id).game).toBe(game);
});

describe.each(RELATIVES)('in $game.id', async (solver) => {
  const { id: game, ruleSets } = solver.game;
  const easyRules = (ruleSets.find(({ level }) => level === 'easy') ?? ruleSets[0]).id;
  const [, easyDeal] = (await loadCatalogue(game, easyRules)).deals('easy');

  describe.each(ruleSets)('under $id', async ({ id: rules, level: only }) => {
    const catalogue = await loadCatalogue(game, rules);
    const levels = only ? [only] : LEVELS;

    test('each level has 1,000 deals of its own', () => {
      const deals = levels.map(catalogue.deals);
      expect(deals.map(({ length }) => length)).toEqual(levels.map(() => 1000));
      expect(new Set(deals.flat()).size).toBe(1000 * levels.length);
    });

    test('the grading script still agrees with the last deal of each level', async () => {
      const grader = await importGrader(game, rules);
      const last = (level) => catalogue.deals(level).at(-1);
      expect(levels.map((level) => runToEnd(grader.grade(last(level), LEVELS)))).toEqual(levels);
    });

    test.each(levels.slice(0, sized(1, 3)))(
      'hints win a deal of %s, with true reasons and no repeat',
      (level) => {
        const coach = coachOf(game);
        const history = [deal(catalogue.pick(level, 1, 1)[0], { game, rules })];
        expect(endOfHints(history, (at) => coach.hint(at))).toBe('won');
      },
    );
  });

  describe('on an easy deal', () => {
    const start = deal(easyDeal, { game, rules: easyRules });

    test('hints win after the player has left the line', () => {
      const coach = coachOf(game);
      const history = [start];
      for (let made = 0; made < 12; made++) {
        const hinted = solver.game.makeMove(runToEnd(coach.hint(history)).move);
        const other = legalMoves(history.at(-1)).find((move) => move !== hinted) ?? hinted;
        history.push(play(history.at(-1), made % 4 === 3 ? other : hinted));
      }
      expect(endOfHints(history, (at) => coach.hint(at))).toBe('won');
    });

    // With two decks a whole game of them takes seconds.
    test.runIf(IS_LONG || solver.game.cards === 52)(
      'hints that do not peek name no unseen card, never loop, and get somewhere',
      () => {
        const coach = coachOf(game, 5000);
        const history = [start];
        expect(['won', 'stuck']).toContain(endOfHints(history, (at) => coach.fairHint(at)));
        expect(history.length).toBeGreaterThan(40);
      },
    );

    test('a hint that does not peek is the same whatever lies hidden', () => {
      const history = [start];
      for (let made = 0; made < sized(3, 8); made++) {
        const hint = runToEnd(coachOf(game, 5000).fairHint(history));
        const mixed = withCardsMixed(history, made);
        expect(runToEnd(coachOf(game, 5000).fairHint(mixed))).toEqual(hint);
        history.push(solver.game.play(history.at(-1), hint.move).position);
      }
    });
  });
});

test('the grading script makes the start of a catalogue', async () => {
  const easy = (await loadCatalogue('crescent', 'easy')).deals('easy').slice(0, 2);
  expect(runToEnd(gradeDeals(await importGrader('crescent', 'easy'), 2))).toEqual(
    new Map([['easy', easy]]),
  );
});

describe('in FreeCell', () => {
  const start = deal(1, { game: 'freecell' });

  test('hints asked for one at a time win, after a move off the line too', () => {
    function* fresh(history) {
      const coach = coachOf('freecell');
      yield* coach.recall(history);
      return yield* coach.hint(history);
    }
    const line = solve(start).moves;
    const history = [start];
    for (const move of line.slice(0, -20)) history.push(play(history.at(-1), move));
    history.push(play(history.at(-1), legalMoves(history.at(-1)).at(-1)));
    expect(endOfHints(history, fresh)).toBe('won');
  });

  test('nothing is claimed when the search cannot tell', () => {
    const hurried = coachOf('freecell', 1);
    expect(runToEnd(hurried.hint([start])).kind).toBe('guess');
    expect(runToEnd(hurried.winnability([start]))).toBe('unknown');
    expect(runToEnd(hurried.solution([start]))).toBe('unknown');
    const { lastWinnable, firstLost, notes } = runToEnd(
      hurried.review({ history: [start], moves: [] }),
    );
    expect([lastWinnable, firstLost]).toEqual([undefined, undefined]);
    expect(notes.map(({ reason }) => say(reason)).join()).not.toMatch(/won|win/);
  });

  test('a review finds the move that lost the game, and a better one', () => {
    const history = [start];
    const moves = [];
    const random = new Random(2);
    while (solve(history.at(-1)).verdict === 'winnable') {
      moves.push(random.pick(freecell.game.moves(history.at(-1))));
      history.push(freecell.game.play(history.at(-1), moves.at(-1)).position);
    }
    const coach = coachOf('freecell');
    const point = { lastWinnable: history.length - 2, firstLost: history.length - 1 };
    expect(runToEnd(coach.hint(history))).toEqual({ kind: 'lost', ...point });
    expect(runToEnd(coach.winnability(history))).toBe('lost');
    const { notes } = runToEnd(coach.review({ history, moves }));
    const fatal = notes.filter(({ cause }) => cause?.kind === 'lost');
    expect(fatal).toMatchObject([{ at: point.lastWinnable, kind: 'mistake' }]);
    const [{ better, reason }] = fatal;
    expect(namedCards(say(reason))).not.toEqual([]);
    expect(solve(positionAfter(freecell.game, history.at(-2), better)).verdict).toBe('winnable');

    const retry = { history: history.slice(0, -1), mistake: moves.at(-1), better };
    const judge = (tried) => runToEnd(coach.judge({ ...retry, tried })).kind;
    expect([better, moves.slice(-1)].map(judge)).toEqual(['better', 'no-better']);
  });
});
