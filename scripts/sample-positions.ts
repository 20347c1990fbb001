// Positions such as people reach, with how the fair player does from each.

import { fairPlayer } from '../src/games/canfield/players/fair.ts';
import { hastyPlayer } from '../src/games/canfield/players/hasty.ts';
import type { CanfieldPosition } from '../src/games/canfield/rules/position.ts';
import { game } from '../src/games/canfield/rules.ts';
import { playOut } from '../src/players/player.ts';
import { Random } from '../src/players/random.ts';
import { type Sight, sightOf } from '../src/players/sight.ts';
import { openDeal, positionsAlong } from '../src/rules/game.ts';

export interface Sample {
  readonly sight: Sight<CanfieldPosition>;
  readonly isWon: boolean;
}

/** A hasty player's game is stopped at a random move, and the fair player finishes it. */
export function sampleOf(deal: number, rules: string): Sample {
  const opening = openDeal(game, deal, rules);
  const { moves } = playOut(game, [opening], hastyPlayer(deal));
  const made = moves.slice(0, new Random(deal).below(moves.length + 1));
  const history = positionsAlong(game, opening, made);
  return {
    sight: sightOf(history),
    isWon: game.isWon(playOut(game, history, fairPlayer(1)).position),
  };
}
