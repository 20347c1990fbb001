import { describe, expect, test } from 'vitest';
import { makeSavedGame, parseSavedGame } from '../../src/formats/saved-game.ts';
import { game as canfield } from '../../src/games/canfield/rules.ts';
import { DEFAULT_TABLE } from '../../src/games/default-game.ts';
import { InputError } from '../../src/index.ts';
import { wagerFor } from '../../src/rules/wager.ts';
import { readClock, setRunning } from '../../src/session/attempt.ts';
import {
  canRedo,
  canUndo,
  cardsUp,
  isCircling,
  moveCount,
  positionOf,
  redo,
  startSession,
  takeTurn,
  undo,
} from '../../src/session/session.ts';
import {
  forAll,
  pileText,
  position,
  positionsOf,
  randomRecords,
  SAVED_GAME_V1,
} from './helpers.ts';

const BOTH = { fillGaps: true, sendUp: true };
const take = (session, move, assists) => takeTurn(session, [canfield.parseMove(move)], assists);
const at = (piles) => ({ ...startSession(DEFAULT_TABLE, 1, 'classic'), opening: position(piles) });
const sessionOf = ({ deal, rules, moves }) =>
  moves.reduce((session, move) => take(session, move), startSession(DEFAULT_TABLE, deal, rules));
const lastMoves = (session) => session.turns.at(-1).moves.map(canfield.makeMove);

describe('undo and redo', () => {
  test('restore every position exactly', () => {
    forAll(randomRecords, (record) => {
      const positions = positionsOf(record);
      let session = sessionOf(record);
      for (const expected of positions.toReversed()) {
        expect(positionOf(session)).toEqual(expected);
        session = undo(session);
      }
      expect(canUndo(session)).toBe(false);
      for (const expected of positions) {
        expect(positionOf(session)).toEqual(expected);
        session = redo(session);
      }
      expect(canRedo(session)).toBe(false);
    });
  });

  test('a new move drops the moves that were undone', () => {
    const session = take(undo(sessionOf({ deal: 1, rules: 'classic', moves: ['draw'] })), 'JH-f');
    expect([canRedo(session), moveCount(session), session.undos]).toEqual([false, 1, 1]);
  });

  test('a turn with no move leaves no step', () => {
    const session = startSession(DEFAULT_TABLE, 1, 'classic');
    expect(takeTurn(session, [])).toBe(session);
  });
});

describe('assists', () => {
  const full = { t1: '9S', t2: '9C', t3: '9H', t4: '9D', stock: '5C' };

  test('are off unless asked for', () => {
    expect(lastMoves(take(at({ ...full, t1: '', reserve: 'AH' }), 'draw'))).toEqual(['draw']);
  });

  test('share one undo step with the move that set them off', () => {
    const before = at({ ...full, rules: 'classic.base-closed', t1: '8H', reserve: 'KD 4S AC' });
    const after = take(before, '8H-t2', BOTH);
    expect(lastMoves(after)).toEqual(['8H-t2', 'AC-f', '4S-t1']);
    expect(moveCount(after)).toBe(3);
    expect(positionOf(undo(after))).toEqual(before.opening);
  });

  test('never force a waste card up or into a gap', () => {
    expect(lastMoves(take(at({ ...full, t1: '', stock: 'AH' }), 'draw', BOTH))).toEqual(['draw']);
  });

  test.each([
    ['classic', { fC: 'AC', fS: 'AS 2S', fD: 'AD 2D' }, false],
    ['classic', { fC: 'AC 2C', fS: 'AS 2S', fD: '' }, false],
    ['classic', { fC: 'AC 2C', fS: 'AS 2S', fD: 'AD' }, true],
    ['classic', { fC: 'AC 2C 3C', fS: 'AS 2S 3S', fD: '' }, true],
    ['any-suit', { fC: 'AC 2C 3C', fS: 'AS 2S 3S', fD: 'AD' }, false],
    ['any-suit', { fC: 'AC 2C', fS: 'AS 2S', fD: 'AD 2D' }, true],
  ])('under %s with %j, the 4 of hearts goes up: %s', (rules, foundations, goes) => {
    const session = at({ ...full, ...foundations, rules, fH: 'AH 2H 3H', t1: '4H' });
    expect(lastMoves(take(session, 'draw', BOTH)).includes('4H-f')).toBe(goes);
  });

  test('leave a fetched card down on later turns too', () => {
    const session = take(take(at({ ...full, fH: 'AH', t1: '2S' }), 'AH-t1', BOTH), 'draw', BOTH);
    expect(pileText(positionOf(session), 't1')).toBe('2S AH');
  });
});

