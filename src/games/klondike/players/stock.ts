// The engine plays any card that turning can reach, which a player can do only once it knows the stock.

import type { Playable } from '../../../players/look-ahead.ts';
import type { Player } from '../../../players/player.ts';
import { knowsStock } from '../../../players/sight.ts';
import { DRAW } from '../../../rules/stock.ts';
import { CARD_OF_ACTION } from '../engine/packed.ts';
import { KlondikeEngine } from '../engine.ts';
import { stockRulesOf } from '../listing.ts';
import { game } from '../rules.ts';
import { solver } from '../solver.ts';

class WasteOnlyEngine extends KlondikeEngine {
  override listActions(actions: Int32Array, isForPeople: boolean): number {
    const atHand = actions
      .slice(0, super.listActions(actions, isForPeople))
      .filter((action) => this.packed.turnsTo(action & CARD_OF_ACTION) === 0);
    actions.set(atHand);
    return atHand.length;
  }
}

const UNSEEN_STOCK: Playable = {
  game,
  engineFor: (position, prunings) => new WasteOnlyEngine(position, prunings),
};

/** A player that first looks through the stock or, where that would cost a pass, takes it as it comes. */
export function withStock(playerOf: (playable: Playable) => Player): Player {
  const [knowing, guessing] = [playerOf(solver), playerOf(UNSEEN_STOCK)];
  return function* (sight) {
    if (knowsStock(sight)) return yield* knowing(sight);
    return stockRulesOf(sight.position).passes === 'any' ? [DRAW] : yield* guessing(sight);
  };
}
