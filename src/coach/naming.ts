// How the coach names cards and goals.

import type { Card } from '../cards/card.ts';
import { nameOfPile } from '../handling/taps.ts';
import { isFoundation } from '../rules/piles.ts';
import { locate, type Position } from '../rules/position.ts';
import * as words from '../text/compiled/goals.ts';
import type { Face, Message } from '../text/message.ts';
import type { Coaching } from './coaching.ts';
import type { Goal } from './goal.ts';

export type Namer = (card: Card) => Face;

/** A card whose copy is in play too is told from it by its pile. */
export function namerAt(
  { nameOf = nameOfPile }: Pick<Coaching, 'nameOf'>,
  position: Position,
): Namer {
  return (card) => {
    const [own, copy] = [card.id, card.id.endsWith('b') ? card.id.slice(0, -1) : `${card.id}b`].map(
      (id) => locate(position, id)?.pile,
    );
    if (!own || !copy || isFoundation(own) || isFoundation(copy)) return card;
    return {
      ...card,
      where: words.where({ pile: nameOf(own, 'inSentence') }),
    };
  };
}

/** "send up the 7♥", to follow "to". */
export function goalWords(goal: Goal, name: Namer): Message {
  if (goal.kind === 'hidden') return words.turnUp({ card: name(goal.cover) });
  if (!('card' in goal)) return words.free({ role: goal.kind });
  return words.goal({ kind: goal.kind, card: name(goal.card), suit: goal.card.suit });
}
