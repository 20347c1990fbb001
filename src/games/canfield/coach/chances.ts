// The chance that the fair player wins, judged only by what has been seen, while some cards have not.

import { SLIGHTEST, unproved } from '../../../coach/chance.ts';
import { knowsStock, type Sight } from '../../../players/sight.ts';
import type { Move } from '../../../rules/game.ts';
import { RESERVE } from '../../../rules/piles.ts';
import { cardsIn } from '../../../rules/position.ts';
import type { Sliced } from '../../../search/sliced.ts';
import { startFrom } from '../engine/start.ts';
import { fairPlayer } from '../players/fair.ts';
import { chanceOf } from '../players/network.ts';
import { anyWay } from '../players/ways.ts';
import type { CanfieldPosition } from '../rules/position.ts';
import calibration from './calibration.ts';
import { meanOf, type Trials, tryLine } from './trials.ts';

/** What the fair player would do, and its chance. */
export interface Prospect {
  /** 0 only if the game is lost in every order of the unseen cards. */
  readonly chance: number;
  /** Empty if it would give up. */
  readonly line: readonly Move[];
}

export const GUESSES = 96;
/** Keeps the log-odds finite. */
const LEAST_SHARE = 0.004;

export function* prospectOf(sight: Sight<CanfieldPosition>, seed: number): Sliced<Prospect> {
  if (knowsStock(sight) && anyWay(startFrom(sight.position)) === 'unwinnable')
    return { line: [], chance: 0 };
  const { line, trials } = yield* tryFairLine(sight, seed);
  return { line, chance: line.length > 0 ? chanceFrom(sight, trials) : SLIGHTEST };
}

export function* tryFairLine(
  sight: Sight<CanfieldPosition>,
  seed: number,
): Sliced<{ readonly line: readonly Move[]; readonly trials: Trials }> {
  const line = yield* fairPlayer(seed)(sight);
  return { line, trials: yield* tryLine(sight, line, seed, GUESSES) };
}

/** Trials are played less well than the fair player does, and a fitted curve makes up for that. */
export function chanceFrom(sight: Sight<CanfieldPosition>, trials: Trials): number {
  if (isHopeless(trials)) return SLIGHTEST;
  const weights = calibration[trials.unknown];
  const terms = termsOf(sight, meanOf(trials.results));
  return unproved(
    chanceOf(terms.reduce((sum, term, at) => sum + term * (weights[at] as number), 0)),
  );
}

/** With limited passes wins are so rare that the trials can miss them all. */
export function isHopeless({ unknown, results }: Trials): boolean {
  return unknown !== 'limitedPasses' && meanOf(results) === 0;
}

/** What the curve is fitted to. */
export function termsOf({ position }: Sight<CanfieldPosition>, share: number): number[] {
  const logOdds = Math.log((share + LEAST_SHARE) / (1 - share + LEAST_SHARE));
  return [1, logOdds, cardsIn(position, RESERVE).length / 13];
}
