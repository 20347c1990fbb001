// Pieces of the help pages.
import type { HelpSection, PicturedPile } from '../table-game.ts';

/** A pile for a picture, written from the bottom, with `#` for a face-down card. */
export function pictured(
  caption: string,
  written: string,
  fan: PicturedPile['fan'] = 'down',
): PicturedPile {
  const names = written.split(' ').filter(Boolean);
  return { caption, fan, cards: names.map((name) => (name === '#' ? null : name)) };
}

export function advice(title: string, text: string): HelpSection {
  return { topic: 'advice', title, text };
}

export function goalOfOneDeck(takingBack: string): HelpSection {
  return {
    title: 'The goal',
    text: `Move all 52 cards to the four foundations. Each starts with an Ace and rises in its suit to the King. ${takingBack}`,
    picture: [pictured('A foundation', 'AH 2H 3H', 'right'), pictured('Goes next', '4H')],
  };
}

export const STAYS_UP = 'A card that has gone up stays there.';

export const GAPS_FOR_KINGS: HelpSection = {
  title: 'Gaps',
  text: 'Only a King can fill an empty column. It brings along any cards that lie on it.',
  picture: [pictured('A gap', ''), pictured('Can fill it', 'KS QD')],
};
