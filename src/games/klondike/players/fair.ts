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
import { K, Trials } from './trials.ts';

const MOST_PLANS = 8;
/** For finding the plans. */
const MOST_POSITIONS = 1500;
/** How many guesses each round tries, by the number of rounds. Each comes to some 800 trials. */
const GUESSES = [[], [300], [100, 200], [36, 72, 144], [16, 24, 48, 110]];

/** With endless passes, it looks through the stock, and tries each way to turn up a card on many orders of the face-down ones. */
export function fairPlayer(seed: number): Player {
  const usual = usualFairPlayer(seen, solver, seed);
  return function* (sight) {
    const { position } = sight;
    if (knowsAll(sight)) return yield* usual(sight);
    if (!knowsStock(sight)) return [DRAW];
    const plans = plansOf(new KlondikeEngine(position, FOR_PLAY));
    const rounds = (GUESSES[Math.min(4, Math.ceil(Math.log2(plans.length)))] ?? []).map(
      (n) => n * K.samples,
    );
    const trials = new Trials(position);
    const unseen = [...sight.unseen].map((id) => codeOf(parseCard(id)));
    const guesses = sampleOrders(unseen, new Random(seed, plans.length));
    const best = yield* bestBySampling(plans, rounds, guesses, (guess) => {
      trials.packed.setup.orderFaceDown(guess);
      return (plan) => trials.worthOf(plan);
    });
    if (!best) return [];
    return best ? spell(solver, sight, best) : yield* usual(sight);
  };
}

/** The shortest ways to turn up a card. A move that one can do without may as well wait until the card is known. */
function plansOf(engine: KlondikeEngine): Action[][] {
  const faceDown = (): number =>
    countBits(
      engine.packed.dealtA & ~engine.packed.shownA,
      engine.packed.dealtB & ~engine.packed.shownB,
    );
  const before = faceDown();
  const plans: Action[][] = [];
  for (const line of linesUntil(engine, () => faceDown() < before, K.bfs)) {
    const isPadded = plans.some(
      (plan) =>
        (line.length - plan.length > K.padded || line.length === plan.length) &&
        plan.every((action) => line.includes(action)),
    );
    if (!isPadded && plans.push(line) === K.plans) break;
  }
  return plans;
}
