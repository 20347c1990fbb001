import { type Game, type Move, positionAfter } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import { type Action, type Model, TURN } from '../../search/best-first/model.ts';
import { COUNTERS, NOTES, type PackedPiles } from '../../search/best-first/packed-piles.ts';
import type { Sliced } from '../../search/sliced.ts';

const MOST_POSITIONS = 4000;

interface Reached {
  readonly packed: PackedPiles;
  readonly actions: readonly Action[];
}

/**
 * The shortest way to a step of no return, such as turning a card, however much it seems to lose on
 * the way: cards may come down from the foundations. The start's unseen cards are blanks.
 */
export function* wayOn(
  game: Game,
  model: Model,
  from: Position,
  start: PackedPiles,
): Sliced<Move[]> {
  const spell = (actions: readonly Action[]): Move[] => {
    const packed = start.clone();
    let position = from;
    return actions.flatMap((action) => {
      const moves = model.spell(position, packed, action);
      position = positionAfter(game, position, moves);
      model.play(packed, action);
      return moves;
    });
  };

  const reached = new Map<string, Reached>([[keyOf(start), { packed: start, actions: [] }]]);
  for (const before of reached.values()) {
    for (const action of model.actions(before.packed).filter((each) => each !== TURN)) {
      const packed = before.packed.clone();
      model.play(packed, action);
      const actions = [...before.actions, action];
      if (model.stage(packed) < model.stage(start)) return spell(actions);
      const key = keyOf(packed);
      if (reached.size < MOST_POSITIONS && !reached.has(key)) reached.set(key, { packed, actions });
    }
    yield;
  }
  return [];
}

function keyOf(packed: PackedPiles): string {
  const piles = Array.from({ length: packed.piles }, (_, pile) =>
    Array.from({ length: packed.size(pile) }, (_, index) => packed.at(pile, index)).join(),
  );
  return `${packed.bytes.subarray(NOTES, NOTES + COUNTERS)} ${piles.sort().join(' ')}`;
}
