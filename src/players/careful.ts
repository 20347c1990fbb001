// `careful` plays like a good person: it plans about four moves from the cards in sight.

import type { Move } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import { spellLine } from '../search/engine.ts';
import { Transcript } from '../search/transcript.ts';
import { Planner, type Skill } from './plans.ts';
import type { Player } from './player.ts';
import type { SeenEngine, SeenGame } from './seen-engine.ts';
import { knowsStock, type Sight } from './sight.ts';

const CAREFUL: Skill = { depth: 4, width: 4, noise: 1 };
/** The same person at their best. */
export const SHARP: Skill = { depth: 4, width: 8, noise: 0 };

export function carefulPlayer(seen: SeenGame, seed: number, skill = CAREFUL): Player {
  return function* (sight) {
    yield;
    return plansAt(seen, sight, 1, skill, seed)[0] ?? [];
  };
}

/** Up to so many plans that start differently, the best first. None goes past a card that turns up. */
export function plansAt(
  { game, seenEngine, owedMove }: SeenGame,
  sight: Sight,
  count: number,
  skill = SHARP,
  seed = 0,
): Move[][] {
  const owed = owedMove?.(sight.position);
  if (owed) return [[owed]];
  const engine = (): SeenEngine => seenEngine(sight.position, knowsStock(sight));
  return new Planner(engine(), skill, seed)
    .choices(count)
    .map((line) => spellLine(engine(), line, new Transcript(game, sight.position)).moves);
}

/** How a game that was played out ended. */
export interface Ending {
  readonly isWon: boolean;
  readonly workLeft: number;
  /** How many positions the player judged on the way. */
  readonly positions: number;
}

/** Lets `careful` finish a game on the engine alone, far faster than through the plain rules. */
export function playCarefully(
  { seenEngine }: SeenGame,
  position: Position,
  isStockKnown: boolean,
  seed: number,
): Ending {
  const engine = seenEngine(position, isStockKnown);
  const planner = new Planner(engine, CAREFUL, seed);
  while (!engine.isWon() && planner.step().length > 0);
  return { isWon: engine.isWon(), workLeft: engine.workLeft(), positions: planner.positions };
}
