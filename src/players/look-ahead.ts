import type { Action } from '../search/engine.ts';
import { fromOf, type Model, settle, TURN, UP } from '../search/model/model.ts';
import type { PackedPiles } from '../search/model/packed-piles.ts';

/** Just enough to prefer the shorter of two ways. */
const ACTION_COST = 0.01;

/** Weighs a few moves ahead, as a person might. Give it piles with blanks for the unseen cards. */
export class LookAhead {
  private readonly model: Model;
  /** One for each depth. */
  private readonly packedByDepth: PackedPiles[] = [];

  constructor(model: Model) {
    this.model = model;
  }

  /** The actions worth a thought: none takes a card back, and none is a leap in the dark. */
  choices(packed: PackedPiles): Action[] {
    return this.model.actions(packed).filter((action) => action !== TURN && fromOf(action) !== UP);
  }

  /** The best score within `depth` actions, of which this is the first. Lower is better. */
  scoreOf(from: PackedPiles, action: Action, depth: number): number {
    const { model, packedByDepth } = this;
    packedByDepth[depth] ??= from.clone();
    const packed = packedByDepth[depth].copy(from);
    model.play(packed, action);
    settle(model, packed);
    let best = model.evaluate(packed);
    if (depth > 1) {
      for (const next of this.choices(packed)) {
        best = Math.min(best, this.scoreOf(packed, next, depth - 1));
      }
    }
    return best + ACTION_COST;
  }
}
