import { LEVELS, type Level } from '../../../levels/catalogue.ts';
import type { Grader } from '../../../levels/grading.ts';
import { type Game, openDeal } from '../../../rules/game.ts';
import { parseRules } from '../../../rules/rule-sets.ts';
import type { Sliced } from '../../../search/sliced.ts';
import { solveInSlices } from '../../../search/solver.ts';
import { startFrom } from '../engine/start.ts';
import { rollout } from '../players/rollouts.ts';
import { ruleOfThumb } from '../players/rule-of-thumb.ts';
import { Tree } from '../players/tree.ts';
import { isOrdinary } from '../rules/moves.ts';
import type { CanfieldPosition } from '../rules/position.ts';
import { game } from '../rules.ts';
import { solver } from '../solver.ts';
import { specOf } from '../spec.ts';
import { askPanel, Balance, beatsSecondPanel, fallsAtTheEnd, kindOfRules } from './panel.ts';

/** The hints search as far for a win by ordinary play. */
export const ORDINARY_PROOF = 150_000;
const QUICK_SEARCH = 3000;
const BY_RULE_OF_THUMB = { enough: 10, most: 200, judge: ruleOfThumb };
/** With limited passes that search is at sea, and the solver's own effort chooses the deals. */
const PROOF_WITH_LIMITED_PASSES = 20_000;

export function hastyPanel(member: Game<CanfieldPosition>, rules: string): Grader {
  const spec = specOf({ game: member.id, rules });
  const isEndless = spec.passes === 'any';
  const kind = kindOfRules(spec);
  // Deals that are graded one by one, as they are needed, make no list to keep in balance.
  const balance = isEndless && !parseRules(member, rules).changes ? new Balance(spec) : undefined;
  function* grade(deal: number, wanted: readonly Level[]): Sliced<Level | undefined> {
    const position = openDeal(member, deal, rules);
    const mayBeHard = kind !== 'mechanical' || fallsAtTheEnd(position);
    const { level, won } = askPanel(
      position,
      wanted.filter((each) => each !== 'hard' || mayBeHard),
    );
    yield;
    if (!level || (level === 'normal' && balance?.allows(won) === false)) return undefined;
    // Under the other rules, too few deals beat the panel to be choosy among them.
    const isChoosy = level === 'hard' && kind === 'usual';
    if (isEndless && ((isChoosy && !rewardsThought(position)) || !isSoonWon(position)))
      return undefined;
    if (!(yield* isProved(position, isEndless ? undefined : PROOF_WITH_LIMITED_PASSES)))
      return undefined;
    if (isChoosy && !beatsSecondPanel(position)) return undefined;
    if (level === 'normal') balance?.add(won);
    return level;
  }
  return { levels: LEVELS, count: kind === 'mechanical' ? 500 : 2000, grade };
}

/** Whether a player that plans each reserve card, without seeing the next, wins. */
function rewardsThought(position: CanfieldPosition): boolean {
  const { setup, full, packed } = startFrom(position);
  return rollout(new Tree(setup, full), packed, packed.reserveSize, BY_RULE_OF_THUMB) === 1;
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

/** Whether the hints' own search has a win by ordinary play, under `traditional` too for a `classic` deal. */
export function* isProved(start: CanfieldPosition, maxPositions = ORDINARY_PROOF): Sliced<boolean> {
  const options = { ordinaryOnly: true, anyLine: true, maxPositions };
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
