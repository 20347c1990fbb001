// What a player can work out on a game's engine, in a position whose unseen cards are guesses.

import { type Game, type Move, positionAfter } from '../rules/game.ts';
import { keyOf, type Position } from '../rules/position.ts';
import { DRAW } from '../rules/stock.ts';
import {
  type Action,
  advance,
  type Engine,
  MOST_ACTIONS,
  NO_ACTION,
  type Prunings,
  savedCopy,
  spellLine,
  TURN,
} from '../search/engine.ts';
import { Transcript } from '../search/transcript.ts';
import { knowsStock, type Sight } from './sight.ts';

/** A game's two forms. Every action of the engine but `TURN` must rest on seen cards alone. */
export interface Playable {
  readonly game: Game;
  engineFor(position: Position, prunings: Prunings): Engine;
}

/** A player proves nothing, so its engine needs no loose game. */
export const FOR_PLAY: Prunings = { looseGame: false };

/** Just enough to prefer the shorter of two ways. */
const ACTION_COST = 0.01;
/** For each action of a line, the position before it and then the choices there. No look pauses, so all can share them. */
const FRAMES = Array.from({ length: 5 }, () => new Int32Array(MOST_ACTIONS));
const LISTED = new Int32Array(MOST_ACTIONS);
const KEYS = new WeakMap<Position, string>();

/** The actions worth a thought. Turning is a leap in the dark, and is left until nothing else helps. */
export function choicesOf(engine: Engine): Action[] {
  const choices: Action[] = [];
  const count = engine.listActions(LISTED, true);
  for (let index = 0; index < count; index++)
    if (LISTED[index] !== TURN) choices.push(LISTED[index] as Action);
  return choices;
}

/** How much nearer the win seems after the best line of up to `depth` actions, of which this is the first. */
export function gainOf(engine: Engine, action: Action, depth: number): number {
  return engine.evaluate() - bestScore(engine, [action], depth);
}

function bestScore(engine: Engine, actions: readonly Action[], depth: number): number {
  const saved = FRAMES[depth] as Int32Array;
  engine.save(saved, 0);
  let best = Infinity;
  for (const action of actions) {
    advance(engine, action);
    best = Math.min(best, engine.evaluate());
    if (depth > 1) best = Math.min(best, bestScore(engine, choicesOf(engine), depth - 1));
    engine.load(saved, 0);
  }
  return best + ACTION_COST;
}

/** The lines that end as `isDone` comes true, the shortest first, among so many positions. It leaves the engine elsewhere. */
export function* linesUntil(
  engine: Engine,
  isDone: () => boolean,
  mostPositions: number,
): Generator<Action[], undefined> {
  const start = savedCopy(engine);
  const reached = new Map([[start.join(), { saved: start, line: [] as Action[] }]]);
  for (const { saved, line } of reached.values()) {
    engine.load(saved, 0);
    const safe = engine.safeAction();
    for (const action of safe === NO_ACTION ? choicesOf(engine) : [safe]) {
      engine.load(saved, 0);
      engine.play(action);
      if (isDone()) yield [...line, action];
      else if (reached.size < mostPositions) {
        const after = savedCopy(engine);
        const key = after.join();
        if (!reached.has(key)) reached.set(key, { saved: after, line: [...line, action] });
      }
    }
  }
}

export function spell(playable: Playable, { position }: Sight, line: readonly Action[]): Move[] {
  const transcript = new Transcript(playable.game, position);
  return spellLine(playable.engineFor(position, FOR_PLAY), line, transcript).moves;
}

/** Whether the first card that is moved leads where the game has not been. That keeps a player from going in circles. */
export function isNew({ game }: Playable, sight: Sight, moves: readonly Move[]): boolean {
  const toCard = moves.slice(0, moves.findIndex(({ kind }) => kind === 'card') + 1);
  const key = keyOf(positionAfter(game, sight.position, toCard));
  return sight.recent.every((earlier) => {
    if (!KEYS.has(earlier)) KEYS.set(earlier, keyOf(earlier));
    return KEYS.get(earlier) !== key;
  });
}

/** A draw or a shuffle, if one can bring anything new. */
export function turnAt(playable: Playable, sight: Sight, engine: Engine): Move[] | undefined {
  if (!knowsStock(sight)) return [DRAW];
  const mayTurn = LISTED.subarray(0, engine.listActions(LISTED, true)).includes(TURN);
  return mayTurn ? spell(playable, sight, [TURN]) : undefined;
}
