import type { Move } from '../rules/game.ts';
import { type Action, NO_ACTION } from '../search/engine.ts';
import { choicesOf, FOR_PLAY, gainOf, isNew, type Playable, spell, turnAt } from './look-ahead.ts';
import type { Player } from './player.ts';
import { Random } from './random.ts';

/** How many moves it tries at random, in a whole game, when it sees nothing better. */
const PATIENCE = 12;
/** How often it takes any move that helps, and not the best. */
const CARELESSNESS = 0.7;

/** Makes a move that helps at once if there is one, and only otherwise thinks further ahead, up to `foresight` moves. */
export function casualPlayer(playable: Playable, foresight: number, seed: number): Player {
  const random = new Random(seed, foresight);
  let patience = PATIENCE;
  return function* (sight) {
    yield;
    const firstNew = (actions: readonly Action[]): Move[] | undefined => {
      for (const action of actions) {
        const moves = spell(playable, sight, [action]);
        if (isNew(playable, sight, moves)) return moves;
      }
      return undefined;
    };
    const engine = playable.engineFor(sight.position, FOR_PLAY);
    const safe = engine.safeAction();
    if (safe !== NO_ACTION) return spell(playable, sight, [safe]);
    const choices = choicesOf(engine);
    for (let depth = 1; depth <= foresight; depth++) {
      const helpful = choices
        .map((action) => ({ action, gain: gainOf(engine, action, depth) }))
        .filter(({ gain }) => gain > 0)
        .sort((a, b) => b.gain - a.gain)
        .map(({ action }) => action);
      const moves = firstNew(random.chance(CARELESSNESS) ? random.shuffled(helpful) : helpful);
      if (moves) return moves;
    }
    return (
      turnAt(playable, sight, engine) ??
      firstNew(patience-- > 0 ? random.shuffled(choices) : []) ??
      []
    );
  };
}