test('the wager follows the cards that are up now', () => {
  const wager = (session) => wagerFor(cardsUp(session));
  const start = at({ fH: 'AH', t1: '2S' });
  const fetched = take(start, 'AH-t1');
  expect([start, fetched, take(fetched, 'AH-f')].map(wager)).toEqual([-45, -50, -45]);
});

test('the clock counts only while it runs', () => {
  const paused = setRunning(setRunning({ bankedMs: 5 }, true, 100), false, 130);
  expect(readClock(paused, 900)).toBe(35);
  expect(readClock(setRunning(setRunning(paused, true, 1000), true, 1005), 1010)).toBe(45);
});

describe('a saved game', () => {
  test('comes back with its undo and redo history', () => {
    forAll(
      randomRecords,
      (record) => {
        const attempt = {
          id: 'a',
          level: 'easy',
          mode: 'daily',
          day: '2026-12-25',
          outcome: 'lost',
          endedAt: 2,
          hints: 3,
          sawSolution: true,
          isRepeat: true,
          session: undo(sessionOf(record)),
          elapsedMs: 9,
          startedAt: 1,
        };
        const stored = structuredClone(makeSavedGame(attempt, 2));
        expect(parseSavedGame(DEFAULT_TABLE, stored)).toEqual(attempt);
      },
      30,
    );
  });

  test('of format 1 opens whole', () => {
    const attempt = parseSavedGame(DEFAULT_TABLE, SAVED_GAME_V1);
    expect(pileText(positionOf(attempt.session), 't2')).toBe('2C');
    expect(pileText(positionOf(redo(attempt.session)), 'waste')).toBe('8H 3C 5D 9D 4C QD');
    expect(makeSavedGame(attempt, SAVED_GAME_V1.savedAt)).toEqual({ ...SAVED_GAME_V1, format: 3 });
  });

  test.each([
    [{ format: 4 }, 'it was saved by a newer version of the game'],
    [{ turns: 'draw' }, 'it is damaged'],
    [{ day: 'x' }, 'it is damaged'],
    [{ startedAt: 1e18 }, 'it is damaged'],
    [{ played: 99 }, 'it is damaged'],
    [{ turns: [['9H-f']], played: 1 }, 'it holds an illegal move'],
    [{ rules: 'vegas' }, 'is not a known rule set'],
  ])('with %j is refused', (damage, message) => {
    const open = () => parseSavedGame(DEFAULT_TABLE, { ...SAVED_GAME_V1, ...damage });
    expect(open).toThrow(InputError);
    expect(open).toThrow(message);
  });
});

describe('a player is circling', () => {
  const PASS = [...Array(12).fill('draw'), 'redeal'];
  const sessionAfter = (moves, rules = 'classic') => sessionOf({ deal: 1, rules, moves });

  test('from the last draw of a second pass in which no card has moved', () => {
    const moves = [...PASS, ...PASS, 'draw'];
    const circling = moves.map((_, at) => isCircling(sessionAfter(moves.slice(0, at + 1))));
    expect(circling).toEqual([...Array(24).fill(false), true, true, true]);
  });

  test('by the length of a pass under the rules in play', () => {
    const pass = Array(34).fill('draw');
    const moves = [...pass, 'redeal', ...pass];
    expect(isCircling(sessionAfter(moves.slice(0, -1), 'classic.draw-1'))).toBe(false);
    expect(isCircling(sessionAfter(moves, 'classic.draw-1'))).toBe(true);
  });

  test('no longer once a card moves, or a draw is undone', () => {
    const session = sessionAfter([...PASS, ...PASS.slice(0, -1)]);
    expect([session, take(session, 'JH-f'), undo(session)].map(isCircling)).toEqual([
      true,
      false,
      false,
    ]);
    expect(isCircling(sessionAfter([...PASS, 'JH-f', ...PASS]))).toBe(false);
  });

  test('never without a stock', () => {
    expect(isCircling(at({ t1: '7C' }))).toBe(false);
  });
});
