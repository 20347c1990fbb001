import { advice, pictured } from '../common/help.ts';
import type { HelpSection } from '../table-game.ts';
import type { CrescentPosition } from './position.ts';
import { rulesOf } from './rule-sets.ts';

export function help(position: CrescentPosition): HelpSection[] {
  const { shuffles, wraps } = rulesOf(position);
  return [
    {
      title: 'The goal',
      text: 'Move every card from the 16 piles to the eight foundations. Each suit has two: one rises from the Ace to the King, and one falls from the King to the Ace.',
      picture: [pictured('Rising', 'AH 2H 3H', 'right'), pictured('Falling', 'KH QH JH', 'right')],
    },
    {
      title: 'The piles',
      text: `A top card can go on another of its suit that is one higher or one lower. An Ace and a King ${wraps ? 'may' : 'may not'} go on each other. An empty pile is never refilled.`,
      picture: [
        pictured('Can join it', '7S'),
        pictured('A pile', '# # 8S'),
        pictured('So can this', '9S'),
      ],
    },
    {
      title: 'Shuffles',
      text: `A shuffle brings every pile’s bottom card to its top. You have ${shuffles} in a game at this level.`,
      picture: [pictured('Before', '4C JD 8S'), pictured('After', 'JD 8S 4C')],
    },
    {
      title: 'Crossing over',
      text: 'When a suit’s two foundations meet, the top card of one may cross to the other. Only the Ace and the King that began them must stay.',
      picture: [
        pictured('Risen to 6', '5D 6D', 'right'),
        pictured('Fallen to 7', '8D 7D', 'right'),
      ],
    },
    advice(
      'Shuffle last',
      'Shuffles are few. Before you spend one, make every move that turns up a card.',
    ),
    advice(
      'Think before you empty a pile',
      'Its last card may go up freely, but the place is then lost, and with it one place to build.',
    ),
    advice(
      'Use the crossing',
      'Once a suit’s foundations meet, cross cards over until one of them needs a card that is showing.',
    ),
    {
      topic: 'story',
      title: 'Named for its shape',
      text: 'Crescent is a patience for two decks, named for the arc in which its piles are dealt. Three shuffles is the custom, as on Hard here. Normal allows six and Easy nine.',
    },
  ];
}
