import {
  advice,
  type HelpSection,
  joining,
  type Odds,
  pictured,
  rule,
  stockAndWaste,
  story,
} from '../../handling/help.ts';
import * as helpPartWords from '../../text/compiled/help-parts.ts';
import * as words from './text/compiled/help.ts';

export const help = (): HelpSection[] => [
  rule(
    'goal',
    helpPartWords.goal,
    words.goalHelp,
    pictured(helpPartWords.aFoundation, 'AH 2H 3H', 'right'),
    pictured(words.itsCopy, 'AH'),
  ),
  rule('building', helpPartWords.theColumns, words.columnsHelp, ...joining('QC 2D 9S', '8S')),
  rule(
    'gap',
    helpPartWords.gaps,
    words.gapsHelp,
    pictured(helpPartWords.aGap, ''),
    pictured(helpPartWords.canFillIt, '6D'),
  ),
  rule('press', helpPartWords.theStock, words.stockHelp, ...stockAndWaste('4D 6S')),
  advice(words.emptyColumnTitle, words.emptyColumn),
  advice(words.lowCardsTitle, words.lowCards),
  advice(words.drawLastTitle, words.drawLast),
  story(words.storyTitle, words.story),
];

export { deal, description, heading, title } from './text/compiled/article.ts';

export const odds: Odds = {
  survey: { winnable: 138, unwinnable: 2, unknown: 160 },
};
