import { advice, pictured, STAYS_UP } from '../common/help.ts';
import type { HelpSection } from '../table-game.ts';

export const HELP: HelpSection[] = [
  {
    title: 'The goal',
    text: `Move both decks, 104 cards, to the eight foundations. Each starts with an Ace and rises in its suit to the King. ${STAYS_UP}`,
    picture: [pictured('A foundation', 'AH 2H 3H', 'right'), pictured('Its twin', 'AH')],
  },
  {
    title: 'The columns',
    text: 'Build down in the same suit. Cards move one at a time, even when they are in order.',
    picture: [pictured('A column', 'QC 2D 9S'), pictured('Can join it', '8S')],
  },
  {
    title: 'Gaps',
    text: 'Any card can fill an empty column, from the waste or from another column.',
    picture: [pictured('A gap', ''), pictured('Can fill it', '6D')],
  },
  {
    title: 'The stock',
    text: 'Turn one card at a time onto the waste, whose top card is always in play. You go through the stock only once.',
    picture: [pictured('Stock', '# # #', 'squared'), pictured('Waste', '4D 6S', 'right')],
  },
  advice(
    'Empty a column early',
    'Gaps are the only way to move a run or to dig deep. Find the column that is easiest to clear, and go for it.',
  ),
  advice(
    'Do not bury low cards',
    'Before you build on a column, look at what lies beneath. An Ace under a long run may never come out.',
  ),
  advice(
    'Draw last',
    'Each draw covers the waste’s top card. Make every move that helps before you turn another.',
  ),
  {
    topic: 'story',
    title: 'Napoleon at St Helena',
    text: 'The forty thieves are the forty cards dealt to the columns. The game is also called Napoleon at St Helena, from the legend that he played it in exile.',
  },
];
