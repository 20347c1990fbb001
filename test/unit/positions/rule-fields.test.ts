import { describe, expect, test } from 'vitest';
import { parseRecord, parseRecords, replay, solve } from '../../../src/index.ts';
import { fieldsOf } from './samples.ts';

describe('a field that sets a rule', () => {
  const read = (fields, options = {}) =>
    parseRecords(JSON.stringify({ deal: 13, ...fields }), options)[0];

  test.each([
    [{ game: 'klondike', draw: 1 }, 'draw-one'],
    [{ game: 'klondike', Draw: 'one', passes: '3' }, 'draw-one.passes-3'],
    [{ game: 'klondike', rules: 'draw-one', draw: 1 }, 'draw-one'],
    [{ gaps: 'fill', back: false, base: 'closed' }, 'traditional'],
    [{ reserve: 'up' }, 'classic.reserve-up'],
    [
      {
        name: 'freecell',
        note: 'strict',
        move: 'draw',
        back: 'blue',
        build: 12,
        seed: 3,
        draw: false,
        level: 'easy',
      },
      'classic',
    ],
  ])('is taken as meant: %j', (fields, rules) => {
    expect(read(fields).rules).toBe(rules);
  });

  test('gives the verdict of those rules', () => {
    expect(solve(replay(read({ game: 'klondike', draw: 1 })).position).verdict).toBe('winnable');
  });

  test.each([
    [{ draw: 2 }, '"draw" must be 3 or 1, not 2'],
    [{ game: 'freecell', draw: 1 }, 'FreeCell has no rule "draw"'],
    [{ rules: 'strict', draw: 1 }, 'write only "rules": "strict.draw-1"'],
    [{ game: 'klondike', draw_count: 1 }, 'as in "rules": "draw-one.passes-3"'],
    [{ redeals: 2 }, '"redeals" is not a field'],
    [{ options: { draw: 1 } }, '"options" is not a field'],
    [{ game: 'freecell', freecells: 2 }, '"freecells" is not a field'],
    [{ rule: 'strict' }, 'write "rules"'],
    [{ ruleSet: 'Any-Suit' }, 'write "rules"'],
    [{ game: 'crescent', level: 'hard' }, 'write "rules"'],
    [{ gmae: 'yukon' }, 'write "game"'],
    [{ variant: 'FreeCell' }, 'write "game"'],
    [{ move: ['draw'] }, 'write "moves"'],
    [{ deal: undefined, seed: 4 }, 'write "deal"'],
    [
      {
        deal: undefined,
        ...fieldsOf('midgame-freecell.json'),
        cells: undefined,
        free_cells: '6S 4H KH',
      },
      'write "cells"',
    ],
    [{ waste: '7H 8S' }, '"waste" are not deal 13'],
  ])('or a near miss is refused with the right spelling: %j', (fields, cause) => {
    expect(() => read(fields)).toThrow(cause);
    expect(() => parseRecord({ deal: 13, ...fields })).toThrow(cause);
  });
});
