import { type Bank, readBank } from '../../puzzles/bank.ts';
import {
  changeTheThrees,
  keepItDown,
  OPEN_A_GAP,
  RESERVE_FIRST,
  type Theme,
} from '../../puzzles/themes.ts';
import { listing } from './listing.ts';
import mined from './puzzles/mined.ts';
import * as words from './text/compiled/puzzles.ts';

const themes: readonly Theme[] = [
  RESERVE_FIRST,
  OPEN_A_GAP,
  changeTheThrees('reserve'),
  keepItDown('reserve'),
  { id: 'base', name: words.base, lesson: words.baseLesson, goal: 'foundation' },
];

export const bank: Bank = readBank(listing, { themes }, mined);
