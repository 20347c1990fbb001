// What a player's hand may do with a card, and what to say when it comes to nothing.
import type { Card } from '../../cards/card.ts';
import { cardName, cardSymbol } from '../../cards/names.ts';
import type { CardMove, Game, Move } from '../game.ts';
import { type Location, locate, type PileId, type Position, topOf } from '../position.ts';
import type { Attempt, TableGame } from '../table-game.ts';
import { cardTo } from './building.ts';
import { isFoundation } from './piles.ts';
import type { Refusals } from './refusing.ts';
import { findCardOrTwin } from './two-decks.ts';

/** What one game's handling differs in. */
export interface Manners<P extends Position> {
  readonly columns: readonly PileId[];
  readonly refusals: Refusals<P>;
  /** What to say of a press on a pile that has no move, at a face-down card or at none. */
  explainPress(position: P, pile: PileId): string;
  /** A better reason than "no place" for a card that has no move, if there is one. */
  explainStuck?(position: P, from: Location): string | undefined;
  /** A pile as a move's target: "column 2". */
  placeName?(pile: PileId): string;
}

type Handling<P extends Position> = Pick<
  TableGame<P>,
  'describe' | 'canLift' | 'preference' | 'explain'
>;

const PRESSES: Readonly<Record<string, string>> = {
  draw: 'Draw',
  redeal: 'Turn the waste over',
  shuffle: 'Shuffle',
};

export function handling<P extends Position>(game: Game<P>, manners: Manners<P>): Handling<P> {
  return {
    describe: (move) => describe(move, manners.placeName ?? placeName),
    canLift(position, card): boolean {
      const from = locate(position, card);
      return from !== undefined && manners.refusals.lift(position, from) === undefined;
    },
    preference: (position, move) => preference(position, move, manners.columns),
    explain: (position, attempt) => explain(game, manners, position, attempt),
  };
}

function placeName(pile: PileId): string {
  if (isFoundation(pile)) return 'its foundation';
  return `${pile.startsWith('c') ? 'cell' : 'column'} ${pile.slice(1)}`;
}

function describe(move: Move, nameOf: (pile: PileId) => string): string {
  if (move.kind === 'pile') return PRESSES[move.action] ?? move.action;
  return `${cardSymbol(findCardOrTwin(move.card) as Card)} to ${nameOf(move.to)}`;
}

/**
 * A foundation comes first, then a card to build on, then a cell, then a gap. Among equals the
 * next column to the right wins, so that tapping a card again takes it round all that fit.
 */
function preference(
  position: Position,
  { card, to }: CardMove,
  columns: readonly PileId[],
): number {
  if (isFoundation(to)) return 400;
  const from = columns.indexOf(locate(position, card)?.pile ?? '');
  if (!columns.includes(to)) return from < 0 ? 0 : 200;
  const stepsRight = (columns.indexOf(to) - from - 1 + columns.length) % columns.length;
  return (topOf(position, to) ? 300 : 100) - stepsRight;
}

function explain<P extends Position>(
  game: Game<P>,
  { refusals, explainPress, explainStuck }: Manners<P>,
  position: P,
  { pile, card, to }: Attempt,
): string {
  const from = card === undefined ? undefined : locate(position, card);
  if (!from) return explainPress(position, pile);
  // A card put on another suit's foundation is meant for its own.
  const target = to && isFoundation(to) ? `f${from.card.suit}${to.slice(2)}` : to;
  return (
    (target && game.refusal(position, cardTo(from.card, target))) ??
    refusals.lift(position, from) ??
    explainStuck?.(position, from) ??
    `No place for the ${cardName(from.card)} yet`
  );
}
