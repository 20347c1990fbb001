import { type Bank, readBank } from '../../puzzles/bank.ts';
import { digOut, EMPTY_A_COLUMN, type Theme } from '../../puzzles/themes.ts';
import { DRAW } from '../../rules/stock.ts';
import { listing } from './listing.ts';
import mined from './puzzles/mined.ts';
import * as words from './text/compiled/puzzles.ts';

const themes: readonly Theme[] = [
  EMPTY_A_COLUMN,
  digOut('up'),
  { id: 'draw', name: words.draw, lesson: words.drawLesson, goal: 'waste' },
];

export const bank: Bank = readBank(listing, { themes, without: DRAW }, mined);
