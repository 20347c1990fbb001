// Grades a deal by how many cards a panel of casual players leave, in any game.

import { USUAL_EFFORT } from '../coach/coaching.ts';
import { casualPlayer } from '../players/casual.ts';
import { type Player, playOut } from '../players/player.ts';
import { type Game, openDeal } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import { namedSetOf } from '../rules/rule-sets.ts';
import type { EngineSolver } from '../search/best-first.ts';
import type { Sliced } from '../search/sliced.ts';
import { solveInSlices } from '../search/solver.ts';
import { LEVELS, type Level } from './catalogue.ts';
import type { Grader } from './grading.ts';

/** The fewest and the most cards that the panel may leave unplayed, on average. */
export type Bands = Readonly<Partial<Record<Level, readonly [least: number, most?: number]>>>;

/** Each player's foresight and seed. */
const PANEL = [1, 2, 3, 4].flatMap((seed) =>
  [3, 2, 1].map((foresight) => [foresight, seed] as const),
);
/** A deal is dropped once the players so far have left this many more cards, in all, than its level allows. */
const MOST_LAG = 40;

type Casual = (foresight: number, seed: number) => Player;

interface Options {
  readonly playerOf?: Casual;
  /** No more than a hint's. */
  readonly proofPositions?: number;
}

export function casualPanel(
  solver: EngineSolver,
  bandsOfRules: Readonly<Record<string, Bands>>,
  {
    playerOf = (foresight, seed) => casualPlayer(solver, foresight, seed),
    proofPositions = USUAL_EFFORT.full,
  }: Options = {},
): (rules: string) => Grader {
  return (rules) => {
    const bands = bandsOfRules[namedSetOf(rules)] ?? {};
    function* grade(deal: number, wanted: readonly Level[]): Sliced<Level | undefined> {
      const start = openDeal(solver.game, deal, rules);
      const mostWanted = Math.max(...wanted.map((each) => bands[each]?.[1] ?? Infinity));
      const left = yield* meanCardsLeft(solver.game, playerOf, start, mostWanted);
      const level = wanted.find((each) => {
        const [least, most = Infinity] = bands[each] ?? [Infinity];
        return left >= least && left <= most;
      });
      if (!level) return undefined;
      // The hints make this very search, and then shorten its win.
      const options = { maxPositions: proofPositions, anyLine: true };
      const { verdict } = yield* solveInSlices(solver, start, options);
      return verdict === 'winnable' ? level : undefined;
    }
    return { levels: LEVELS.filter((level) => bands[level]), count: 1000, grade };
  };
}

/** Infinity for a deal that is dropped. */
function* meanCardsLeft(
  game: Game,
  playerOf: Casual,
  start: Position,
  most: number,
): Sliced<number> {
  let left = 0;
  for (const [earlier, [foresight, seed]] of PANEL.entries()) {
    if (left > most * earlier + MOST_LAG) return Infinity;
    left +=
      game.cards - game.foundationCards(playOut(game, [start], playerOf(foresight, seed)).position);
    yield;
  }
  return left / PANEL.length;
}
