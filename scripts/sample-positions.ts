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

/** For each card of the game. Few games take more. */
const MOST_MOVES = 3;

/**
 * Games of `hasty`'s and of `careful`'s, in turn, are stopped at a random move, and the player finishes
 * them. The move is drawn whatever the game's length, or short games would count for more, and those
 * are the ones whose hidden cards lie badly.
 */
export function* samplesOf(
  coaching: Coaching,
  name: PlayerName,
  ruleSets: readonly string[],
  first: number,
  count: number,
): Generator<Sample> {
  const { game } = coaching;
  for (let [deal, found] = [first, 0]; found < count; deal++) {
    const opening = openDeal(game, deal, ruleSets[(deal >> 1) % ruleSets.length] as string);
    const starter = playerOf(coaching, deal % 2 === 0 ? 'hasty' : 'careful', deal);
    const { moves } = playOut(game, [opening], starter);
    const stop = new Random(deal).below(MOST_MOVES * game.cards);
    if (stop >= moves.length) continue;
    const history = positionsAlong(game, opening, moves.slice(0, stop));
    const end = playOut(game, history, playerOf(coaching, name, -deal)).position;
    found++;
    yield { sight: sightOf(history), isWon: game.isWon(end) };
  }
}
