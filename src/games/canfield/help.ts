import { makeCard, type Rank, type Suit, shiftRank } from '../../cards/card.ts';
import { aRank, rankName } from '../../cards/names.ts';
import type { HelpSection, PicturedPile } from '../table-game.ts';
import type { CanfieldPosition } from './position.ts';
import { type CanfieldRules, rulesOf } from './rule-sets.ts';
import { DECK_PRICE, PAY_PER_CARD } from './wager.ts';

/** Names a card by how far above the deal's base rank it lies. */
type CardAbove = (steps: number, suit: Suit) => string;

/** The help page for this deal and the rule set in use. */
export function help(position: CanfieldPosition): HelpSection[] {
  const rules = rulesOf(position);
  const { baseRank } = position;
  const card: CardAbove = (steps, suit) => makeCard({ rank: shiftRank(baseRank, steps), suit });
  return [
    goal(rules, baseRank, card),
    columns(rules, baseRank, card),
    reserve(rules, card),
    stock(card),
    WAGER,
    ...advice(rules, baseRank),
    ...STORY,
  ];
}

function goal(rules: CanfieldRules, baseRank: Rank, card: CardAbove): HelpSection {
  return {
    title: 'The goal',
    text: sentences(
      'Move all 52 cards to the four foundations at the top.',
      `In this deal each starts with ${aRank(baseRank)}, the base rank,`,
      `and rises in its suit to the ${rankName(shiftRank(baseRank, -1))}.`,
      baseRank !== 1 && 'After the King comes the Ace.',
      rules.allowsTakeBack
        ? 'You may bring a foundation’s top card back down to a column.'
        : 'A card that has gone up stays there.',
    ),
    picture: [
      pile('First', [card(0, 'H')]),
      pile('Then', [card(1, 'H'), card(2, 'H'), card(3, 'H')], 'right'),
      pile('Last', [card(-1, 'H')]),
    ],
  };
}

function columns(rules: CanfieldRules, baseRank: Rank, card: CardAbove): HelpSection {
  const run = rules.alternateColours
    ? pile('Colours alternate', [card(7, 'S'), card(6, 'H'), card(5, 'C')], 'down')
    : pile('Any suits', [card(7, 'S'), card(6, 'C'), card(5, 'H')], 'down');
  // Where nothing goes on the base rank, a base of Aces leaves a King nowhere to wrap.
  const wraps = rules.buildsOnBaseRank || baseRank !== 1;
  const wrap = pile('King on Ace', ['AS', 'KH'], 'down');
  return {
    title: 'The columns',
    text: sentences(
      rules.alternateColours
        ? 'Build down, red on black and black on red.'
        : 'Build down, whatever the suit.',
      wraps && 'A King goes on an Ace.',
      'Move one card, part of a column or all of it.',
      !rules.buildsOnBaseRank && `Nothing may be built on ${aRank(baseRank)}, the base rank.`,
    ),
    picture: wraps ? [run, wrap] : [run],
  };
}

function reserve(rules: CanfieldRules, card: CardAbove): HelpSection {
  return {
    title: 'The reserve',
    text: sentences(
      'The reserve starts with 13 cards, and its top card is always in play.',
      rules.fillsGapsAtOnce
        ? 'While it lasts, it fills any gap in the columns at once.'
        : 'While it lasts, only its top card may fill a gap in the columns.',
      'After that, any card or run may.',
    ),
    picture: [
      pile('Reserve', [null, null, card(9, 'D')]),
      pile('A gap', []),
      pile('A column', [card(4, 'C')]),
    ],
  };
}

function stock(card: CardAbove): HelpSection {
  return {
    title: 'The stock',
    text: sentences(
      'Turn three cards at a time onto the waste.',
      'Only the top one can be played, which frees the one beneath.',
      'When the stock runs out, turn the waste over, as often as you like.',
    ),
    picture: [
      pile('Stock', [null, null, null]),
      pile('Waste', [card(8, 'C'), card(2, 'D'), card(10, 'S')], 'right'),
    ],
  };
}

function advice(rules: CanfieldRules, baseRank: Rank): HelpSection[] {
  const tips: [title: string, text: string][] = [
    [
      'Play from the reserve first',
      'Stock cards come round again, but the reserve gives up its cards only one by one. Given the choice, take the reserve’s.',
    ],
    [
      'Make a gap when the reserve is stuck',
      'If its top card has nowhere to go, look for a whole column that fits on another. The gap takes any reserve card.',
    ],
    [
      `Free each ${rankName(baseRank)} early`,
      'Each one opens a foundation, and until then no card of its suit can go up.',
    ],
    [
      'Change the threes',
      'Left alone, the stock offers the same cards on every pass. Take one from the waste, and those after it fall into new threes next time.',
    ],
    [
      'Do not hurry cards up',
      sentences(
        'Keep a card in its column while it can still hold one that you need to move.',
        rules.allowsTakeBack && 'If it has gone up already, fetch it back.',
      ),
    ],
  ];
  return tips.map(([title, text]) => ({ topic: 'advice', title, text }));
}

const WAGER: HelpSection = {
  title: 'The wager',
  text: sentences(
    `The score is in make-believe dollars. The deck costs $${DECK_PRICE}, and each card on a foundation pays $${PAY_PER_CARD}.`,
    `You are in profit from ${DECK_PRICE / PAY_PER_CARD + 1} cards, and a win nets $${52 * PAY_PER_CARD - DECK_PRICE}.`,
  ),
};

const STORY: readonly HelpSection[] = [
  {
    topic: 'story',
    title: 'Mr Canfield’s game',
    text: 'The story goes that in the 1890s Richard A. Canfield sold decks to the guests of his casino in Saratoga Springs, New York, and paid them for every card that they got up. To take him on, choose Casino in the menu.',
  },
  {
    topic: 'story',
    title: 'Also called Demon',
    text: 'British players know this game as Demon. To them, “Canfield” is the game that others call Klondike.',
  },
];

function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' ');
}

function pile(
  caption: string,
  cards: PicturedPile['cards'],
  fan: PicturedPile['fan'] = 'squared',
): PicturedPile {
  return { caption, cards, fan };
}
