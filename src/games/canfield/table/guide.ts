import { type Card, parseCard } from '../../../cards/card.ts';
import type { Message } from '../../../text/message.ts';
import * as words from '../text/compiled/guide.ts';

/** A message about some cards, each given in notation. */
function about<K extends string>(
  message: (cards: Record<K, Card>) => Message,
  names: Record<NoInfer<K>, string>,
): Message {
  const cards = Object.entries<string>(names).map(([key, name]) => [key, parseCard(name)]);
  return message(Object.fromEntries(cards));
}

/**
 * An Easy deal whose opening meets every rule with hardly another move on offer, and in which
 * a tap sends each card where the script says.
 */
export const GUIDED_GAME = {
  rules: 'classic',
  deal: 267837,
  level: 'easy',
  /** A move, its step's title and what is said. Moves with the same title make one step. */
  script: [
    ['5D-f', words.foundations, about(words.goal, { card: '5D' })],
    ['2C-t3', words.gaps, about(words.fillGap, { card: '2C' })],
    ['7D-t2', words.building, about(words.buildDown, { card: '7D', under: '8S' })],
    ['5H-f', words.reserve, about(words.playReserve, { card: '5H' })],
    ['draw', words.stock, words.draw],
    ['AD-t3', words.stock, about(words.playWaste, { card: 'AD', under: '2C' })],
    ['KS-t3', words.kingOnAce, about(words.wrap, { card: 'KS', under: 'AD' })],
    ['8S-t4', words.runs, about(words.moveRun, { card: '8S', under: '9D', tail: '7D' })],
    ['8H-t2', words.runs, about(words.fillAgain, { card: '8H' })],
  ],
  /** A pass through the stock, with a card to send up on the way. */
  lastStep: {
    title: words.roundAgain,
    drawing: words.keepDrawing,
    rising: ['6D-f', about(words.rise, { card: '6D', under: '5D' })],
    redealing: words.redeal,
  },
} as const;
