import { type Game, type Move, positionAfter } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import type { Budget } from '../budget.ts';
import type { Sliced } from '../sliced.ts';
import type { SearchOptions } from '../solution.ts';
import type { Answer, Solver } from '../solver.ts';
import { type Action, type Model, NO_ACTION, packFor } from './model.ts';
import { Search } from './search.ts';
import { shorten } from './shorten.ts';

const POSITIONS_PER_SLICE = 1024;

/** A solver that is the best-first search over a game's model. */
export interface ModelSolver extends Solver {
  /** The model may differ from one rule set to another. */
  modelFor(position: Position): Model;
}

export function bestFirst(game: Game, modelFor: ModelSolver['modelFor']): ModelSolver {
  function* search(position: Position, budget: Budget, { anyLine }: SearchOptions): Sliced<Answer> {
    const model = modelFor(position);
    const start = packFor(model, position);
    const search = new Search(model, start, budget.bytes);
    while (search.status === 'searching') {
      if (budget.isOver()) return 'unknown';
      search.advanceTo(search.positions + Math.min(POSITIONS_PER_SLICE, budget.positionsLeft));
      budget.positions = search.positions;
      yield;
    }
    if (search.status !== 'won') return search.status === 'full' ? 'unknown' : 'unwinnable';
    const line = anyLine ? search.line() : yield* shorten(model, start, search.line(), budget);
    return spellWin(game, model, position, line);
  }
  return { game, modelFor, search };
}

function spellWin(game: Game, model: Model, from: Position, line: readonly Action[]): Move[] {
  const packed = packFor(model, from);
  const moves: Move[] = [];
  let position = from;
  for (let next = 0; !packed.isEmpty(); ) {
    const safe = model.safeAction(packed);
    const action = safe === NO_ACTION ? (line[next++] as Action) : safe;
    const spelt = model.spell(position, packed, action);
    position = positionAfter(game, position, spelt);
    moves.push(...spelt);
    model.play(packed, action);
  }
  return moves;
}
