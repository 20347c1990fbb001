import {
  advice,
  EVERY_PASS_COUNTS,
  GAPS_FOR_KINGS,
  goalOfOneDeck,
  type HelpSection,
  joining,
  type Odds,
  rule,
  story,
  turningStock,
} from '../../handling/help.ts';
import type { Position } from '../../rules/position.ts';
import * as helpPartWords from '../../text/compiled/help-parts.ts';
import { stockRulesOf } from './listing.ts';
import * as words from './text/compiled/help.ts';

export function help(position: Position): HelpSection[] {
  const rules = stockRulesOf(position);
  return [
    goalOfOneDeck(true),
    rule('building', helpPartWords.theColumns, words.columnsHelp, ...joining('# # 9S', '8H 7C')),
    GAPS_FOR_KINGS,
    turningStock(rules, ['JC', '4D', '6S']),
    advice(words.turnUpTitle, words.turnUp),
    advice(words.keepKingTitle, words.keepKing),
    advice(words.noRushTitle, words.noRush),
    ...(rules.draw === 3 && rules.passes !== 1 ? [advice(words.threesTitle, words.threes)] : []),
    ...(rules.passes === 'any' ? [] : [EVERY_PASS_COUNTS]),
    ...(rules.passes === 'any' && rules.draw === 1
      ? [advice(words.stockWaitsTitle, words.stockWaits)]
      : []),
    story(words.storyTitle, words.story),
  ];
}

export { deal, description, heading, title } from './text/compiled/article.ts';

export const odds: Odds = {
  survey: { winnable: 16_248, unwinnable: 3595, unknown: 157 },
  careful: 0.44,
};
