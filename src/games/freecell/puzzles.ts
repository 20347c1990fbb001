import { type Bank, readBank } from '../../puzzles/bank.ts';
import { digOut, EMPTY_A_COLUMN, type Theme } from '../../puzzles/themes.ts';
import { listing } from './listing.ts';
import mined from './puzzles/mined.ts';
import * as words from './text/compiled/puzzles.ts';

const themes: readonly Theme[] = [
  digOut('up'),
  { id: 'cell', name: words.cell, lesson: words.cellLesson, goal: 'cell' },
  EMPTY_A_COLUMN,
];

export const bank: Bank = readBank(listing, { themes }, mined);
