// The chance that a simulated player wins, judged only by what has been seen.

import { guessesAt, playOnFrom } from '../players/fair.ts';
import { knowsAll, type Sight } from '../players/sight.ts';
import type { Move } from '../rules/game.ts';
import type { Sliced } from '../search/sliced.ts';
import { alongCurve, CHANCE_OF, type Chance, unproved } from './chance.ts';
import type { Coaching } from './coaching.ts';
import { keyOfSight, sightAfter } from './lines.ts';
import type { Oracle } from './oracle.ts';

/** How many guesses are played out: until so many positions have been judged, within bounds. */
export interface Look {
  readonly least: number;
  readonly most: number;
  readonly positions: number;
  /** Looks of different kinds make different guesses, so one is a fair check of another. */
  readonly stream: number;
}

export const QUICK: Look = { least: 24, most: 96, positions: 30_000, stream: 0 };
export const CLOSE: Look = { least: 64, most: 256, positions: 120_000, stream: 0x5bd1_e995 };
export const CLOSEST: Look = { least: 128, most: 768, positions: 300_000, stream: 0x1b87_3593 };

export const YARDSTICKS = ['careful', 'fair'] as const;
export type YardstickName = (typeof YARDSTICKS)[number];

const MOST_REMEMBERED = 2000;

export class Yardstick {
  /** Whether its player wins whenever a win is left and every card is known. */
  readonly isExact: boolean;
  private readonly coaching: Coaching;
  private readonly oracle: Oracle;
  private readonly seed: number;
  private readonly known = new Map<string, Chance>();

  constructor(coaching: Coaching, oracle: Oracle, name: YardstickName, seed: number) {
    this.isExact = name === 'fair';
    this.coaching = coaching;
    this.oracle = oracle;
    this.seed = seed;
  }

  /** After a line, before it is known what the line turns up. */
  *chance(sight: Sight, line: readonly Move[] = [], look = QUICK): Sliced<Chance> {
    const { game } = this.coaching;
    const after = line.length > 0 ? sightAfter(game, sight, line) : sight;
    if (after && game.isWon(after.position)) return 1;
    const [from, moves] = after ? [after, []] : [sight, line];
    const key = `${look.stream} ${moves.map(game.makeMove)} ${keyOfSight(from)}`;
    const chance = this.known.has(key)
      ? this.known.get(key)
      : yield* this.isExact ? this.ofFair(from, moves, look) : this.ofCareful(from, moves, look);
    if (this.known.size >= MOST_REMEMBERED) this.known.clear();
    this.known.set(key, chance);
    return chance;
  }

  /** It is the very player that finishes each guess, so the share that it wins needs no correction. */
  private *ofCareful(sight: Sight, line: readonly Move[], look: Look): Sliced<number> {
    const guesses = guessesAt(sight, this.seed ^ look.stream);
    let [games, wins, positions] = [0, 0, 0];
    while (games < look.most && (games < look.least || positions < look.positions)) {
      const ending = playOnFrom(this.coaching, sight, guesses.next().value, line);
      games++;
      wins += Number(ending.isWon);
      positions += ending.positions;
      yield;
    }
    return unproved(wins / games);
  }

  private *ofFair(sight: Sight, line: readonly Move[], look: Look): Sliced<Chance> {
    const { fairChance = [0, 1] } = this.coaching;
    if (line.length === 0 && knowsAll(sight))
      return CHANCE_OF[yield* this.oracle.verdict(sight.position, 'glance')];
    if (typeof fairChance === 'function')
      return yield* fairChance(sight, line, this.seed ^ look.stream);
    return alongCurve(fairChance, yield* this.ofCareful(sight, line, look));
  }
}
