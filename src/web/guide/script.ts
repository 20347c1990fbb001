import type { Session } from '../../play/session.ts';

/**
 * An Easy deal whose opening meets every rule with hardly another move on offer, and in which
 * a tap sends each card where the script says.
 */
export const GUIDED = { game: 'canfield', rules: 'classic', deal: 267837 } as const;

export function isGuidedDeal({ deal, opening }: Session): boolean {
  return opening.game === GUIDED.game && opening.rules === GUIDED.rules && deal === GUIDED.deal;
}

interface ScriptedMove {
  /** Moves with the same title make one step. */
  readonly title: string;
  readonly move: string;
  readonly text: string;
}

export const SCRIPT: readonly ScriptedMove[] = [
  {
    title: 'The foundations',
    move: '5D-f',
    text: 'The goal is to get every card to the four piles at the top. In this deal, each starts with a 5. Move the 5♦ up.',
  },
  {
    title: 'Gaps',
    move: '2C-t3',
    text: 'That left a gap. While the reserve has cards, only its top one may fill a gap. Move the 2♣ there.',
  },
  {
    title: 'Building down',
    move: '7D-t2',
    text: 'Columns go down in rank, red on black and black on red. Put the 7♦ on the 8♠.',
  },
  {
    title: 'The reserve',
    move: '5H-f',
    text: 'Emptying the reserve is the key to winning, so play its card whenever you can. Move the 5♥ up.',
  },
  {
    title: 'The stock',
    move: 'draw',
    text: 'For more cards, draw from the stock. It turns three at a time onto the waste beside it.',
  },
  {
    title: 'The stock',
    move: 'AD-t3',
    text: 'Only the top card of the waste can be played. Put the A♦ on the 2♣.',
  },
  {
    title: 'King on Ace',
    move: 'KS-t3',
    text: 'A column does not stop at the Ace: a King comes next. Put the K♠ on the A♦.',
  },
  {
    title: 'Moving a run',
    move: '8S-t4',
    text: 'Cards in order can move together. Put the 8♠ on the 9♦, and the 7♦ goes with it.',
  },
  {
    title: 'Moving a run',
    move: '8H-t2',
    text: 'That made a gap, which frees another reserve card. Move the 8♥ there.',
  },
];

export const LAST_STEP = {
  title: 'Round again',
  drawing: 'Keep drawing until the stock is empty. If a card fits on the way, you may play it.',
  rising: { card: '6D', text: 'Each foundation rises in its own suit. Put the 6♦ on the 5♦.' },
  redealing: 'The stock is empty. Press its place to turn the waste over, as often as you like.',
} as const;
