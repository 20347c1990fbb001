import { type History, presentOf } from '../../../coach/adviser.ts';
import { BestFirstAdviser } from '../../../coach/best-first/adviser.ts';
import { noveltyTest } from '../../../coach/best-first/guess.ts';
import { Random } from '../../../players/random.ts';
import { determinize } from '../../../players/sight.ts';
import type { Move } from '../../../rules/game.ts';
import { STOCK } from '../../../rules/piles.ts';
import { cardsIn, type Position } from '../../../rules/position.ts';
import { DRAW } from '../../../rules/stock.ts';
import type { Sliced } from '../../../search/sliced.ts';
import { KlondikeEngine } from '../engine.ts';
import { stockRulesOf } from '../listing.ts';
import { type Plan, plansOf } from './plans.ts';
import { Trials } from './trials.ts';

const MOST_PLANS = 8;
/** For all the trials of one hint. It is counted in positions, so that a hint is the same on every machine. */
const POSITIONS = 100_000;
const MOST_GUESSES = 300;

/** Guesses by trying each way to turn up a card on many orders of the face-down ones. */
export class SamplingAdviser extends BestFirstAdviser {
  protected override *guessLine(history: History, unseen: ReadonlySet<string>): Sliced<Move[]> {
    const position = determinize(presentOf(history), [...unseen]);
    // A look through the stock comes first, unless it costs a pass.
    if (stockRulesOf(position).passes !== 'any') return yield* super.guessLine(history, unseen);
    if (cardsIn(position, STOCK).some(({ id }) => unseen.has(id))) return [DRAW];

    const isNew = noveltyTest(this.game, history);
    const plans = plansOf(new KlondikeEngine(position, {}))
      .slice(0, MOST_PLANS)
      .filter((plan) => isNew(movesOf(position, plan)));
    if (plans.length === 0) return yield* super.guessLine(history, unseen);
    return movesOf(position, yield* bestOf(plans, new Trials(new KlondikeEngine(position, {}))));
  }
}

function movesOf(position: Position, { actions }: Plan): Move[] {
  const engine = new KlondikeEngine(position, {});
  const moves: Move[] = [];
  for (const action of actions) {
    engine.spell(action, moves);
    engine.play(action);
  }
  return moves;
}

/** All are tried on the same guesses, and after each round the worse half is dropped. */
function* bestOf(plans: readonly Plan[], trials: Trials): Sliced<Plan> {
  const random = new Random(plans.length);
  const rounds = Math.ceil(Math.log2(plans.length));
  let rivals = plans.map((plan) => ({ plan, worth: 0 }));
  for (let round = 1; round <= rounds; round++) {
    const limit = (POSITIONS * round) / rounds;
    for (let guesses = 0; guesses < MOST_GUESSES && trials.positions < limit; guesses++) {
      trials.guess(random);
      for (const rival of rivals) rival.worth += trials.worthOf(rival.plan);
      yield;
    }
    rivals = rivals.sort((a, b) => b.worth - a.worth).slice(0, Math.ceil(rivals.length / 2));
  }
  return rivals[0]?.plan as Plan;
}
