import { bitA, bitB, NO_CARD } from '../../../search/card-sets.ts';
import { type Action, MOST_ACTIONS, NO_ACTION, savedCopy } from '../../../search/engine.ts';
import { CARD_OF_ACTION } from '../engine/packed.ts';
import type { KlondikeEngine } from '../engine.ts';

/** Actions with known cards, of which the last turns up an unknown one. */
export interface Plan {
  readonly actions: readonly Action[];
  /** The saved position before the last. */
  readonly before: Int32Array;
}

const MOST_POSITIONS = 1500;
const ACTIONS = new Int32Array(MOST_ACTIONS);

/**
 * The ways to turn up a card from the engine's position. The shortest come first. It leaves the engine elsewhere.
 * A move that one of them can do without may as well wait until the card is known.
 */
export function plansOf(engine: KlondikeEngine): Plan[] {
  const start = savedCopy(engine);
  const reached = new Map([[start.join(), { saved: start, actions: [] as Action[] }]]);
  const plans: Plan[] = [];
  for (const { saved, actions: earlier } of reached.values()) {
    engine.load(saved, 0);
    const safe = engine.safeAction();
    for (const action of safe === NO_ACTION
      ? ACTIONS.slice(0, engine.listActions(ACTIONS, true))
      : [safe]) {
      const actions = [...earlier, action];
      engine.load(saved, 0);
      if (turnsUpCard(engine, action)) {
        const isPadded = plans.some((plan) => plan.actions.every((each) => actions.includes(each)));
        if (!isPadded) plans.push({ actions, before: saved });
      } else if (reached.size < MOST_POSITIONS) {
        engine.play(action);
        const after = savedCopy(engine);
        const key = after.join();
        if (!reached.has(key)) reached.set(key, { saved: after, actions });
      }
    }
  }
  return plans;
}

function turnsUpCard({ dealtA, dealtB, setup }: KlondikeEngine, action: Action): boolean {
  const card = action & CARD_OF_ACTION;
  return ((dealtA & bitA(card)) | (dealtB & bitB(card))) !== 0 && setup.beneath[card] !== NO_CARD;
}
