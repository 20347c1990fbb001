import type { Card } from '../../cards/card.ts';
import type { Move } from '../../rules/game.ts';
import type { PileId, Position } from '../../rules/position.ts';
import { type Action, NO_ACTION } from '../engine.ts';
import { BLANK, codeOf, DOWN, type PackedPiles } from './packed-piles.ts';

// A model's action takes the card at an index of one pile to another. The numbers from `UP` on are
// not piles, and the model gives them their meaning.

/** A foundation. */
export const UP = 16;
/** The action that turns a card of the stock, or shuffles. */
export const TURN: Action = 0xffff;

export const actionOf = (from: number, index: number, to: number): Action =>
  (from << 11) | (index << 5) | to;
export const fromOf = (action: Action): number => action >> 11;
export const indexOf = (action: Action): number => (action >> 5) & 63;
export const toOf = (action: Action): number => action & 31;

/** Writes a card as a byte. */
export type Coder = (card: Card, isFaceDown: boolean) => number;

/** One game as a person weighs it, pile by pile. Casual players and guesses use it, and a search can. */
export interface Model {
  /** The piles that are packed. */
  readonly piles: readonly PileId[];
  /** Ranges of piles, each up to but not including its end, whose order makes no difference. */
  readonly alike: readonly (readonly [start: number, end: number])[];
  /** The most cards that the piles can hold between them. */
  readonly cards: number;
  /** Whether lying face down limits where a card can go. If not, the search forgets it. */
  readonly mindsFaceDown: boolean;
  /** What each action adds to a position's score, which keeps the lines short. */
  readonly actionCost: number;

  pack(position: Position, code: Coder): PackedPiles;
  /** If the position can be won at all, it can be won with these alone. */
  actions(packed: PackedPiles): Action[];
  /** A card that can go up at no risk to the win, or NO_ACTION. */
  safeAction(packed: PackedPiles): Action;
  play(packed: PackedPiles, action: Action): void;
  /** How far the position seems from the win. Never negative. */
  evaluate(packed: PackedPiles): number;
  /** How far on the game is, as a small number. An action that changes it cannot be reversed. */
  stage(packed: PackedPiles): number;
  /** The player's moves for an action. `packed` is the same position. */
  spell(position: Position, packed: PackedPiles, action: Action): Move[];
}

/** A game's model, which may differ from one rule set to another. */
export type ModelFor = (position: Position) => Model;

/** Sends up every card that is safe. */
export function settle(model: Model, packed: PackedPiles): void {
  for (let safe = model.safeAction(packed); safe !== NO_ACTION; safe = model.safeAction(packed)) {
    model.play(packed, safe);
  }
}

/** A position as the search sees it. The cards that are `unseen` become blanks. */
export function packFor(
  model: Model,
  position: Position,
  unseen?: ReadonlySet<string>,
): PackedPiles {
  return model.pack(position, (card, isFaceDown) => {
    const face = unseen?.has(card.id) ? BLANK : codeOf(card);
    return isFaceDown && model.mindsFaceDown ? face + DOWN : face;
  });
}
