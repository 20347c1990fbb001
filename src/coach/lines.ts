// What can be said of any line of play.

import { HIDDEN_WORK } from '../players/seen-engine.ts';
import type { Sight } from '../players/sight.ts';
import { Memory } from '../players/sight.ts';
import { type CardMove, type Game, type Move, positionsAlong } from '../rules/game.ts';
import { isColumn, RESERVE, STOCK, WASTE } from '../rules/piles.ts';
import { cardsIn, countCards, keyOf, type Position } from '../rules/position.ts';
import { REDEAL, stockStops } from '../rules/stock.ts';

/** A game's positions, from the deal to the present. */
export type History = readonly Position[];

export function presentOf(history: History): Position {
  return history.at(-1) as Position;
}

/** Turns of the stock are not counted. */
export function cardMovesIn(line: readonly Move[]): CardMove[] {
  return line.filter((move) => move.kind === 'card');
}

export function isShuffle(move: Move): boolean {
  return move.kind === 'pile' && move.pile !== STOCK;
}

export function untilShuffle(line: readonly Move[]): readonly Move[] {
  const end = line.findIndex(isShuffle);
  return end < 0 ? line : line.slice(0, end);
}

/** Falls as cards go up, turn up or come into play. Only a take-back raises it. */
export function workLeftIn(game: Game, position: Position): number {
  let hidden = cardsIn(position, RESERVE).length;
  for (const [id, { faceDown }] of Object.entries(position.piles))
    if (isColumn(id)) hidden += faceDown;
  const toGoUp = game.cards - game.foundationCards(position);
  return HIDDEN_WORK * hidden + countCards(position, [STOCK, WASTE]) + toGoUp;
}

/** The line as far as the first move that leaves less work than at its start, if one does. */
export function untilProgress(
  game: Game,
  from: Position,
  line: readonly Move[],
): Move[] | undefined {
  const work = workLeftIn(game, from);
  let position = from;
  for (const [index, move] of line.entries()) {
    position = game.play(position, move).position;
    if (workLeftIn(game, position) < work) return line.slice(0, index + 1);
  }
  return undefined;
}

/** What the player would know after a line. Undefined if it turns up a card, since that could be any. */
export function sightAfter(game: Game, sight: Sight, line: readonly Move[]): Sight | undefined {
  const along = positionsAlong(game, sight.position, line);
  const memory = new Memory(along.slice(0, 1), sight.unseen);
  for (const position of along) memory.see(position);
  return memory.unseen.size < sight.unseen.size ? undefined : memory.sight;
}

export function keyOfSight({ position, unseen }: Sight): string {
  return `${[...unseen]} ${keyOf(position)}`;
}

/** Whether the move turns a stock that can be gone round for ever. */
export function isFreeTurn(game: Game, before: Position, move: Move): boolean {
  if (move.kind === 'card' || move.pile !== STOCK || before.pass !== undefined) return false;
  return [...stockStops(game, before)].some(({ turns }) => turns.includes(REDEAL));
}

/** Whether one move would put the cards back as they were. */
export function isReversible(game: Game, before: Position, after: Position): boolean {
  const key = keyOf(before);
  return cardMovesIn(game.moves(after)).some(
    (move) => keyOf(game.play(after, move).position) === key,
  );
}

/** A game, with its position at the start and after every single move. */
export interface Played {
  readonly history: History;
  readonly moves: readonly Move[];
}
