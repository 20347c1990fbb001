import { type Bank, readBank } from '../../puzzles/bank.ts';
import type { Theme, Trick } from '../../puzzles/themes.ts';
import { isFoundation } from '../../rules/piles.ts';
import { cardsIn } from '../../rules/position.ts';
import { listing } from './listing.ts';
import mined from './puzzles/mined.ts';
import { SHUFFLE } from './rules.ts';
import * as words from './text/compiled/puzzles.ts';

const buildsOnLastCard: Trick = ({ before, to, holder }) =>
  holder !== undefined && cardsIn(before, to).length === 1;

const crosses: Trick = ({ from }) => isFoundation(from.pile);

const themes: readonly Theme[] = [
  { id: 'shuffle', name: words.shuffle, lesson: words.shuffleLesson, goal: 'hidden' },
  {
    id: 'pile',
    name: words.pile,
    lesson: words.pileLesson,
    goal: 'hidden',
    trick: buildsOnLastCard,
  },
  {
    id: 'crossing',
    name: words.crossing,
    lesson: words.crossingLesson,
    goal: 'hidden',
    trick: crosses,
  },
];

export const bank: Bank = readBank(listing, { themes, without: SHUFFLE }, mined);
