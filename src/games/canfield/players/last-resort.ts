// Where the fair player's short searches find nothing, which proves nothing.

import { Random } from '../../../players/random.ts';
import { samplePositions } from '../../../players/sampler.ts';
import type { Sight } from '../../../players/sight.ts';
import { type Move, positionsAlong } from '../../../rules/game.ts';
import { RESERVE } from '../../../rules/piles.ts';
import { cardsIn } from '../../../rules/position.ts';
import { Budget } from '../../../search/budget.ts';
import type { Sliced } from '../../../search/sliced.ts';
import type { Answer } from '../../../search/solver.ts';
import { startFrom } from '../engine/start.ts';
import type { CanfieldPosition } from '../rules/position.ts';
import { game } from '../rules.ts';
import { searchFrom } from '../solver.ts';
import { anyWay } from './ways.ts';

const FOR_ANY_WIN = 30_000;
const GUESSES = 4;

/** Without take-backs, `unwinnable` is only about such play. */
export function* winFrom(
  from: CanfieldPosition,
  mayTakeBack: boolean,
  maxPositions = FOR_ANY_WIN,
): Sliced<Answer> {
  const budget = new Budget({ maxPositions, memoryMb: 16 });
  return yield* searchFrom(startFrom(from, mayTakeBack), budget, { anyLine: true });
}

/**
 * A way to play the reserve's card, with all that the rules allow, where only the cards beneath it
 * are unseen. `unwinnable` is a proof, whatever their order.
 */
export function* hardWay(sight: Sight<CanfieldPosition>, seed: number): Sliced<Answer> {
  const way = anyWay(startFrom(sight.position));
  if (way !== 'unknown') return way;
  // The solver sees further, but needs every card.
  const guesses = samplePositions(sight, new Random(seed, sight.unseen.size));
  for (let tried = 0; tried < GUESSES; tried++) {
    const guess = guesses.next().value;
    const win = yield* winFrom(guess, true);
    if (typeof win !== 'string') return untilReserveMoves(guess, win);
  }
  return 'unknown';
}

/** What follows would depend on the card beneath. */
function untilReserveMoves(from: CanfieldPosition, line: readonly Move[]): Move[] {
  const end = positionsAlong(game, from, line).findIndex(
    (at) => cardsIn(at, RESERVE).length < cardsIn(from, RESERVE).length,
  );
  return line.slice(0, end < 0 ? undefined : end);
}
