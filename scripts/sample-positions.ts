// Positions such as people reach, with how a simulated player does from each.

import { type Coaching, type PlayerName, playerOf } from '../src/coach/coaching.ts';
import { playOut } from '../src/players/player.ts';
import { Random } from '../src/players/random.ts';
import { type Sight, sightOf } from '../src/players/sight.ts';
import { openDeal, positionsAlong } from '../src/rules/game.ts';

export interface Sample {
  readonly sight: Sight;
  readonly isWon: boolean;
}

/** A game of `hasty`'s or of `careful`'s, in turn, is stopped at a random move, and the player finishes it. */
export function sampleOf(
  coaching: Coaching,
  deal: number,
  rules: string,
  name: PlayerName,
): Sample {
  const { game } = coaching;
  const opening = openDeal(game, deal, rules);
  const starter = playerOf(coaching, deal % 2 === 0 ? 'hasty' : 'careful', deal);
  const { moves } = playOut(game, [opening], starter);
  const made = moves.slice(0, new Random(deal).below(moves.length + 1));
  const history = positionsAlong(game, opening, made);
  const end = playOut(game, history, playerOf(coaching, name, -deal)).position;
  return { sight: sightOf(history), isWon: game.isWon(end) };
}
