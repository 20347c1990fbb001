// The chance that a simulated player wins, judged only by what has been seen.

import { guessesAt, playOnFrom } from '../players/fair.ts';
import { knowsAll, type Sight } from '../players/sight.ts';
import type { Move } from '../rules/game.ts';
import type { Sliced } from '../search/sliced.ts';
import { alongCurve, CHANCE_OF, type Chance, unproved } from './chance.ts';
import type { Coaching } from './coaching.ts';
import { expertAt } from './coaching.ts';
import { keyOfSight, sightAfter } from './lines.ts';
import type { Oracle } from './oracle.ts';

/** How many guesses are played out: until so many positions have been judged, within bounds. */
export interface Look {
  readonly least: number;
  /** How many times as many more there are, for an even chance. */
  readonly spare: number;
  readonly most: number;
  readonly positions: number;
  /** Looks of different kinds make different guesses, so one is a fair check of another. */
  readonly stream: number;
}

export const QUICK: Look = { least: 20, spare: 1.1, most: 96, positions: 30_000, stream: 0 };
export const CLOSE: Look = {
  least: 64,
  spare: 0,
  most: 256,
  positions: 120_000,
  stream: 0x5bd1_e995,
};
export const CLOSEST: Look = {
  least: 128,
  spare: 0,
  most: 768,
  positions: 300_000,
  stream: 0x1b87_3593,
};

export const YARDSTICKS = ['careful', 'fair'] as const;
export type YardstickName = (typeof YARDSTICKS)[number];

const MOST_REMEMBERED = 2000;

/** Tells how well a player stands after a line, from 0 to 1, before it is known what the line turns up. */
export interface Measure {
  chance(sight: Sight, line?: readonly Move[], look?: Look): Sliced<Chance>;
}

interface Prospects {
  readonly chance: Chance;
  /** How far `careful` gets, won or lost: 1 for a win, and a half if it leaves as much work as there are cards. */
  readonly progress?: number;
}

export class Yardstick implements Measure {
  /** Whether its player wins whenever a win is left and every card is known. */
  readonly isExact: boolean;
  /** Tells moves apart where hardly any of them wins. */
  readonly progress: Measure = { chance: (...asked) => this.read('progress', ...asked) };
  private readonly coaching: Coaching;
  private readonly oracle: Oracle;
  private readonly seed: number;
  private readonly known = new Map<string, Prospects>();

  constructor(coaching: Coaching, oracle: Oracle, name: YardstickName, seed: number) {
    this.isExact = name === 'fair';
    this.coaching = coaching;
    this.oracle = oracle;
    this.seed = seed;
  }

  chance(sight: Sight, line?: readonly Move[], look?: Look): Sliced<Chance> {
    return this.read('chance', sight, line, look);
  }

  private *read(
    what: keyof Prospects,
    sight: Sight,
    line: readonly Move[] = [],
    look = QUICK,
  ): Sliced<Chance> {
    const { game } = this.coaching;
    const after = line.length > 0 ? sightAfter(game, sight, line) : sight;
    if (after && game.isWon(after.position)) return 1;
    const [from, moves] = after ? [after, []] : [sight, line];
    const key = `${look.stream} ${moves.map(game.makeMove)} ${keyOfSight(from)}`;
    const prospects =
      this.known.get(key) ??
      (this.isExact
        ? { chance: yield* this.ofFair(from, moves, look) }
        : yield* this.ofCareful(from, moves, look));
    if (this.known.size >= MOST_REMEMBERED) this.known.clear();
    this.known.set(key, prospects);
    return prospects[what];
  }

  /** It is the very player that finishes each guess, so the share that it wins needs no correction. */
  private *ofCareful(
    sight: Sight,
    line: readonly Move[],
    look: Look,
  ): Sliced<Record<keyof Prospects, number>> {
    const guesses = guessesAt(sight, this.seed ^ look.stream);
    const { cards } = this.coaching.game;
    let [games, wins, undone, positions] = [0, 0, 0, 0];
    // A share near a half is the least sure, and gets the most guesses.
    const least = (): number =>
      look.least * (1 + (look.spare * 4 * wins * (games - wins)) / (games * games || 1));
    while (games < look.most && (games < least() || positions < look.positions)) {
      const ending = playOnFrom(this.coaching, sight, guesses.next().value, line);
      games++;
      wins += Number(ending.isWon);
      undone += ending.workLeft;
      positions += ending.positions;
      yield;
    }
    return { chance: unproved(wins / games), progress: 1 / (1 + undone / games / cards) };
  }

  private *ofFair(sight: Sight, line: readonly Move[], look: Look): Sliced<Chance> {
    const { fairCurve = [0, 1] } = this.coaching;
    const expert = expertAt(this.coaching, sight);
    if (line.length === 0 && knowsAll(sight))
      return CHANCE_OF[yield* this.oracle.verdict(sight.position, 'glance')];
    if (expert?.chance) return yield* expert.chance(sight, line, this.seed ^ look.stream);
    return alongCurve(fairCurve, (yield* this.ofCareful(sight, line, look)).chance);
  }
}
