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
    summary: 'Four columns, and a reserve of 13 to clear.',
    ruleSets: CANFIELD,
    cards: 52,
  },
  {
    id: 'klondike',
    name: 'Klondike',
    summary: 'The classic Solitaire, with cards to turn up.',
    ruleSets: KLONDIKE,
    cards: 52,
  },
  {
    id: 'freecell',
    name: 'FreeCell',
    summary: 'All cards in view, and four cells to park them.',
    ruleSets: FREECELL,
    cards: 52,
  },
  {
    id: 'yukon',
    name: 'Yukon',
    summary: 'No stock, and any face-up card can move.',
    ruleSets: YUKON,
    cards: 52,
  },
  {
    id: 'forty-thieves',
    name: 'Forty Thieves',
    summary: 'Two decks, built in suit. Long and hard.',
    ruleSets: FORTY_THIEVES,
    cards: 104,
  },
  {
    id: 'crescent',
    name: 'Crescent',
    summary: 'Two decks in an arc, built up and down.',
    ruleSets: CRESCENT,
    cards: 104,
  },
];
