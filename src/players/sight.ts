import type { Card, Rank } from '../cards/card.ts';
import { type CanfieldPosition, COLUMNS, FOUNDATIONS } from '../games/canfield/position.ts';
import { cardsIn, type Position, type View, viewOf } from '../games/position.ts';

/** All that a person at the table could know. It is the only thing that a player is given. */
export interface Sight {
  readonly rules: string;
  readonly baseRank: Rank;
  readonly view: View;
  /** The stock as remembered, from bottom to top. Undefined while it holds cards never turned. */
  readonly stock: readonly Card[] | undefined;
  readonly lately: Lately;
}

/** The ids of the cards that have been moved since one last left the reserve or the waste. */
export interface Lately {
  /** To a foundation, or back from one. */
  readonly crossed: readonly string[];
  /** Within the columns, so that they now lie on something else. */
  readonly shifted: readonly string[];
}

/** What has been seen in a game of Canfield, given its positions from the deal to the present. */
export function sightOf(history: readonly Position[]): Sight {
  const now = history.at(-1);
  if (now?.game !== 'canfield') throw new RangeError('A sight needs a position of Canfield');
  // Cards return to the stock only from the waste, so once it has run out it hides nothing new.
  const hasRunOut = history.some((position) => cardsIn(position, 'stock').length === 0);
  const recent = history.slice(history.findLastIndex((then) => waiting(then) > waiting(now)) + 1);
  return {
    rules: now.rules,
    baseRank: (now as CanfieldPosition).baseRank,
    view: viewOf(now),
    stock: hasRunOut ? cardsIn(now, 'stock') : undefined,
    lately: { crossed: crossedIn(recent), shifted: shiftedBetween(recent[0] ?? now, now) },
  };
}

function waiting(position: Position): number {
  const sizeOf = (pile: string): number => cardsIn(position, pile).length;
  return sizeOf('reserve') + sizeOf('stock') + sizeOf('waste');
}

function crossedIn(positions: readonly Position[]): string[] {
  return FOUNDATIONS.flatMap((pile) => {
    const states = positions.map((position) => cardsIn(position, pile));
    const least = states.reduce((a, b) => (b.length < a.length ? b : a));
    const most = states.reduce((a, b) => (b.length > a.length ? b : a));
    return most.slice(least.length).map((card) => card.id);
  });
}

function shiftedBetween(then: Position, now: Position): string[] {
  const before = supportsIn(then);
  return [...supportsIn(now)].filter(([id, under]) => before.get(id) !== under).map(([id]) => id);
}

/** For each card in a column, the id of the card beneath it, or else of the column. */
function supportsIn(position: Position): Map<string, string> {
  const supports = new Map<string, string>();
  for (const pile of COLUMNS) {
    const cards = cardsIn(position, pile);
    for (const [index, { id }] of cards.entries()) supports.set(id, cards[index - 1]?.id ?? pile);
  }
  return supports;
}
