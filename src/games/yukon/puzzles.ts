import { type Bank, readBank } from '../../puzzles/bank.ts';
import { keepItDown, type Theme, type Trick, TURN_UP } from '../../puzzles/themes.ts';
import { isOnTop, locate } from '../../rules/position.ts';
import { listing } from './listing.ts';
import mined from './puzzles/mined.ts';
import * as words from './text/compiled/puzzles.ts';

const clearsHolder: Trick = ({ holder }, { start }) => {
  const was = holder && locate(start, holder.id);
  return was !== undefined && !isOnTop(start, was);
};

const themes: readonly Theme[] = [
  TURN_UP,
  {
    id: 'backwards',
    name: words.backwards,
    lesson: words.backwardsLesson,
    goal: 'foundation',
    trick: clearsHolder,
  },
  keepItDown('hidden'),
];

export const bank: Bank = readBank(listing, { themes }, mined);
