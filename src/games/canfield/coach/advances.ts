// The moves that a good player is drawn to. The planner offers the first that keeps the win.
import { type CardMove, cardTo, type Move } from '../../../rules/game.ts';
import { foundationOf, isColumn, isFoundation, RESERVE, WASTE } from '../../../rules/piles.ts';
import { keyOf, type Location, locate, topOf } from '../../../rules/position.ts';
import { stockStops } from '../../../rules/stock.ts';
import { buildsOn, goesUp, hasPlace, isOrdinary, legalMoves } from '../rules/moves.ts';
import type { CanfieldPosition } from '../rules/position.ts';
import { game } from '../rules.ts';
import { isSpare } from '../table/assists.ts';

/** Some preparation, then a card goes up or leaves the reserve or the waste. */
export interface Advance {
  readonly moves: readonly Move[];
  readonly position: CanfieldPosition;
  /** The lower, the more a good player likes it. */
  readonly cost: number;
}

/** The reserve comes first, since the stock's cards come round again. */
const COST = {
  reserveUp: 0,
  spareUp: 0.5,
  reserveBuild: 1,
  reserveFill: 1.2,
  placeForReserve: 2.8,
  wasteUp: 3,
  columnUp: 3.5,
  shift: 1.5,
  turn: 0.4,
};
const MOST_SHIFTS = 2;

/** The advances that use only ordinary play, best first. */
export function advancesFrom(from: CanfieldPosition): Advance[] {
  const onTable = arrangements(from).flatMap((before) =>
    hasFilled(before, from) ? before : tableAdvances(before),
  );
  const all = [...onTable, ...wasteAdvances(from)];
  // Of the many ways to get one card to one kind of place, only the cheapest is worth a look.
  const cheapest = new Map<string, Advance>();
  for (const advance of all.sort((a, b) => a.cost - b.cost)) {
    const { card, to } = advance.moves.at(-1) as CardMove;
    const goal = `${card} ${isFoundation(to)}`;
    if (!cheapest.has(goal)) cheapest.set(goal, advance);
  }
  return [...cheapest.values()];
}

function extend(before: Advance, move: Move, cost: number): Advance {
  const { position } = game.play(before.position, move);
  return { moves: [...before.moves, move], position, cost: before.cost + cost };
}

/** The legal card moves, less take-backs and building on the base rank. */
function ordinaryMoves(position: CanfieldPosition): (CardMove & { from: Location })[] {
  return legalMoves(position).flatMap((move) => {
    if (move.kind !== 'card' || !isOrdinary(position, move)) return [];
    return { ...move, from: locate(position, move.card) as Location };
  });
}

/** What a few moves between columns can reach. One that lets the reserve fill a gap goes no further. */
function arrangements(from: CanfieldPosition): Advance[] {
  const found = new Map<string, Advance>([[keyOf(from), { moves: [], position: from, cost: 0 }]]);
  for (const before of found.values()) {
    if (before.moves.length === MOST_SHIFTS || hasFilled(before, from)) continue;
    for (const { from: origin, ...move } of ordinaryMoves(before.position)) {
      if (!isColumn(origin.pile) || !isColumn(move.to)) continue;
      const after = extend(before, move, COST.shift);
      const key = keyOf(after.position);
      if (!found.has(key)) found.set(key, after);
    }
  }
  return [...found.values()];
}

function hasFilled({ position }: Advance, from: CanfieldPosition): boolean {
  return topOf(position, RESERVE)?.id !== topOf(from, RESERVE)?.id;
}

function tableAdvances(before: Advance): Advance[] {
  const { position } = before;
  return ordinaryMoves(position).flatMap(({ from, ...move }) => {
    const isUp = isFoundation(move.to);
    if (from.pile === RESERVE) {
      const onColumn = topOf(position, move.to) ? COST.reserveBuild : COST.reserveFill;
      return extend(before, move, isUp ? COST.reserveUp : onColumn);
    }
    if (from.pile === WASTE || !isUp) return [];
    return extend(before, move, isSpare(position, from.card) ? COST.spareUp : COST.columnUp);
  });
}

/** A waste card is tempting only if it goes up or gives the reserve's card a place. */
function wasteAdvances(from: CanfieldPosition): Advance[] {
  const waiting = topOf(from, RESERVE);
  const isWaiting = waiting !== undefined && !hasPlace(from, waiting);
  return [...stockStops(game, from)].flatMap(({ position, turns }) => {
    const card = topOf(position, WASTE);
    if (!card) return [];
    const turned = { moves: turns, position, cost: turns.length * COST.turn };
    const advances: Advance[] = [];
    if (goesUp(position, card)) {
      advances.push(extend(turned, cardTo(card, foundationOf(card.suit)), COST.wasteUp));
    }
    if (isWaiting && card.rank !== position.baseRank && buildsOn(position, waiting, card)) {
      for (const { from: origin, ...move } of ordinaryMoves(position)) {
        if (origin.pile !== WASTE || !isColumn(move.to)) continue;
        advances.push(extend(turned, move, COST.placeForReserve));
      }
    }
    return advances;
  });
}
