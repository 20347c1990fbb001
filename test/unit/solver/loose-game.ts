import { LooseCanfield } from '../../../src/games/canfield/engine/loose-game.ts';
import { startFrom } from '../../../src/games/canfield/engine/start.ts';
import { LOST, Memo } from '../../../src/search/memo.ts';

const memo = new Memo(2 ** 18);

/** Whether one of these forms of Canfield's loose game is lost. */
export function isLooselyLost(position, forms = [0, 1, 3], budget = 1000) {
  const { full, packed } = startFrom(position);
  const loose = new LooseCanfield(packed, full);
  memo.clear();
  // A search that is cut short must leave nothing behind that misleads the next.
  return forms.some(
    (form) => loose.decide(5, memo, form) === LOST || loose.decide(budget, memo, form) === LOST,
  );
}
