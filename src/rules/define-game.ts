// The shell of every game's rules: what is the same once a game has said what differs.

import { DECK } from '../cards/card.ts';
import * as words from '../text/compiled/rules.ts';
import type { Message } from '../text/message.ts';
import { say } from '../text/say.ts';
import type { Hand } from './game.ts';
import {
  type Deal,
  type Game,
  IllegalMoveError,
  type Move,
  type PileMove,
  type Played,
} from './game.ts';
import { CopyingHand } from './hand.ts';
import { notationOf } from './notation.ts';
import { isFoundation, roleOf } from './piles.ts';
import {
  countCards,
  faceUpPile,
  type Location,
  locate,
  locateIn,
  type PileId,
  type Position,
  type WithPiles,
  withAnyPiles,
} from './position.ts';

/** A way to press a pile as a whole. */
export interface Press<P extends Position> {
  readonly move: PileMove;
  refusal(position: P): Message | undefined;
  make(hand: Hand<P>): void;
}

/** The cards that a deal lays out, with any counters. A pile that is left out starts empty. */
export type LaidOut<P extends Position> = Omit<P, 'game' | 'rules'>;

/** What follows from the rest. */
type Derived =
  'start' | 'refusal' | 'play' | 'make' | 'foundationCards' | 'isWon' | 'parseMove' | 'makeMove';

export interface GameDefinition<P extends Position> extends Omit<Game<P>, Derived> {
  layOut(deal: Deal, rules: string): LaidOut<P>;
  readonly presses?: readonly Press<P>[];
  /** Why a card that can be lifted cannot go to another column, cell or foundation. */
  dropRefusal(position: P, from: Location, to: PileId): Message | undefined;
  /** A better reason for a card put back on its own pile than that it is there already. */
  stayRefusal?(position: P, from: Location): Message | undefined;
  /** A faster way to copy a position. */
  readonly withPiles?: WithPiles<P>;
}

export function defineGame<P extends Position>(definition: GameDefinition<P>): Game<P> {
  const { id, piles, cards, presses = [], afterMove, withPiles = withAnyPiles } = definition;
  const foundations = piles.filter(isFoundation);
  function pressOf(move: PileMove): Press<P> | undefined {
    for (const press of presses)
      if (press.move.pile === move.pile && press.move.action === move.action) return press;
    return undefined;
  }

  const refusal = (position: P, move: Move): Message | undefined => {
    if (move.kind === 'card')
      return cardRefusal(definition, position, move.to, locate(position, move.card));
    const press = pressOf(move);
    return press ? press.refusal(position) : words.noSuchMove;
  };

  function make(hand: Hand<P>, move: Move, pile?: PileId): void {
    const { position } = hand;
    if (move.kind === 'pile') {
      const press = pressOf(move);
      throwIfRefused(press ? press.refusal(position) : words.noSuchMove);
      press?.make(hand);
      return;
    }
    const from = pile ? locateIn(position, pile, move.card) : locate(position, move.card);
    throwIfRefused(cardRefusal(definition, position, move.to, from));
    hand.move(from as Location, move.to, 'move');
    afterMove?.(hand);
  }

  return {
    ...definition,
    ...notationOf(
      piles,
      presses.map(({ move }) => move),
      cards > DECK.length,
    ),
    start(deal, rules): P {
      const { piles: dealt, ...counters } = definition.layOut(deal, rules);
      const all = piles.map((pile) => [pile, dealt[pile] ?? faceUpPile([])]);
      return { game: id, rules, ...counters, piles: Object.fromEntries(all) } as P;
    },
    refusal,
    make,
    play(position, move): Played<P> {
      const hand = new CopyingHand(position, withPiles);
      make(hand, move);
      return { position: hand.position, steps: hand.steps };
    },
    foundationCards: (position) => countCards(position, foundations),
    isWon: (position) => countCards(position, foundations) === cards,
  };
}

function cardRefusal<P extends Position>(
  { liftRefusal, dropRefusal, stayRefusal }: GameDefinition<P>,
  position: P,
  to: PileId,
  from: Location | undefined,
): Message | undefined {
  if (!from) return words.faceDown;
  if (to === from.pile) return stayRefusal?.(position, from) ?? words.thereAlready;
  const role = position.piles[to] && roleOf(to);
  const takesCards = role === 'column' || role === 'foundation' || role === 'cell';
  return (
    liftRefusal(position, from) ??
    (takesCards ? dropRefusal(position, from, to) : words.takesNoCard({ role }))
  );
}

function throwIfRefused(reason: Message | undefined): void {
  if (reason !== undefined) throw new IllegalMoveError(say(reason));
}
