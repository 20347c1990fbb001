import { makeCard, type Rank, shiftRank } from '../../../cards/card.ts';
import {
  advice,
  type HelpSection,
  pictured,
  rule,
  stockAndWaste,
  story,
} from '../../../handling/help.ts';
import { DECK_PRICE, PAY_PER_CARD, wagerFor } from '../../../rules/wager.ts';
import * as helpPartWords from '../../../text/compiled/help-parts.ts';
import { listing, type Spec, specOf } from '../listing.ts';
import type { CanfieldPosition } from '../rules/position.ts';
import * as words from '../text/compiled/help.ts';

/** Writes cards by how far above the deal's base rank each lies: `0H` is the hearts' base card. */
type Above = (written: string) => string;

/** The help page for this deal and the rule set in use. */
export function help({ rules, baseRank }: CanfieldPosition): HelpSection[] {
  const spec = specOf({ rules });
  const above: Above = (written) =>
    written.replace(/(\d+)(\w)/g, (_, steps, suit) =>
      makeCard({ rank: shiftRank(baseRank, +steps), suit }),
    );
  const terms = { ...spec, baseRank, lastRank: shiftRank(baseRank, -1) };

  return [
    rule(
      helpPartWords.goal,
      words.goal(terms),
      pictured(words.first, above('0H'), 'squared'),
      pictured(words.next, above('1H 2H 3H'), 'right'),
      pictured(words.last, above('12H'), 'squared'),
    ),
    columns(spec, baseRank, above),
    rule(
      words.reserveTitle,
      words.reserve(terms),
      pictured(words.reserveCaption, above('# # 9D'), 'squared'),
      pictured(helpPartWords.aGap, '', 'squared'),
      pictured(helpPartWords.aColumn, above('4C'), 'squared'),
    ),
    rule(helpPartWords.theStock, words.stock, ...stockAndWaste(above('8C 2D 10S'))),
    {
      title: words.wagerTitle,
      text: words.wager({
        price: DECK_PRICE,
        pay: PAY_PER_CARD,
        cards: DECK_PRICE / PAY_PER_CARD + 1,
        most: wagerFor(listing.cards),
      }),
    },
    advice(words.reserveFirstTitle, words.reserveFirst),
    advice(words.makeGapTitle, words.makeGap),
    advice(words.freeBaseTitle(terms), words.freeBase),
    advice(words.threesTitle, words.threes),
    advice(words.noHurryTitle, words.noHurry(terms)),
    story(words.casinoTitle, words.casino),
    story(words.demonTitle, words.demon),
  ];
}

function columns(spec: Spec, baseRank: Rank, above: Above): HelpSection {
  // Where nothing goes on the base rank, a base of Aces leaves a King nowhere to wrap.
  const wraps = spec.base === 'open' || baseRank !== 1;
  return rule(
    helpPartWords.theColumns,
    words.columns({ ...spec, baseRank, wraps }),
    spec.build === 'colours'
      ? pictured(words.coloursAlternate, above('7S 6H 5C'))
      : pictured(words.anySuits, above('7S 6C 5H')),
    ...(wraps ? [pictured(words.kingOnAce, 'AS KH')] : []),
  );
}
