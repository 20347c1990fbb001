import { expect, test } from 'vitest';
import manifest from '../../package.json';

test('the built library has exactly the promised exports', async () => {
  const library = await import(/* @vite-ignore */ `../../${manifest.exports['.'].default}`);
  expect(Object.keys(library).sort()).toEqual([
    'IllegalMoveError',
    'InputError',
    'deal',
    'dealLayout',
    'gradedDeals',
    'hint',
    'isDeadEnd',
    'isWon',
    'legalMoves',
    'listGames',
    'parseRecord',
    'parseRecords',
    'play',
    'puzzles',
    'refusal',
    'replay',
    'review',
    'solve',
    'solveAsync',
    'view',
    'winnableInterval',
  ]);
  expect(library.legalMoves(library.deal(1))).toEqual(['JH-f', 'draw']);
});
