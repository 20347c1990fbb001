import {
  advice,
  GAPS_FOR_KINGS,
  goalOfOneDeck,
  type HelpSection,
  joining,
  rule,
  stockAndWaste,
  story,
} from '../../handling/help.ts';
import type { Position } from '../../rules/position.ts';
import * as helpPartWords from '../../text/compiled/help-parts.ts';
import { cardsPerDraw } from './listing.ts';
import * as words from './text/compiled/game.ts';

export function help(position: Position): HelpSection[] {
  const draw = cardsPerDraw(position);
  return [
    goalOfOneDeck(true),
    rule(helpPartWords.theColumns, words.columnsHelp, ...joining('# # 9S', '8H 7C')),
    GAPS_FOR_KINGS,
    rule(
      helpPartWords.theStock,
      words.stockHelp({ draw }),
      ...stockAndWaste(draw === 3 ? 'JC 4D 6S' : '6S'),
    ),
    advice(words.turnUpTitle, words.turnUp),
    advice(words.keepKingTitle, words.keepKing),
    advice(words.noRushTitle, words.noRush),
    draw === 3
      ? advice(words.threesTitle, words.threes)
      : advice(words.stockWaitsTitle, words.stockWaits),
    story(words.storyTitle, words.story),
  ];
}
