import { LooseGame } from '../../../src/games/canfield/engine/loose-game.ts';
import { startFrom } from '../../../src/games/canfield/engine/start.ts';
import { LOST, Memo } from '../../../src/search/memo.ts';

const memo = new Memo(2 ** 18);

/** Whether one of these forms of Canfield's loose game is lost. */
export function isLooselyLost(position, forms = [0, 1, 3], budget = 1000) {
  const { setup, full, packed } = startFrom(position);
  const loose = new LooseGame(setup, full, memo);
  // A search that is cut short must leave nothing behind that misleads the next.
  return forms.some(
    (form) => loose.decide(packed, form, 5) === LOST || loose.decide(packed, form, budget) === LOST,
  );
}
