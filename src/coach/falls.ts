// The chance after each move of a game, and the places where it really fell.

import { knowsStock, Memory, type Sight, sightOf } from '../players/sight.ts';
import type { Move } from '../rules/game.ts';
import { type Game, isSameMove } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import { wasteTops } from '../rules/stock.ts';
import type { Sliced } from '../search/sliced.ts';
import { plansInSight } from './adviser.ts';
import type { Decision } from './cause.ts';
import type { Chance } from './chance.ts';
import type { Coaching } from './coaching.ts';
import type { History, Played } from './lines.ts';
import { isFreeTurn, isReversible } from './lines.ts';
import type { Review } from './review.ts';
import { CLOSE, type Measure, QUICK } from './yardstick.ts';

export interface Fall extends Decision {
  readonly at: number;
  /** Whether the move did it, or the card that turned up. */
  readonly isLuck: boolean;
  /** Where the higher chance was: before the move, or before any just before it that could be undone. */
  readonly peak: Sight;
  readonly from: number;
  readonly to: number;
}

export interface Course {
  readonly sights: readonly Sight[];
  /** For each move that could be blamed, and each card that turned up, the surest first. Quick looks are rough, so many are no falls at all. */
  readonly falls: readonly Fall[];
}

/** By quick looks, in standard errors of the difference, as if they were independent. */
const SUSPECT = { ofAMove: 0.9, ofLuck: 2.5 };
/** A game with more positions than this gets quicker looks at the rest. */
const USUAL_POSITIONS = 150;

/** `hear` is given each chance in turn. None depends on a later move, or on a card that had not been seen. */
export function* courseOf(
  coaching: Coaching,
  yardstick: Measure,
  { history, moves }: Played,
  hear: (chance: Chance) => void,
): Sliced<Course> {
  const { game } = coaching;
  const memory = new Memory(history.slice(0, 1));
  const sights: Sight[] = [memory.sight];
  const falls: Fall[] = [];
  let chance = yield* yardstick.chance(memory.sight);
  let peak = { sight: memory.sight, chance };
  let looks = 1;
  // What is left of each hint's plan that the player has kept to.
  let plans: (readonly Move[])[] = [];
  hear(chance);
  for (const [at, move] of moves.entries()) {
    memory.see(history[at + 1] as Position);
    const decision = { before: sights[at] as Sight, move, after: memory.sight };
    const { before, after } = decision;
    sights.push(after);
    const [plan = []] = plansInSight(coaching, before, 1);
    plans = [...plans, plan].flatMap(([first, ...rest]) => (isSameMove(move, first) ? [rest] : []));
    const showsNew = after.unseen.size < before.unseen.size;
    if (!showsNew && isIdleTurn(game, decision)) {
      hear(chance);
      continue;
    }
    const share = Math.min(1, USUAL_POSITIONS / looks++);
    const look = { ...QUICK, least: QUICK.least * share, positions: QUICK.positions * share };
    const next = yield* yardstick.chance(after, [], look);
    const isUndoable = !showsNew && isReversible(game, before.position, after.position);
    const isBlameless = isUndoable || plans.length > 0;
    const asDealt = isBlameless ? chance : yield* yardstick.chance(before, [move], look);
    const kept = showsNew ? asDealt : next;
    const note = (isLuck: boolean, from: Chance, to: Chance): void => {
      if (from !== undefined && to !== undefined)
        falls.push({ ...decision, at, isLuck, peak: peak.sight, from, to });
    };
    if (!isBlameless) note(false, peak.chance, kept);
    if (showsNew) note(true, kept, next);
    chance = next;
    if (!isUndoable || (next ?? 1) >= (peak.chance ?? 0)) peak = { sight: after, chance };
    hear(chance);
  }
  return { sights, falls: falls.sort((a, b) => surpriseOf(b) - surpriseOf(a)) };
}

export function isSuspect(fall: Fall): boolean {
  return surpriseOf(fall) >= (fall.isLuck ? SUSPECT.ofLuck : SUSPECT.ofAMove);
}

/** The same by a close look, on other guesses. */
export function* confirmed(yardstick: Measure, fall: Fall): Sliced<Fall> {
  const { before, move, after, peak, isLuck } = fall;
  const kept = (yield* yardstick.chance(before, [move], CLOSE)) ?? fall[isLuck ? 'from' : 'to'];
  const other = yield* yardstick.chance(isLuck ? after : peak, [], CLOSE);
  return isLuck
    ? { ...fall, from: kept, to: other ?? fall.to }
    : { ...fall, from: other ?? fall.from, to: kept };
}

function surpriseOf({ from, to }: Fall): number {
  const games = (QUICK.least + QUICK.most) / 2;
  return (from - to) / Math.sqrt((from * (1 - from) + to * (1 - to) + 0.01) / games);
}

/** A turn of a known stock that can be gone round for ever, and which leaves the same cards in reach. */
function isIdleTurn(game: Game, { before, move, after }: Decision): boolean {
  const topsAt = ({ position }: Sight): number => new Set(wasteTops(game, position)).size;
  return (
    knowsStock(before) &&
    isFreeTurn(game, before.position, move) &&
    topsAt(before) === topsAt(after)
  );
}

/** With the closer look that its notes' moves had, so that a graph of the chances agrees with their figures. */
export function withFalls(review: Review, history: History): Review {
  const unseenAt = (at: number): number => sightOf(history.slice(0, at + 1)).unseen.size;
  const chances = [...review.chances];
  for (const { kind, at, fall } of review.notes) {
    if (!fall) continue;
    if (
      kind === 'mistake' ||
      !review.notes.some((note) => note.kind === 'mistake' && note.at === at)
    )
      chances[at] = fall[0];
    if (kind === 'mistake' && unseenAt(at + 1) < unseenAt(at)) continue;
    // Idle turns of the stock carry a chance on.
    const quick = review.chances[at + 1];
    for (let next = at + 1; quick && review.chances[next] === quick; next++)
      chances[next] = fall[1];
  }
  return { ...review, chances };
}
