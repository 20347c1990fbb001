import type { Gesture } from '../../handling/table-game.ts';
import type { Slot, Space } from '../../layout/table-layout.ts';
import { type CardMove, isSameMove, type Move, type Step } from '../../rules/game.ts';
import { type Role, roleOf } from '../../rules/piles.ts';
import type { PileId, VisibleCards } from '../../rules/position.ts';
import type { Message } from '../../text/message.ts';

/** All that the table knows of a game. */
export interface Scene {
  readonly view: VisibleCards;
  /** The legal moves. A card's own moves come best first. */
  readonly moves: readonly Move[];
  layout(space: Space): Slot[];
  canLift(card: string): boolean;
  nameOf(pile: PileId): string;
  explain(gesture: Gesture): Message;
  /** Hears of each spot that is chosen, in place of any move. */
  pick?: (spot: Spot) => void;
}

/** How a scene came about, which decides how it is animated. */
export type Change =
  | { readonly kind: 'resume' | 'deal' }
  | { readonly kind: 'play' | 'undo'; readonly steps: readonly Step[] };

/** A card in a pile, counted from the bottom. An index of -1 is the bare slot. */
export interface Spot {
  readonly pile: PileId;
  readonly index: number;
}

export function topSpot(scene: Scene, pile: PileId): Spot {
  return { pile, index: (scene.view[pile]?.length ?? 0) - 1 };
}

/** The id of the card at a spot, if it lies face up. */
export function cardAt(scene: Scene, { pile, index }: Spot): string | undefined {
  return scene.view[pile]?.[index]?.id;
}

export function movesFrom(scene: Scene, spot: Spot): CardMove[] {
  const card = cardAt(scene, spot);
  return scene.moves.filter((move): move is CardMove => move.kind === 'card' && move.card === card);
}

export function pressMove(scene: Scene, pile: PileId): Move | undefined {
  return scene.moves.find((move) => move.kind === 'pile' && move.pile === pile);
}

/** The marked move, if it is legal and the spot is one of its marked cards or its marked place. */
export function markedMoveAt(scene: Scene, spot: Spot, marked: Move | undefined): Move | undefined {
  if (marked?.kind !== 'card' || !scene.moves.some((move) => isSameMove(move, marked)))
    return undefined;
  const upToSpot = scene.view[spot.pile]?.slice(0, spot.index + 1) ?? [];
  const isItsPlace = spot.pile === marked.to && spot.index === topSpot(scene, spot.pile).index;
  return isItsPlace || upToSpot.some((card) => card?.id === marked.card) ? marked : undefined;
}

/** What a tap plays. It never just swaps a whole pile's place for an empty one of the same kind. */
export function tapMove(scene: Scene, spot: Spot, marked?: Move): Move | undefined {
  const isIdle = ({ to }: CardMove): boolean =>
    spot.index === 0 && roleOf(to) === roleOf(spot.pile) && !scene.view[to]?.length;
  return (
    markedMoveAt(scene, spot, marked) ??
    pressMove(scene, spot.pile) ??
    movesFrom(scene, spot).find((move) => !isIdle(move))
  );
}

/** A card put on any foundation, or on any cell, goes to the one that takes it. */
export function groupOf(pile: PileId): Role | undefined {
  const role = roleOf(pile);
  return role === 'foundation' || role === 'cell' ? role : undefined;
}
