import { makeCard, SUITS, shiftRank } from '../../cards/card.ts';
import {
  advice,
  EVERY_PASS_COUNTS,
  type HelpSection,
  type Odds,
  pictured,
  rule,
  story,
  turningStock,
} from '../../handling/help.ts';
import { FOUNDATIONS } from '../../rules/piles.ts';
import { countCards } from '../../rules/position.ts';
import { DECK_PRICE, PAY_PER_CARD, wagerFor } from '../../rules/wager.ts';
import * as helpPartWords from '../../text/compiled/help-parts.ts';
import type { Fixed } from '../../text/message.ts';
import { listing } from './listing.ts';
import type { CanfieldPosition } from './rules/position.ts';
import { type Spec, specOf } from './spec.ts';
import * as words from './text/compiled/help.ts';

/** Three cards that are built down, by how far above the base rank each lies, and a King on an Ace. */
const BUILDING: Readonly<
  Record<Spec['build'], readonly [caption: Fixed, run: string, wrap: string]>
> = {
  colours: [words.coloursAlternate, '7S 6H 5C', 'AS KH'],
  any: [words.anySuits, '7S 6C 5H', 'AS KH'],
  suit: [words.oneSuit, '7S 6S 5S', 'AS KS'],
};

/** The help page for this deal and the rule set in use. */
export function help(position: CanfieldPosition): HelpSection[] {
  const wager = words.wager({
    price: DECK_PRICE,
    pay: PAY_PER_CARD,
    cards: DECK_PRICE / PAY_PER_CARD + 1,
    most: wagerFor(listing.cards),
  });
  return [
    ...rulesFor(position),
    { title: words.wagerTitle, text: wager },
    ...adviceFor(position),
    story(words.casinoTitle, words.casino),
    story(words.demonTitle, words.demon),
  ];
}

export function rulesFor(position: CanfieldPosition): HelpSection[] {
  const { baseRank } = position;
  const spec = specOf(position);
  /** Writes cards by how far above the deal's base rank each lies: `0H` is the hearts' base card. */
  const above = (written: string): string =>
    written.replace(/(\d+)(\w)/g, (_, steps, suit) =>
      makeCard({ rank: shiftRank(baseRank, +steps), suit }),
    );
  // Where nothing goes on the base rank, a base of Aces leaves a King nowhere to wrap.
  const wraps = spec.base === 'open' || baseRank !== 1;
  const terms = { ...spec, baseRank, lastRank: shiftRank(baseRank, -1), wraps };
  const [building, run, wrap] = BUILDING[spec.build];

  return [
    rule(
      'goal',
      helpPartWords.goal,
      words.goal(terms),
      pictured(words.first, above('0H'), 'squared'),
      pictured(words.next, above('1H 2H 3H'), 'right'),
      pictured(words.last, above('12H'), 'squared'),
    ),
    rule(
      'building',
      helpPartWords.theColumns,
      words.columns(terms),
      pictured(building, above(run)),
      ...(wraps ? [pictured(words.kingOnAce, wrap)] : []),
    ),
    rule(
      'reserve',
      words.reserveTitle,
      words.reserve(terms),
      spec.reserve === 'up'
        ? pictured(words.reserveCaption, above('2S 11C 9D'))
        : pictured(words.reserveCaption, above('# # 9D'), 'squared'),
      pictured(helpPartWords.aGap, '', 'squared'),
      pictured(helpPartWords.aColumn, above('4C'), 'squared'),
    ),
    turningStock(spec, [above('8C'), above('2D'), above('10S')]),
  ];
}

/** Only the advice that holds under the rules in use. `position` is the opening. */
export function adviceFor(position: CanfieldPosition): HelpSection[] {
  const spec = specOf(position);
  const { draw, passes, build, move, gaps, reserve } = spec;
  const terms = { ...spec, baseRank: position.baseRank };
  return [
    advice(words.reserveFirstTitle, words.reserveFirst(terms)),
    reserve === 'up' && advice(words.readReserveTitle, words.readReserve),
    advice(words.makeGapTitle, words.makeGap),
    gaps === 'free' && advice(words.keepGapTitle, words.keepGap),
    countCards(position, FOUNDATIONS) < SUITS.length &&
      advice(words.freeBaseTitle(terms), words.freeBase),
    draw === 3 && passes !== 1 && advice(words.threesTitle, words.threes),
    passes !== 'any' && EVERY_PASS_COUNTS,
    move === 'columns' && build !== 'suit' && advice(words.buildWithCareTitle, words.buildWithCare),
    build === 'suit'
      ? advice(words.sendUpTitle, words.sendUp)
      : advice(words.noHurryTitle, words.noHurry(terms)),
  ].filter((section) => section !== false);
}

export { deal, description, heading, title } from './text/compiled/article.ts';

export const odds: Odds = {
  survey: { winnable: 27_658, unwinnable: 2341, unknown: 1 },
  careful: 0.853,
  hasty: 0.0455,
};
