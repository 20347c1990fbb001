import type { Card, Rank } from '../cards/card.ts';
import type { Fixed, Message } from '../text/message.ts';
import type { Location, PileId, Position } from './position.ts';
import type { RuleBook, RuleSet } from './rule-sets.ts';

/** A card, with all that lies on it, goes to a pile. */
export interface CardMove {
  readonly kind: 'card';
  readonly card: string;
  readonly to: PileId;
}

/** A pile is pressed as a whole, as the stock is to draw. */
export interface PileMove {
  readonly kind: 'pile';
  readonly pile: PileId;
  readonly action: string;
}

export type Move = CardMove | PileMove;

/** One thing that happens on the table during a move. A `fill` is a move that the rules force, and in a `deal` the cards go one by one. */
export interface Step {
  readonly kind: 'move' | 'flip' | 'fill' | 'deal';
  readonly cards: readonly Card[];
}

export interface Played<P extends Position = Position> {
  readonly position: P;
  readonly steps: readonly Step[];
}

/** Moves the cards for the rules, once they have allowed it. */
export interface Hand<P extends Position = Position> {
  position: P;
  /** If a hand notes them, what the table is to show. */
  readonly steps?: Step[];
  /** Moves a card with all that lies on it, and turns up the card that this uncovers. */
  move(from: Location, to: PileId, kind: Step['kind']): void;
  /** Turns up to so many cards over, from the stock to the waste or back. */
  turn(from: PileId, count: number, to: PileId): void;
}

/** A deal written out card by card. Each game names its own fields. */
export type Deal = Readonly<Record<string, unknown>>;

/** What can be said of a game without loading it. */
export interface Listing<R extends RuleSet = RuleSet> extends RuleBook<R> {
  readonly id: string;
  readonly name: Fixed;
  /** How it differs from the others. */
  readonly summary: Fixed;
  /** How many cards are on the foundations when it is won. */
  readonly cards: number;
}

/** The rules of one game. Every method is pure. */
export interface Game<P extends Position = Position> extends Listing {
  /** In the order that a position lists them. */
  readonly piles: readonly PileId[];
  /** The numbers that a position holds beside its piles, each with its least and its most. */
  readonly counters?: Readonly<Record<string, readonly [number, number]>>;
  /** The rank that starts a foundation, and which way it goes, if not up from the Ace. */
  foundationOrder?(position: P, pile: PileId): readonly [first: Rank, step: 1 | -1];

  /** Whether moves can leave a column's cards in any order. */
  readonly mixesColumns?: boolean;

  deal(number: number): Deal;
  /** The opening position of a deal, which must be a sound one. */
  start(deal: Deal, rules: string): P;

  moves(position: P): Move[];
  /** Why a face-up card cannot leave its pile, wherever it is bound. */
  liftRefusal(position: P, from: Location): Message | undefined;
  /** Why the move is not legal, in a few words for the player; undefined if it is legal. */
  refusal(position: P, move: Move): Message | undefined;
  /** Plays a move. Throws IllegalMoveError if it is refused. */
  play(position: P, move: Move): Played<P>;
  /** The same, with a hand that holds the position. A card is looked for only in `from`, if that is given. */
  make(hand: Hand<P>, move: Move, from?: PileId): void;
  /** Does what the rules force after a card has moved. `play` has done so already. */
  afterMove?(hand: Hand<P>): void;
  foundationCards(position: P): number;
  isWon(position: P): boolean;

  /** Reads a move's notation. Throws InputError if it names no move of this game. */
  parseMove(value: unknown): Move;
  makeMove(move: Move): string;
}

/** A move that the rules refuse. The message says why. */
export class IllegalMoveError extends Error {
  override readonly name: string = 'IllegalMoveError';
}

/** Moves that are made one after another, and where they lead. */
export class Line<P extends Position = Position> {
  readonly moves: Move[] = [];
  position: P;
  private readonly game: Game<P>;

  constructor(game: Game<P>, from: P) {
    this.game = game;
    this.position = from;
  }

  /** Throws IllegalMoveError if the move is refused. */
  play(move: Move): void {
    this.position = this.game.play(this.position, move).position;
    this.moves.push(move);
  }
}

/** `from`, then the position after each move. Throws IllegalMoveError if one is refused. */
export function positionsAlong<P extends Position>(
  game: Game<P>,
  from: P,
  moves: readonly Move[],
): P[] {
  const positions = [from];
  for (const move of moves) positions.push(game.play(positions.at(-1) as P, move).position);
  return positions;
}

export function isSameMove(move: Move, other: Move | undefined): boolean {
  return move.kind === 'card'
    ? other?.kind === 'card' && other.card === move.card && other.to === move.to
    : other?.kind === 'pile' && other.action === move.action;
}

export function cardTo({ id }: Card, to: PileId): CardMove {
  return { kind: 'card', card: id, to };
}

/** The opening position of a numbered deal. */
export function openDeal<P extends Position>(game: Game<P>, deal: number, rules: string): P {
  return game.start(game.deal(deal), rules);
}

/** Where moves lead. Throws IllegalMoveError if one is refused. */
export function positionAfter<P extends Position>(
  game: Game<P>,
  from: P,
  moves: readonly Move[],
): P {
  return moves.reduce((position, move) => game.play(position, move).position, from);
}
