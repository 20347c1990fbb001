import { describe, expect, test } from 'vitest';
import { deal, InputError, solve } from '../../../src/index.ts';
import { decide, startSearch } from '../../../src/library/solve.ts';
import { Random } from '../../../src/players/random.ts';
import { MOST_ACTIONS, MUST_PLAY, NO_ACTION, savedCopy } from '../../../src/search/engine.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { Transcript } from '../../../src/search/transcript.ts';
import { RELATIVES } from '../coaches.ts';
import { isWon, legalMoves, play } from '../plain-rules.ts';
import { ENDGAMES, endgame } from './endgames.ts';
import { plainVerdict } from './plain-search.ts';

const VARIANTS = RELATIVES.flatMap((solver) =>
  solver.game.ruleSets.map(({ id }) => [solver.game.id, id, solver]),
);
const withoutTime = ({ ms, ...rest }) => rest;

describe.each(VARIANTS)('%s, %s', (game, rules, { engineFor, game: plain }) => {
  function firstWin() {
    for (let number = 1; ; number++) {
      const start = deal(number, { game, rules });
      const solution = solve(start, { maxPositions: 20_000 });
      if (solution.moves) return { start, solution };
    }
  }
  const { start, solution } = firstWin();
  const won = solution.moves.reduce(play, start);

  test('a win replays, and is the same when found in slices', () => {
    expect(isWon(won)).toBe(true);
    const sliced = runToEnd(startSearch(start, { maxPositions: 20_000 }, 0));
    expect(withoutTime(sliced)).toEqual(withoutTime(solution));
    expect(solve(won)).toMatchObject({ verdict: 'winnable', moves: [] });
  });

  test('the engine keeps step with the plain rules in random play', () => {
    const random = new Random(1);
    const actions = new Int32Array(MOST_ACTIONS);
    // Where the cards are, and so the score, may not depend on the way that they came there.
    const summary = (engine) => [
      engine.isWon(),
      engine.stage(),
      engine.evaluate(),
      engine.listActions(actions, true),
    ];
    for (let made = 0; made < solution.moves.length; made += 10) {
      let position = solution.moves.slice(0, made).reduce(play, start);
      const engine = engineFor(position, {});
      for (let step = 0; step < 25; step++) {
        const count = engine.listActions(actions, true);
        if (count === 0) break;
        const action = actions[random.below(count)];
        const transcript = new Transcript(plain, position);
        engine.spell(action, transcript);
        position = transcript.position;
        engine.play(action);
        const saved = savedCopy(engine);
        expect(summary(engine)).toEqual(summary(engineFor(position, {})));
        engine.load(saved, 0);
        expect(savedCopy(engine)).toEqual(saved);
      }
    }
  });

  // FreeCell's adds what a move promises, and Klondike has none.
  if (game !== 'freecell' && game !== 'klondike')
    test('an action that is scored without being played gets the score that playing it gives', () => {
      const actions = new Int32Array(MOST_ACTIONS);
      let checked = 0;
      for (let made = 0; made < solution.moves.length; made += 5) {
        const engine = engineFor(solution.moves.slice(0, made).reduce(play, start), {});
        if (engine.safeAction() !== NO_ACTION) continue;
        const saved = savedCopy(engine);
        for (const action of actions.slice(0, engine.listActions(actions, false))) {
          engine.load(saved, 0);
          const [score, stage] = [engine.evaluate(), engine.stage()];
          const change = engine.changeOf(action);
          if (change === MUST_PLAY) continue;
          engine.play(action);
          expect([engine.evaluate(), engine.stage(), engine.safeAction()]).toEqual([
            score + change,
            stage,
            NO_ACTION,
          ]);
          checked++;
        }
      }
      expect(checked).toBeGreaterThan(10);
    });

  if (game in ENDGAMES)
    test('endgames get the verdict of a plain exhaustive search', () => {
      const random = new Random(2);
      const { cards, columns } = ENDGAMES[game];
      const verdicts = [];
      for (let round = 0; round < 30; round++) {
        const position = endgame(won, cards + random.below(8), columns, random);
        const expected = plainVerdict(position, 600);
        if (expected === 'unknown') continue;
        expect(decide(position).verdict).toBe(expected);
        const prunings = {
          safeMoves: false,
          looseGame: false,
          quickScans: false,
          riseFirst: false,
        };
        expect(decide(position, { prunings, maxPositions: 100_000 }).verdict).toBe(expected);
        verdicts.push(expected);
      }
      expect(verdicts.filter((verdict) => verdict === 'winnable').length).toBeGreaterThan(3);
      // Taking cards back makes Klondike's lost endgames too large to exhaust.
      if (game !== 'klondike') expect(verdicts).toContain('unwinnable');
    });

  // These two are lost early if at all.
  if (game === 'freecell' || rules === 'draw-three')
    test('where straying from a win is first called a loss, a plain exhaustive search agrees', () => {
      const random = new Random(3);
      const verdicts = [];
      for (let round = 0; round < 40 && verdicts.length < 6; round++) {
        const made = Math.floor(solution.moves.length * random.fraction() * 0.3);
        let position = solution.moves.slice(0, made).reduce(play, start);
        for (let step = 0; step < 60 && legalMoves(position).length > 0; step++) {
          position = play(position, random.pick(legalMoves(position)));
          if (decide(position, { maxPositions: 150 }).verdict !== 'unwinnable') continue;
          verdicts.push(plainVerdict(position, 1500));
          break;
        }
      }
      expect(verdicts).not.toContain('winnable');
      expect(verdicts.filter((verdict) => verdict === 'unwinnable').length).toBeGreaterThan(1);
    });
});

describe('FreeCell deal 11982', () => {
  const start = deal(11_982, { game: 'freecell' });

  test('is proved to have no win', () => {
    expect(solve(start).verdict).toBe('unwinnable');
  });

  test.each([{ maxPositions: 1000 }, { timeLimitMs: 0 }, { signal: { aborted: true } }])(
    'is unknown when the search is cut short by %j',
    (limit) => expect(solve(start, limit).verdict).toBe('unknown'),
  );
});

test('FreeCell deal 57148, which is hard to search, is won', () => {
  const start = deal(57_148, { game: 'freecell' });
  expect(
    isWon(solve(start, { maxPositions: 1_000_000, memoryMb: 64 }).moves.reduce(play, start)),
  ).toBe(true);
});

test('a search gives up when its memory is full', () => {
  const { verdict, positions } = solve(deal(1_000_001, { game: 'forty-thieves' }), { memoryMb: 4 });
  expect(verdict).toBe('unknown');
  expect(positions).toBeGreaterThan(20_000);
});

test('a position that play could not reach is refused', () => {
  const start = deal(1, { game: 'yukon' });
  const { t1, ...others } = start.piles;
  const empty = { cards: [], faceDown: 0 };
  for (const [change, message] of [
    [{ piles: others }, '"piles" must hold t1'],
    [{ piles: { ...others, t1: empty } }, 'is missing'],
    [{ piles: { ...others, t1: empty, fC: t1 } }, 'it has a gap'],
    [{ rules: 'vegas' }, 'not a known rule set (use standard)'],
    [{ game: 'spider' }, 'not a known game'],
  ]) {
    expect(() => solve({ ...start, ...change })).toThrow(InputError);
    expect(() => solve({ ...start, ...change })).toThrow(message);
  }
});
