import type { Budget } from '../budget.ts';
import type { Sliced } from '../sliced.ts';
import { type Action, fromOf, indexOf, type Model, settle, TURN, toOf, UP } from './model.ts';
import type { PackedPiles } from './packed-piles.ts';

/** A win that needs more of its actions dropped than this will not be mended. */
const MOST_DROPPED = 8;

/**
 * Drops each action in turn, with the later ones that then make no sense, and keeps whatever still
 * wins. The lines leave out the safe actions. Pauses after each try.
 */
export function* shorten(
  model: Model,
  start: PackedPiles,
  line: readonly Action[],
  budget: Budget,
): Sliced<Action[]> {
  let best = [...line];
  for (let length = Infinity; best.length < length; ) {
    length = best.length;
    const packed = start.clone();
    settle(model, packed);
    let aims = aimsOf(model, packed, best);
    for (let at = 0; at < best.length; ) {
      if (budget.isInterrupted()) return best;
      const rest = pursue(model, packed, aims.slice(1));
      if (rest) {
        best = [...best.slice(0, at), ...rest];
        aims = aimsOf(model, packed, rest);
      } else {
        model.play(packed, best[at++] as Action);
        settle(model, packed);
        aims.shift();
      }
      yield;
    }
  }
  return best;
}

/** What an action does, wherever the cards happen to lie: which card goes onto what. */
function aimOf(model: Model, packed: PackedPiles, action: Action): number {
  if (action === TURN) return -1;
  const from = fromOf(action);
  const to = toOf(action);
  const card = from === UP ? indexOf(action) : packed.at(from, indexOf(action));
  if (to >= UP) return card << 8;
  // An empty pile is known by the first of its kind, and so apart from any card.
  const kind = model.alike.findIndex(([start, end]) => to >= start && to < end);
  return (card << 8) | (packed.top(to) || 128 + kind);
}

interface Aim {
  readonly aim: number;
  /** The card that the moved one lay on, which tells it from its twin. */
  readonly left: number;
}

function leftBy(packed: PackedPiles, action: Action): number {
  const hasNone = action === TURN || fromOf(action) === UP || indexOf(action) === 0;
  return hasNone ? 0 : packed.at(fromOf(action), indexOf(action) - 1);
}

function aimsOf(model: Model, from: PackedPiles, line: readonly Action[]): Aim[] {
  const packed = from.clone();
  return line.map((action) => {
    const aim = { aim: aimOf(model, packed, action), left: leftBy(packed, action) };
    model.play(packed, action);
    settle(model, packed);
    return aim;
  });
}

/** The actions that carry out those of the aims that can be, if they win. */
function pursue(model: Model, from: PackedPiles, aims: readonly Aim[]): Action[] | undefined {
  const packed = from.clone();
  const line: Action[] = [];
  let dropped = 0;
  for (const { aim, left } of aims) {
    let chosen: Action | undefined;
    for (const action of model.actions(packed)) {
      if (aimOf(model, packed, action) !== aim) continue;
      if (chosen === undefined || leftBy(packed, action) === left) chosen = action;
    }
    if (chosen === undefined) {
      if (++dropped > MOST_DROPPED) break;
      continue;
    }
    line.push(chosen);
    model.play(packed, chosen);
    settle(model, packed);
  }
  return packed.isEmpty() ? line : undefined;
}
