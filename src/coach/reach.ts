// Every line of a few card moves, by the plain rules, in any order and with any turning. Whatever the
// coach says cannot be done, it has tried here.

import type { Game, Move } from '../rules/game.ts';
import { RESERVE, roleOf, STOCK, WASTE } from '../rules/piles.ts';
import { type Pile, type PileId, type Position, topOf } from '../rules/position.ts';
import { stockStops } from '../rules/stock.ts';
import type { Sliced } from '../search/sliced.ts';
import { emptyIn, type Goal, goalsOf, isReached, keyOfGoal } from './goal.ts';

export interface Limits {
  /** Of a line. Turns of the stock are not counted. */
  readonly moves: number;
  /** Of the whole search. */
  readonly positions: number;
  /** No line moves one of these cards, or builds on it, so what is found is the same however they lie. */
  readonly unseen?: ReadonlySet<string>;
  /** Whether its lines are for a player to follow: each then ends where an unseen card turns up. */
  readonly isPlan?: boolean;
}

/** A line, as its last move. */
export interface Step {
  readonly from: Step | undefined;
  /** The turns of the stock that it needs, and the position that they lead to. */
  readonly turns: readonly Move[];
  readonly before: Position;
  readonly move: Move;
  readonly position: Position;
  /** How many moves the line has. */
  readonly length: number;
}

/** The shortest line to a goal. */
interface Route {
  readonly goal: Goal;
  readonly line: readonly Move[];
  readonly length: number;
}

/** What can be had from a position. */
export interface Reach {
  /** By `keyOfGoal`, the shortest first. Those that the position has reached already are left out. */
  readonly routes: ReadonlyMap<string, Route>;
  /** Every line of up to so many moves was tried. Infinity if there are no others. */
  readonly depth: number;
}

const POSITIONS_PER_SLICE = 1000;
const NONE: ReadonlySet<string> = new Set();
const PILE_KEYS = new WeakMap<Pile, string>();

export function* reachOf(game: Game, from: Position, limits: Limits): Sliced<Reach> {
  const routes = new Map<string, Route>();
  const depth = yield* explore(game, from, limits, (step) => {
    const goals = goalsOf(step.before, step.move, step.position);
    // An open reserve's next card may find a column waiting. That is no plan, but it would refute a claim.
    const card = !limits.isPlan && topOf(step.position, RESERVE);
    if (card && emptyIn(step.position, 'column') > 0) goals.push({ kind: 'gap', card });
    for (const goal of goals) {
      const key = keyOfGoal(goal);
      if (!routes.has(key) && !isReached(goal, from))
        routes.set(key, { goal, line: lineOf(step), length: step.length });
    }
    return false;
  });
  return { routes, depth };
}

/** A shortest line whose last step passes a test, or else the `depth` to which there is none. */
export function* findLine(
  game: Game,
  from: Position,
  limits: Limits,
  isEnd: (step: Step) => boolean,
): Sliced<Move[] | number> {
  let line: Move[] | undefined;
  const depth = yield* explore(game, from, limits, (step) => {
    if (isEnd(step)) line = lineOf(step);
    return line !== undefined;
  });
  return line ?? depth;
}

/** Breadth first, until `visit` returns true. Returns the length up to which it has visited every line. */
export function* explore(
  game: Game,
  from: Position,
  { moves, positions, unseen = NONE, isPlan = false }: Limits,
  visit: (step: Step) => boolean,
): Sliced<number> {
  const met = new Set([arrangementOf(from)]);
  const isUnseen = (position: Position, pile: PileId): boolean =>
    unseen.has(topOf(position, pile)?.id ?? '');
  // Not if it brings up only unseen cards, and never comes round to the waste's again.
  const isWorthTurning = [...stockStops(game, from)]
    .slice(1)
    .some(({ position }) => !isUnseen(position, WASTE));
  let [tried, pauseAt] = [0, POSITIONS_PER_SLICE];
  let level: (Step | undefined)[] = [undefined];
  for (let length = 1; length <= moves; length++) {
    const next: Step[] = [];
    for (const last of level) {
      if (tried > positions) return length - 1;
      const here = last?.position ?? from;
      for (const { position: before, turns } of isWorthTurning
        ? stockStops(game, here)
        : [{ position: here, turns: [] }]) {
        if (isPlan && turns.length > 0 && isUnseen(before, WASTE)) break;
        tried++;
        for (const move of game.moves(before)) {
          if (move.kind === 'pile' ? move.pile === STOCK || isPlan : isBarred(before, move))
            continue;
          // Any move but the waste's can as well be made before the turning.
          if (turns.length > 0 && (move.kind === 'pile' || move.card !== topOf(before, WASTE)?.id))
            continue;
          const { position, steps } = game.play(before, move);
          const step = { from: last, turns, before, move, position, length };
          tried++;
          if (visit(step)) return length - 1;
          const showsNew = steps.some(({ cards }) => cards.some(({ id }) => unseen.has(id)));
          if (isPlan && showsNew) continue;
          const { size } = met;
          if (met.add(arrangementOf(position)).size > size) next.push(step);
        }
      }
      if (tried < pauseAt) continue;
      pauseAt += POSITIONS_PER_SLICE;
      yield;
    }
    if (next.length === 0) return Infinity;
    level = next;
  }
  return moves;

  function isBarred(position: Position, { card, to }: Move & { kind: 'card' }): boolean {
    return unseen.has(card) || isUnseen(position, to);
  }
}

function lineOf(step: Step | undefined): Move[] {
  return step ? [...lineOf(step.from), ...step.turns, step.move] : [];
}

/** The same when two columns, or two cells, have only changed places. */
function arrangementOf({ piles, ...counters }: Position): string {
  const keys: string[] = [];
  for (const id in piles) {
    const pile = piles[id] as Pile;
    if (pile.cards.length === 0) continue;
    let key = PILE_KEYS.get(pile);
    if (key === undefined) {
      key = pile.cards.reduce((text, card) => text + card.id, `${roleOf(id)}${pile.faceDown}`);
      PILE_KEYS.set(pile, key);
    }
    keys.push(key);
  }
  return `${keys.sort()} ${Object.values(counters)}`;
}
