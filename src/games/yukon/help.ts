import { advice, GAPS_FOR_KINGS, goalOfOneDeck, pictured, STAYS_UP } from '../common/help.ts';
import type { HelpSection } from '../table-game.ts';

export const HELP: HelpSection[] = [
  goalOfOneDeck(STAYS_UP),
  {
    title: 'The columns',
    text: 'Build down, red on black and black on red. A face-down card turns up once it is uncovered. There is no stock: every card is on the table.',
    picture: [pictured('A column', '# # 9S'), pictured('Can join it', '8H')],
  },
  {
    title: 'Any face-up card moves',
    text: 'However deep it lies, a face-up card can move, and takes along all that lies on it. Those cards need not be in order.',
    picture: [pictured('This 8', '8H KC 3D'), pictured('Goes here', '9S')],
  },
  GAPS_FOR_KINGS,
  advice(
    'Turn up the hidden cards',
    'Start with the moves that uncover a face-down card, above all in the long columns on the right.',
  ),
  advice(
    'Work backwards',
    'Choose a card that you want to move, find the two that could hold it, and see what it takes to clear one of them.',
  ),
  advice(
    'Do not rush cards up',
    'A card on a foundation cannot come back. Keep it down while it can still hold one of the other colour.',
  ),
  {
    topic: 'story',
    title: 'Klondike’s neighbour',
    text: 'Yukon shares its name with the Canadian territory where the Klondike River runs, and the two games are as close. Played in suit instead of red on black, it is the much harder Russian Solitaire.',
  },
];
