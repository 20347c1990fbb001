import { type Bank, readBank } from '../../puzzles/bank.ts';
import {
  changeTheThrees,
  keepItDown,
  type Theme,
  type Trick,
  TURN_UP,
} from '../../puzzles/themes.ts';
import { isColumn } from '../../rules/piles.ts';
import { listing } from './listing.ts';
import mined from './puzzles/mined.ts';
import * as words from './text/compiled/puzzles.ts';

const fillsGap: Trick = ({ to, holder }) => isColumn(to) && !holder;

const themes: readonly Theme[] = [
  TURN_UP,
  { id: 'king', name: words.king, lesson: words.kingLesson, goal: 'hidden', trick: fillsGap },
  keepItDown('hidden'),
  changeTheThrees('hidden'),
];

export const bank: Bank = readBank(listing, { themes }, mined);
