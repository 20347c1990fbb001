// The checks that a deal must pass, whatever its level.
import { canfield } from '../../src/games/canfield/game.ts';
import { type CanfieldPosition, COLUMNS, FOUNDATIONS } from '../../src/games/canfield/position.ts';
import { locate, topOf } from '../../src/games/position.ts';
import { furthest, isWin } from '../../src/players/fair/furthest.ts';
import { settingOf, sketchOf } from '../../src/players/fair/imagine.ts';
import { search } from '../../src/solver/solve.ts';

const QUICK_SEARCH = 3000;
/** Far more than the solver should need for a deal that the quick search wins. */
const SOLVER_POSITIONS = 200_000;

/**
 * Whether a short search, seeing all the cards, wins by ordinary play. This chooses the deals
 * rather than the solver, so that retuning the solver leaves the catalogue as it is.
 */
export function isSoonWon(start: CanfieldPosition): boolean {
  const ordinary = { ...settingOf(start), buildsOnBaseRank: false, allowsTakeBack: false };
  return isWin(furthest([sketchOf(start)], ordinary, QUICK_SEARCH));
}

/** Whether the solver has a win by ordinary play, under `traditional` too for a `classic` deal. */
export function isProved(start: CanfieldPosition): boolean {
  const solution = search(start, {
    ordinaryOnly: true,
    anyLine: true,
    maxPositions: SOLVER_POSITIONS,
  });
  if (solution.verdict !== 'winnable' || !isOrdinaryWin(start, solution.moves)) return false;
  return start.rules !== 'classic' || isProved({ ...start, rules: 'traditional' });
}

/** Replays a line: it must win, taking no card back and building on no base-rank card. */
export function isOrdinaryWin(start: CanfieldPosition, moves: readonly string[]): boolean {
  let position = start;
  for (const move of moves.map(canfield.parseMove)) {
    if (move.kind === 'card' && COLUMNS.includes(move.to)) {
      const isTakeBack = FOUNDATIONS.includes(locate(position, move.card)?.pile ?? '');
      if (isTakeBack || topOf(position, move.to)?.rank === position.baseRank) return false;
    }
    position = canfield.play(position, move).position;
  }
  return canfield.isWon(position);
}
