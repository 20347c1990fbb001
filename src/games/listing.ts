// What the page can say of every game without loading it.
import { RULE_SETS as CANFIELD } from './canfield/rule-sets.ts';
import { RULE_SETS as CRESCENT } from './crescent/rule-sets.ts';
import { RULE_SETS as FORTY_THIEVES } from './forty-thieves/rule-sets.ts';
import { RULE_SETS as FREECELL } from './freecell/rule-sets.ts';
import type { Game } from './game.ts';
import { RULE_SETS as KLONDIKE } from './klondike/rule-sets.ts';
import { RULE_SETS as YUKON } from './yukon/rule-sets.ts';

export interface Listing extends Pick<Game, 'id' | 'name' | 'ruleSets'> {
  /** How it differs from the others. */
  readonly summary: string;
  /** How many cards are on the foundations when it is won. */
  readonly cards: number;
}

export const LISTINGS: readonly Listing[] = [
  {
    id: 'canfield',
    name: 'Canfield',
    summary: 'Quick and tight: four columns, a reserve of 13, and a new starting rank each deal.',
    ruleSets: CANFIELD,
    cards: 52,
  },
  {
    id: 'klondike',
    name: 'Klondike',
    summary: 'The one most people call Solitaire: seven columns of hidden cards to turn up.',
    ruleSets: KLONDIKE,
    cards: 52,
  },
  {
    id: 'freecell',
    name: 'FreeCell',
    summary:
      'Every card is in view, with four cells to park cards in. Nearly all deals can be won.',
    ruleSets: FREECELL,
    cards: 52,
  },
  {
    id: 'yukon',
    name: 'Yukon',
    summary: 'Klondike with no stock. Any face-up card moves, with all that lies on it.',
    ruleSets: YUKON,
    cards: 52,
  },
  {
    id: 'forty-thieves',
    name: 'Forty Thieves',
    summary: 'Long and hard: two decks, ten columns built in suit, and one pass of the stock.',
    ruleSets: FORTY_THIEVES,
    cards: 104,
  },
  {
    id: 'crescent',
    name: 'Crescent',
    summary: 'Two decks in an arc of 16 piles. Build up from the Aces and down from the Kings.',
    ruleSets: CRESCENT,
    cards: 104,
  },
];
