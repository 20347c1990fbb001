// `fair` as any game can have it: it lets `careful` finish the game after each of its best plans, on
// guesses at the unseen cards, and takes the plan that wins most.

import { DECK } from '../cards/card.ts';
import type { Game } from '../rules/game.ts';
import { isSameMove, type Move, positionAfter } from '../rules/game.ts';
import { STOCK, WASTE } from '../rules/piles.ts';
import type { Position } from '../rules/position.ts';
import { topOf } from '../rules/position.ts';
import { REDEAL, stockStops } from '../rules/stock.ts';
import type { Sliced } from '../search/sliced.ts';
import { type Solver, solveInSlices } from '../search/solver.ts';
import { type Ending, plansAt, playCarefully } from './careful.ts';
import type { Player } from './player.ts';
import { Random } from './random.ts';
import { bestBySampling, samplePositions } from './sampler.ts';
import type { SeenGame } from './seen-engine.ts';
import { knowsAll, knowsStock, type Sight } from './sight.ts';

const PLANS = 5;
/** How many guesses each round tries. A game of two decks takes far longer to finish. */
const GUESSES = { oneDeck: [36, 56, 112], twoDecks: [12, 20, 40] };
/** Beside a win, which is worth 1: for each unit of the work that a lost game leaves. */
const WORK_COST = 0.003;
/** For each plan that looked better, since a small lead on the guesses is mostly luck. */
const RANK_COST = 0.008;
const FOR_A_WIN = 100_000;

export function fairPlayer(seen: SeenGame, solver: Solver, seed: number): Player {
  return function* (sight): Sliced<readonly Move[]> {
    if (knowsAll(sight)) {
      const found = yield* solveInSlices(solver, sight.position, { maxPositions: FOR_A_WIN });
      if (found.verdict === 'winnable') return found.moves.map(seen.game.parseMove);
    }
    const plans = plansAt(seen, sight, PLANS);
    if (plans.flat().every(({ kind }) => kind === 'pile') && isSpent(seen.game, sight)) return [];
    const best = yield* bestBySampling(
      plans,
      seen.game.cards > DECK.length ? GUESSES.twoDecks : GUESSES.oneDeck,
      guessesAt(sight, seed),
      (guess) => (plan) => {
        const { isWon, workLeft } = playOnFrom(seen, sight, guess, plan);
        return Number(isWon) - WORK_COST * workLeft - RANK_COST * plans.indexOf(plan);
      },
    );
    return best ?? [];
  };
}

/** Whether the stock has been seen, and no turning of it brings up a card that can move. */
function isSpent(game: Game, sight: Sight): boolean {
  const offersMore = (position: Position): boolean =>
    game
      .moves(position)
      .some((move) =>
        move.kind === 'pile' ? move.pile !== STOCK : move.card === topOf(position, WASTE)?.id,
      );
  return (
    knowsStock(sight) &&
    ![...stockStops(game, sight.position)].some(({ position }) => offersMore(position))
  );
}

/** A way that the unseen cards might lie, and a seed for the player who meets it. */
export interface Guess {
  readonly position: Position;
  readonly seed: number;
}

/** The same seed and unseen cards give the same guesses, so that lines and positions can be compared closely. */
export function* guessesAt(sight: Sight, seed: number): Generator<Guess, never> {
  const positions = samplePositions(sight, new Random(seed, -sight.unseen.size));
  const seeds = new Random(seed);
  for (;;) yield { position: positions.next().value, seed: seeds.below(2 ** 30) };
}

/** Makes the line's moves on a guess, and lets `careful` finish. */
export function playOnFrom(
  seen: SeenGame,
  sight: Sight,
  { position, seed }: Guess,
  line: readonly Move[],
): Ending {
  const isStockKnown = knowsStock(sight) || line.some((move) => isSameMove(move, REDEAL));
  return playCarefully(seen, positionAfter(seen.game, position, line), isStockKnown, seed);
}
