import { DRAW } from '../../games/canfield/notation.ts';
import { play } from '../../games/canfield/play.ts';
import {
  CARDS_PER_DRAW,
  type CanfieldPosition,
  FOUNDATIONS,
} from '../../games/canfield/position.ts';
import type { Move } from '../../games/game.ts';
import { cardsIn, topOf } from '../../games/position.ts';
import type { Lately, Sight } from '../sight.ts';
import { choose } from './choose.ts';
import { imagine } from './imagine.ts';
import { fillGap, sendUp } from './options.ts';

/**
 * The fair player's moves up to and including the next card that leaves the reserve or the waste
 * or goes up, or the draws that show it the rest of the stock. Undefined when the game is won or
 * it gives up. Playing only the first move and asking again never goes in a circle.
 */
export function fairPlan(sight: Sight, seed: number): Move[] | undefined {
  let position = imagine(sight);
  let { lately } = sight;
  const here = { moves: [], position };
  const fill = fillGap(here);
  // Planning waits until a gap is filled and the stock is known, neither of which costs anything.
  if (fill !== here) return [...fill.moves];
  if (!sight.stock) return [...(sendUp(here, 'reserve')[0]?.moves ?? lookThroughStock(position))];

  const plan: Move[] = [];
  for (;;) {
    const option = choose(position, lately, seed);
    if (!option) return undefined;
    for (const move of option.moves) {
      plan.push(move);
      const next = play(position, move).position;
      if (endsPlan(position, move, next)) return plan;
      if (move.kind === 'card') lately = latelyAfter(lately, position, move.card);
      position = next;
    }
  }
}

function lookThroughStock(position: CanfieldPosition): Move[] {
  const draws = Math.ceil(cardsIn(position, 'stock').length / CARDS_PER_DRAW);
  return Array.from({ length: draws }, () => DRAW);
}

function latelyAfter({ crossed, shifted }: Lately, before: CanfieldPosition, card: string): Lately {
  const isTakenBack = FOUNDATIONS.some((pile) => topOf(before, pile)?.id === card);
  return { crossed: isTakenBack ? [...crossed, card] : crossed, shifted: [...shifted, card] };
}

function endsPlan(before: CanfieldPosition, move: Move, after: CanfieldPosition): boolean {
  if (move.kind === 'pile') return false;
  return (
    FOUNDATIONS.includes(move.to) ||
    ['reserve', 'waste'].some((pile) => topOf(before, pile) !== topOf(after, pile))
  );
}
