import {
  advice,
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
  rule('building', helpPartWords.theColumns, words.columnsHelp, ...joining('QC 2D 9S', '8H')),
  rule(
    'cell',
    words.cellsTitle,
    words.cellsHelp,
    pictured(words.inUse, 'KD'),
    pictured(words.inUse, '5C'),
    pictured(words.free, ''),
  ),
  rule(
    'run',
    words.runsTitle,
    words.runs,
    pictured(words.threeCards, '8H 7C 6D'),
    pictured(words.freeCell, ''),
    pictured(words.freeCell, ''),
  ),
  advice(words.lookTitle, words.look),
  advice(words.keepFreeTitle, words.keepFree),
  advice(words.emptyColumnTitle, words.emptyColumn),
  story(words.storyTitle, words.story),
];

export { deal, description, heading, title } from './text/compiled/article.ts';

export const odds: Odds = {
  survey: { winnable: 2000, unwinnable: 0, unknown: 0 },
};
