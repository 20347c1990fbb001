import { advice, goalOfOneDeck, pictured, STAYS_UP } from '../common/help.ts';
import type { HelpSection } from '../table-game.ts';

export const HELP: HelpSection[] = [
  goalOfOneDeck(STAYS_UP),
  {
    title: 'The columns',
    text: 'Build down, red on black and black on red. Any card can fill an empty column.',
    picture: [pictured('A column', 'QC 2D 9S'), pictured('Can join it', '8H')],
  },
  {
    title: 'The cells',
    text: 'Each of the four cells holds any one card, until it can go to a column or a foundation.',
    picture: [pictured('In use', 'KD'), pictured('In use', '5C'), pictured('Free', '')],
  },
  {
    title: 'Moving a run',
    text: 'A run moves in one go if it could be moved card by card. You can move one card, plus one for each free cell. Each empty column doubles that, unless the run is going into it.',
    picture: [
      pictured('Three cards', '8H 7C 6D'),
      pictured('Free cell', ''),
      pictured('Free cell', ''),
    ],
  },
  advice(
    'Look before you move',
    'Nothing is hidden. Find the Aces and Twos, and plan how to dig them out before you touch a card.',
  ),
  advice(
    'Keep the cells free',
    'Each card in a cell shortens the runs that you can move. Put one there when you can see how it will come out.',
  ),
  advice(
    'Empty a column',
    'A gap is worth more than a cell: it holds a whole run, and doubles what you can move.',
  ),
  {
    topic: 'story',
    title: 'The famous deal numbers',
    text: 'Paul Alfille programmed FreeCell for the PLATO computer system in 1978, and Windows made it famous. The deals here have the same numbers as Microsoft’s. Of the first 32,000, only deal 11982 cannot be won.',
  },
];
