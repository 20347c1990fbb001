// Chooses among the ways to play the reserve's card by trying them on guesses at the cards beneath.
import { Random } from '../random.ts';
import type { Code } from './card-sets.ts';
import { furthest, isAsGoodAsWon } from './furthest.ts';
import type { Setting, Sketch } from './sketch.ts';
import { findWays, playOutReserve } from './ways.ts';

/** With this many cards left in the reserve, the one that is face down can be worked out. */
export const KNOWN_RESERVE = 2;

const WAYS = 14;
/** How many guesses each round tries. The worse half of the ways drops out after each. */
const GUESSES = [8, 16, 32];
/** What getting through the whole reserve counts for, next to 1 for a win. */
const CONSOLATION = 0.3;
const ENDGAME_SKETCHES = 400;

/** Where the best way ends. Undefined if the reserve's card cannot be played. */
export function bestWay(
  starts: readonly Sketch[],
  setting: Setting,
  seed: number,
): Sketch | undefined {
  let ways = findWays(starts, setting, WAYS).map((end) => ({ end, score: 0 }));
  const guesses = guessesAt(setting, seed);
  for (const count of GUESSES) {
    // Only the first move is being chosen, so ways that share it need no telling apart.
    if (ways.every(({ end }) => end.origin === ways[0]?.end.origin)) break;
    for (let tried = 0; tried < count; tried++) {
      const guess = guesses.next().value;
      for (const way of ways) way.score += outcome(way.end, guess);
    }
    ways = ways.sort((a, b) => b.score - a.score).slice(0, Math.ceil(ways.length / 2));
  }
  return ways[0]?.end;
}

/** Plays on without sampling, and scores the result. `setting` holds the order of the reserve. */
export function outcome(from: Sketch, setting: Setting): number {
  const end = playOutReserve(from, setting, KNOWN_RESERVE);
  const wins =
    end.reserveSize <= KNOWN_RESERVE &&
    isAsGoodAsWon(furthest([end], setting, ENDGAME_SKETCHES, isAsGoodAsWon));
  return wins ? 1 : CONSOLATION * (1 - end.reserveSize / setting.reserve.length);
}

/** Orders that the reserve might be in. The unseen cards take turns to be the next one. */
function* guessesAt(setting: Setting, seed: number): Generator<Setting, never> {
  const random = new Random(seed, setting.reserve.length);
  const unseen = setting.reserve.slice(0, -1);
  const top = setting.reserve.at(-1) as Code;
  for (;;) {
    for (const next of random.shuffled(unseen)) {
      const rest = random.shuffled(unseen.filter((card) => card !== next));
      yield { ...setting, reserve: [...rest, next, top] };
    }
  }
}
