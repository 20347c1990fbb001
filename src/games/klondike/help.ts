import { advice, GAPS_FOR_KINGS, goalOfOneDeck, pictured } from '../common/help.ts';
import type { Position } from '../position.ts';
import type { HelpSection } from '../table-game.ts';
import { cardsPerDraw } from './rule-sets.ts';

export function help(position: Position): HelpSection[] {
  const drawsThree = cardsPerDraw(position) === 3;
  const turning = drawsThree
    ? 'Turn three cards at a time onto the waste, and play the top one.'
    : 'Turn one card at a time onto the waste, and play it if you can.';
  return [
    goalOfOneDeck('You may bring a foundation’s top card back down to a column.'),
    {
      title: 'The columns',
      text: 'Build down, red on black and black on red. Move one card or a run of them. A face-down card turns up once it is uncovered.',
      picture: [pictured('A column', '# # 9S'), pictured('Can join it', '8H 7C')],
    },
    GAPS_FOR_KINGS,
    {
      title: 'The stock',
      text: `${turning} When the stock runs out, turn the waste over, as often as you like.`,
      picture: [
        pictured('Stock', '# # #', 'squared'),
        pictured('Waste', drawsThree ? 'JC 4D 6S' : '6S', 'right'),
      ],
    },
    advice(
      'Turn up the hidden cards',
      'Given a choice, make the move that turns a card up, and start with the column that hides the most.',
    ),
    advice(
      'Keep a King for the gap',
      'An empty column is no use without a King. When two Kings could fill it, choose the one whose Queen you need to move.',
    ),
    advice(
      'Do not rush cards up',
      'Aces and Twos can always go. Keep a higher card down while it can still hold one of the other colour.',
    ),
    drawsThree
      ? advice(
          'Mind the threes',
          'Taking one card from the waste regroups all that follow it on the next pass. Taking all three changes nothing.',
        )
      : advice(
          'The stock can wait',
          'Every card in it comes round again, so play one only when it helps you to move another.',
        ),
    {
      topic: 'story',
      title: 'The best-known solitaire',
      text: 'Klondike shares its name with the Canadian gold rush of the 1890s. It came with Windows 3.0 in 1990, and to many people it is simply Solitaire. Older British books call it Canfield, and call our Canfield Demon.',
    },
  ];
}
