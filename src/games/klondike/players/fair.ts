import { parseCard } from '../../../cards/card.ts';
import { fairPlayer as usualFairPlayer } from '../../../players/fair.ts';
import { FOR_PLAY, linesUntil, spell } from '../../../players/look-ahead.ts';
import type { Player } from '../../../players/player.ts';
import { Random } from '../../../players/random.ts';
import { bestBySampling, sampleOrders } from '../../../players/sampler.ts';
import { knowsAll, knowsStock } from '../../../players/sight.ts';
import { DRAW } from '../../../rules/stock.ts';
import { codeOf, countBits } from '../../../search/card-sets.ts';
import type { Action } from '../../../search/engine.ts';
import { seen } from '../careful/engine.ts';
import { KlondikeEngine } from '../engine.ts';
import { solver } from '../solver.ts';
import { Trials } from './trials.ts';

const MOST_PLANS = 8;
/** For finding the plans. */
const MOST_POSITIONS = 1500;
/** How many guesses each round tries at most, by the number of rounds. Each comes to some 2,400 trials. */
const GUESSES = [[], [900], [300, 600], [108, 216, 432]];
/** For each action of a plan. A trial sees its guess, so it does not mind choices that are made too soon. */
const ACTION_COST = 0.003;

/** With endless passes, it looks through the stock, and tries each way to turn up a card on many orders of the face-down ones. */
export function fairPlayer(seed: number): Player {
  const usual = usualFairPlayer(seen, solver, seed);
  return function* (sight) {
    const { position } = sight;
    if (knowsAll(sight)) return yield* usual(sight);
    if (!knowsStock(sight)) return [DRAW];
    const plans = plansOf(new KlondikeEngine(position, FOR_PLAY));
    const rounds = GUESSES[Math.ceil(Math.log2(plans.length))] ?? [];
    const trials = new Trials(position);
    const unseen = [...sight.unseen].map((id) => codeOf(parseCard(id)));
    const guesses = sampleOrders(unseen, new Random(seed, plans.length));
    const best = yield* bestBySampling(plans, rounds, guesses, (guess) => {
      trials.packed.setup.orderFaceDown(guess);
      return (plan) => trials.worthOf(plan) - ACTION_COST * plan.length;
    });
    return best ? spell(solver, sight, best) : yield* usual(sight);
  };
}

/** The shortest ways to turn up a card. A move that one can do without may as well wait until the card is known. */
function plansOf(engine: KlondikeEngine): Action[][] {
  const { packed } = engine;
  const faceDown = (): number =>
    countBits(packed.dealtA & ~packed.shownA, packed.dealtB & ~packed.shownB);
  const before = faceDown();
  const plans: Action[][] = [];
  for (const line of linesUntil(engine, () => faceDown() < before, MOST_POSITIONS)) {
    const isPadded = plans.some((plan) => plan.every((action) => line.includes(action)));
    if (!isPadded && plans.push(line) === MOST_PLANS) break;
  }
  return plans;
}
