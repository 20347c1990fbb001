import { greedyPlayer } from '../../../players/greedy.ts';
import { FOR_PLAY, isNew, linesUntil, spell } from '../../../players/look-ahead.ts';
import type { Player } from '../../../players/player.ts';
import { Random } from '../../../players/random.ts';
import { bestBySampling, samplePositions } from '../../../players/sampler.ts';
import { countBits } from '../../../search/card-sets.ts';
import type { Action } from '../../../search/engine.ts';
import { KlondikeEngine } from '../engine.ts';
import { stockRulesOf } from '../listing.ts';
import { withStock } from './stock.ts';
import { Trials } from './trials.ts';

const MOST_PLANS = 8;
/** For finding the plans. */
const MOST_POSITIONS = 1500;
/** How many guesses each round tries, by the number of rounds. Each comes to some 800 trials. */
const GUESSES = [[], [300], [100, 200], [36, 72, 144]];

/** With endless passes, it tries each way to turn up a card on many orders of the face-down ones. */
export const fairPlayer: Player = withStock(
  (playable) =>
    function* (sight) {
      const { position } = sight;
      const isEndless = stockRulesOf(position).passes === 'any';
      const plans = (isEndless ? plansOf(new KlondikeEngine(position, FOR_PLAY)) : []).filter(
        (plan) => isNew(playable, sight, spell(playable, sight, plan)),
      );
      const rounds = GUESSES[Math.ceil(Math.log2(plans.length))] ?? [];
      const guesses = samplePositions(sight, new Random(plans.length));
      const best = yield* bestBySampling(plans, rounds, guesses, (guess) => {
        const trials = new Trials(new KlondikeEngine(guess, FOR_PLAY));
        return (plan) => trials.worthOf(plan);
      });
      return best ? spell(playable, sight, best) : yield* greedyPlayer(playable)(sight);
    },
);

/** The shortest ways to turn up a card. A move that one can do without may as well wait until the card is known. */
function plansOf(engine: KlondikeEngine): Action[][] {
  const faceDown = (): number =>
    countBits(engine.dealtA & ~engine.shownA, engine.dealtB & ~engine.shownB);
  const before = faceDown();
  const plans: Action[][] = [];
  for (const line of linesUntil(engine, () => faceDown() < before, MOST_POSITIONS)) {
    const isPadded = plans.some((plan) => plan.every((action) => line.includes(action)));
    if (!isPadded && plans.push(line) === MOST_PLANS) break;
  }
  return plans;
}
