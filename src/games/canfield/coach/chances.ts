// The chance that the fair player wins, judged only by what has been seen, while some cards have not.

import { alongCurve, SLIGHTEST } from '../../../coach/chance.ts';
import { knowsStock, type Sight } from '../../../players/sight.ts';
import type { Move } from '../../../rules/game.ts';
import { RESERVE } from '../../../rules/piles.ts';
import { cardsIn } from '../../../rules/position.ts';
import type { Sliced } from '../../../search/sliced.ts';
import calibration from '../calibration.ts';
import { startFrom } from '../engine/start.ts';
import { fairPlayer } from '../players/fair.ts';
import { anyWay } from '../players/ways.ts';
import type { CanfieldPosition } from '../rules/position.ts';
import { meanOf, type Trials, tryLine } from './trials.ts';

const GUESSES = 96;

/** After a line or, given none, its own. 0 only if the game is lost in every order of the unseen cards. */
export function* fairChance(
  sight: Sight<CanfieldPosition>,
  line: readonly Move[],
  seed: number,
): Sliced<number> {
  if (knowsStock(sight) && anyWay(startFrom(sight.position)) === 'unwinnable') return 0;
  const trials = yield* fairTrials(sight, line, seed);
  if (!trials) return SLIGHTEST;
  // Trials are played less well than the fair player does, and a fitted curve makes up for that.
  return alongCurve(calibration[trials.unknown], meanOf(trials.results), reserveLeft(sight));
}

/** Undefined where the game looks hopeless. */
export function* fairTrials(
  sight: Sight<CanfieldPosition>,
  given: readonly Move[],
  seed: number,
): Sliced<Trials | undefined> {
  const line = given.length > 0 ? given : yield* fairPlayer(seed)(sight);
  const trials = line.length > 0 ? yield* tryLine(sight, line, seed, GUESSES) : undefined;
  return trials?.results.some(Boolean) ? trials : undefined;
}

export function reserveLeft({ position }: Sight): number {
  return cardsIn(position, RESERVE).length / 13;
}
