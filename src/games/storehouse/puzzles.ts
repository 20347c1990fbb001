import { type Bank, readBank } from '../../puzzles/bank.ts';
import { OPEN_A_GAP, RESERVE_FIRST, type Theme, type Trick } from '../../puzzles/themes.ts';
import { REDEAL } from '../../rules/stock.ts';
import { listing } from './listing.ts';
import mined from './puzzles/mined.ts';
import * as words from './text/compiled/puzzles.ts';

/** A card is taken in this pass, for the sake of one that comes up in the next. */
const spansPasses: Trick = (play, { plays }) => play !== plays[0] && play.turns.includes(REDEAL);

const themes: readonly Theme[] = [
  RESERVE_FIRST,
  OPEN_A_GAP,
  { id: 'pass', name: words.pass, lesson: words.passLesson, goal: 'reserve', trick: spansPasses },
];

export const bank: Bank = readBank(listing, { themes }, mined);
