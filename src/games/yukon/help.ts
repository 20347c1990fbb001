import {
  advice,
  GAPS_FOR_KINGS,
  goalOfOneDeck,
  type HelpSection,
  joining,
  type Odds,
  pictured,
  rule,
  story,
} from '../../handling/help.ts';
import * as helpPartWords from '../../text/compiled/help-parts.ts';
import * as words from './text/compiled/help.ts';

export const help = (): HelpSection[] => [
  goalOfOneDeck(false),
  rule('building', helpPartWords.theColumns, words.columnsHelp, ...joining('# # 9S', '8H')),
  rule(
    'run',
    words.anyCardTitle,
    words.anyCard,
    pictured(words.thisEight, '8H KC 3D'),
    pictured(words.goesHere, '9S'),
  ),
  GAPS_FOR_KINGS,
  advice(words.turnUpTitle, words.turnUp),
  advice(words.backwardsTitle, words.backwards),
  advice(words.noRushTitle, words.noRush),
  story(words.storyTitle, words.story),
];

export { deal, description, heading, title } from './text/compiled/article.ts';

export const odds: Odds = {
  survey: { winnable: 885, unwinnable: 88, unknown: 27 },
};
