import { LEVELS, type Level } from '../../../levels/catalogue.ts';
import type { Grader } from '../../../levels/grading.ts';
import { openDeal } from '../../../rules/game.ts';
import type { Sliced } from '../../../search/sliced.ts';
import { solveInSlices } from '../../../search/solver.ts';
import { startFrom } from '../engine/start.ts';
import { solver } from '../engine.ts';
import { specOf } from '../listing.ts';
import { rollout } from '../players/rollouts.ts';
import { Tree } from '../players/tree.ts';
import { isOrdinary } from '../rules/moves.ts';
import type { CanfieldPosition } from '../rules/position.ts';
import { game } from '../rules.ts';
import { askPanel, Balance } from './panel.ts';

const QUICK_SEARCH = 3000;
/** Far more than the solver should need for a deal that the quick search wins. */
const SOLVER_POSITIONS = 200_000;

export function createGrader(rules: string): Grader {
  const inColours = specOf({ rules }).build === 'colours';
  const balance = new Balance(inColours);
  function* grade(deal: number, wanted: readonly Level[]): Sliced<Level | undefined> {
    const position = openDeal(game, deal, rules);
    const { level, won } = askPanel(position, wanted);
    yield;
    if (!level || (level === 'normal' && !balance.allows(won))) return undefined;
    // In any suit, too few deals beat the panel to be choosy among them.
    if (level === 'hard' && inColours && !rewardsThought(position)) return undefined;
    if (!isSoonWon(position) || !(yield* isProved(position))) return undefined;
    if (level === 'normal') balance.add(won);
    return level;
  }
  return { levels: LEVELS, count: 2000, grade };
}

/** Whether a player that plans each reserve card, without seeing the next, wins. */
function rewardsThought(position: CanfieldPosition): boolean {
  const { setup, full, packed } = startFrom(position);
  return rollout(new Tree(setup, full), packed, packed.reserveSize) === 1;
}

/**
 * Whether a short search, seeing all the cards, wins by ordinary play. This chooses the deals
 * rather than the solver, so that retuning the solver leaves the catalogue as it is.
 */
function isSoonWon(position: CanfieldPosition): boolean {
  const { setup, ordinary, packed } = startFrom(position);
  return new Tree(setup, ordinary)
    .furthest([{ packed, origin: 0, depth: 0 }], QUICK_SEARCH)
    .packed.isWon();
}

/** Whether the solver has a win by ordinary play, under `traditional` too for a `classic` deal. */
export function* isProved(start: CanfieldPosition): Sliced<boolean> {
  const options = { ordinaryOnly: true, anyLine: true, maxPositions: SOLVER_POSITIONS };
  const solution = yield* solveInSlices(solver, start, options);
  if (solution.verdict !== 'winnable' || !isOrdinaryWin(start, solution.moves)) return false;
  return start.rules !== 'classic' || (yield* isProved({ ...start, rules: 'traditional' }));
}

/** Replays a line: it must win, taking no card back and building on no base-rank card. */
export function isOrdinaryWin(start: CanfieldPosition, moves: readonly string[]): boolean {
  let position = start;
  for (const move of moves.map(game.parseMove)) {
    if (move.kind === 'card' && !isOrdinary(position, move)) return false;
    position = game.play(position, move).position;
  }
  return game.isWon(position);
}
