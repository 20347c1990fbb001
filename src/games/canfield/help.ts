import { shiftRank } from '../../cards/card.ts';
import { aRank, rankName } from '../../cards/names.ts';
import type { HelpSection } from '../table-game.ts';
import type { CanfieldPosition } from './position.ts';
import { rulesOf } from './rule-sets.ts';
import { DECK_PRICE, PAY_PER_CARD } from './wager.ts';

/** The rules in words, for this deal and the rule set in use. */
export function help(position: CanfieldPosition): HelpSection[] {
  const rules = rulesOf(position);
  const base = aRank(position.baseRank);
  const last = rankName(shiftRank(position.baseRank, -1));
  const section = (title: string, ...sentences: (string | false)[]): HelpSection => ({
    title,
    text: sentences.filter(Boolean).join(' '),
  });
  return [
    section(
      'The goal',
      'Move all 52 cards to the four foundations at the top.',
      `In this deal each starts with ${base} and rises in its suit to the ${last}.`,
      position.baseRank !== 1 && 'After the King comes the Ace.',
      rules.allowsTakeBack
        ? 'You may bring a foundation’s top card back down to a column.'
        : 'A card that has gone up stays there.',
    ),
    section(
      'The columns',
      rules.alternateColours
        ? 'Build down, red on black and black on red.'
        : 'Build down, whatever the suit.',
      'A King goes on an Ace.',
      'Move one card, part of a column or all of it.',
      !rules.buildsOnBaseRank && `Nothing may be built on ${base}, the base rank.`,
    ),
    section(
      'The reserve',
      'Its top card is always in play, and getting through all 13 is the key to winning.',
      rules.fillsGapsAtOnce
        ? 'While it lasts, it fills any gap in the columns at once.'
        : 'While it lasts, only its top card may fill a gap in the columns.',
      'After that, any card or run may.',
    ),
    section(
      'The stock',
      'Turn three cards at a time onto the waste, and play the top one.',
      'When the stock runs out, turn the waste over, as often as you like.',
    ),
    section(
      'The wager',
      `Only for fun: the deck costs $${DECK_PRICE}, and each card on a foundation pays $${PAY_PER_CARD}.`,
    ),
  ];
}
