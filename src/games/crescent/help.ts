import { advice, type HelpSection, type Odds, pictured, rule, story } from '../../handling/help.ts';
import * as helpPartWords from '../../text/compiled/help-parts.ts';
import { rulesOf } from './listing.ts';
import type { CrescentPosition } from './rules.ts';
import { falling, rising } from './text/compiled/game.ts';
import * as words from './text/compiled/help.ts';

export function help(position: CrescentPosition): HelpSection[] {
  const { shuffles, wraps } = rulesOf(position);
  return [
    rule(
      'goal',
      helpPartWords.goal,
      words.goalHelp,
      pictured(rising, 'AH 2H 3H', 'right'),
      pictured(falling, 'KH QH JH', 'right'),
    ),
    rule(
      'building',
      words.pilesTitle,
      words.piles({ wraps }),
      pictured(helpPartWords.canJoinIt, '7S'),
      pictured(words.aPile, '# # 8S'),
      pictured(words.soCanThis, '9S'),
    ),
    rule(
      'press',
      words.shufflesTitle,
      words.shuffles({ shuffles }),
      pictured(words.before, '4C JD 8S'),
      pictured(words.after, 'JD 8S 4C'),
    ),
    rule(
      'crossing',
      words.crossingTitle,
      words.crossing,
      pictured(words.risen, '5D 6D', 'right'),
      pictured(words.fallen, '8D 7D', 'right'),
    ),
    advice(words.shuffleLastTitle, words.shuffleLast),
    advice(words.emptyPileTitle, words.emptyPile),
    advice(words.useCrossingTitle, words.useCrossing),
    story(words.storyTitle, words.story),
  ];
}

export { deal, description, heading, title } from './text/compiled/article.ts';

export const odds: Odds = {
  survey: { winnable: 300, unwinnable: 0, unknown: 0 },
};
