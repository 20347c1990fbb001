// The fair player keeps no plan between questions. Each of its moves is a step forward but a take-back,
// so one limit stops it from going in circles: until a card turns up or leaves the waste, none that
// has gone up or come down is taken back, and one that has been taken back is built on. Its last
// resorts have no such limit, and must be followed to their ends: the solver's win once every card is
// known, and until then any way to play the reserve's card.

import type { Card } from '../../../cards/card.ts';
import type { Player } from '../../../players/player.ts';
import { knowsAll, knowsStock, type Sight } from '../../../players/sight.ts';
import { cardTo, type Move, positionsAlong } from '../../../rules/game.ts';
import { FOUNDATIONS, foundationOf, RESERVE, STOCK } from '../../../rules/piles.ts';
import { cardsIn, topOf } from '../../../rules/position.ts';
import { DRAW, unplayedCards } from '../../../rules/stock.ts';
import type { Code } from '../../../search/card-sets.ts';
import { codeOf } from '../../../search/card-sets.ts';
import type { Sliced } from '../../../search/sliced.ts';
import { newPacked, tradesTails } from '../engine/linked-position.ts';
import type { PackedPosition } from '../engine/packed-position.ts';
import { CARD_OF_MOVE, HOME, MOST_MOVES, type PackedMove } from '../engine/packed-position.ts';
import { codesIn } from '../engine/setup.ts';
import { type Start, startFrom } from '../engine/start.ts';
import { fillAt, goesUp } from '../rules/moves.ts';
import { type CanfieldPosition, COLUMNS } from '../rules/position.ts';
import { game } from '../rules.ts';
import { type Spec, specOf } from '../spec.ts';
import { hardWay, winFrom } from './last-resort.ts';
import { bestWay } from './rollouts.ts';
import { cardsUpIn, hasGained, hasPlayed, type Reached, Tree } from './tree.ts';
import { builtOn, spellWay } from './ways.ts';

// Limits of searches, in positions.
const FOR_PLAIN_WIN = 600;
const FOR_BEST_SCORE = 15_000;

/** Any take-backs, then a move that is none. */
type Option = readonly PackedMove[];

interface Choice {
  /** Undefined if none leads to a reserve card or a higher score. */
  readonly option?: Option;
  /** Whether a whole win was found after it. */
  readonly wins?: boolean;
  /** Whether it goes all the way to the reserve's card. */
  readonly isWay?: boolean;
  /** Whether it is the only way to build on a card that has been taken back. */
  readonly isForced?: boolean;
}

/**
 * For unlimited passes. Gives the draws that show the rest of the stock, or a whole way to play the reserve's card. With no
 * way or no unseen card, it gives the moves up to the next card that leaves the reserve or the waste or
 * goes up. Its choice does not change as the stock is turned, unless that loses the present grouping.
 */
export function fairPlayer(seed: number): Player<CanfieldPosition> {
  return function* (sight): Sliced<Move[]> {
    const { position } = sight;
    // Planning waits until a gap is filled and the stock is known, since neither costs anything.
    const waiting = topOf(position, RESERVE);
    const fill = fillAt(position);
    if (fill) return [fill];
    const stock = cardsIn(position, STOCK);
    const spec = specOf(position);
    const { draw } = spec;
    if (!knowsStock(sight)) {
      if (waiting && goesUp(position, waiting))
        return [cardTo(waiting, foundationOf(waiting.suit))];
      return Array.from({ length: Math.ceil(stock.length / draw) }, () => DRAW);
    }

    const start = startFrom(position, isSimple(spec));
    const step = knowsAll(sight) && !isSimple(spec) ? yield* stepOfWin(position) : undefined;
    if (step) return step;
    const codes = crossedIn(sight).map((card) => codeOf(card, position.baseRank));
    const { option, wins, isWay, isForced } = yield* choose(start, codes, knowsAll(sight), seed);
    const rescue = knowsAll(sight) && isSimple(spec) && !wins && (yield* stepOfWin(position));
    if (rescue) return rescue;
    // A person may have sent up the very card that was needed.
    const isWorthRetry = !option && codes.length > 0 && !knowsAll(sight) && isSimple(spec);
    const retry: Choice = isWorthRetry ? yield* choose(start, [], false, seed) : {};
    const chosen = retry.isWay ? retry.option : option;
    const isSettled = chosen && (knowsAll(sight) || isWay || isForced || retry.isWay);
    const resort = isSettled ? undefined : yield* lastResort(sight, seed);
    return resort ?? (chosen ? spellWay(start, start.full, chosen) : []);
  };
}

function* lastResort(sight: Sight<CanfieldPosition>, seed: number): Sliced<Move[] | undefined> {
  const line = yield* knowsAll(sight) ? winFrom(sight.position, true) : hardWay(sight, seed);
  return typeof line === 'string' || line.length === 0 ? undefined : line;
}

/** The cards that have lately gone to or from a foundation. */
function crossedIn({ recent }: Sight): Card[] {
  return FOUNDATIONS.flatMap((pile) => {
    const piles = recent.map((position) => cardsIn(position, pile));
    const tallest = piles.reduce((most, cards) => (cards.length > most.length ? cards : most));
    return tallest.slice(piles.reduce((least, { length }) => Math.min(least, length), Infinity));
  });
}

/** Under other rules it takes no card back: its short searches would lose their way. */
export function isSimple(spec: Spec): boolean {
  return spec.passes === 'any' && tradesTails(spec);
}

/** The solver's win, with such moves as the fair player makes, as far as its first gain. */
function* stepOfWin(from: CanfieldPosition): Sliced<Move[] | undefined> {
  const line = yield* winFrom(from, isSimple(specOf(from)));
  if (typeof line === 'string' || line.length === 0) return undefined;
  const workLeft = (at: CanfieldPosition): number => unplayedCards(at) - game.foundationCards(at);
  const along = positionsAlong(game, from, line);
  return line.slice(
    0,
    along.findIndex((at) => workLeft(at) < workLeft(from)),
  );
}

function* choose(
  start: Start,
  crossed: readonly Code[],
  isAllKnown: boolean,
  seed: number,
): Sliced<Choice> {
  const { packed: here, setup, full, position } = start;
  const ends = COLUMNS.flatMap((pile) => codesIn(position, pile).slice(-1));
  const owed = ends.flatMap((end) =>
    crossed.includes(end) ? optionsAt(start, here, crossed, end) : [],
  );
  if (owed.length === 1 && !isAllKnown) return { option: owed[0], isForced: true };
  const options = owed.length > 0 ? owed : optionsAt(start, here, crossed);
  if (options.length === 0) return {};

  const starts = options.map((option, origin) => ({
    packed: after(start, here, option),
    origin,
    depth: option.length,
  }));
  const tree = new Tree(
    setup,
    full,
    (at, move) => hasPlayed(here, at) || !crossed.includes(move & CARD_OF_MOVE),
  );
  const aim = isAllKnown
    ? yield* plainWin(start, starts, options)
    : yield* bestWay(tree, starts, start, seed);
  const { packed, origin, path = [] } = aim ?? tree.furthest(starts, FOR_BEST_SCORE);
  if (cardsUpIn(packed) <= cardsUpIn(here) && packed.reserveSize >= here.reserveSize)
    return { option: owed[0] };

  const line = [...(options[origin] as Option)];
  if (aim && !isAllKnown) return { option: [...line, ...path], isWay: true };
  // Where it matters which card lies on which, an option may only rearrange them.
  for (const move of path) if (!hasGained(here, after(start, here, line))) line.push(move);
  return { option: line, wins: packed.isWon() };
}

/** With `onto`, only those that build on a card of its kind. */
function optionsAt(
  start: Start,
  at: PackedPosition,
  crossed: readonly Code[],
  onto?: Code,
): Option[] {
  const moves = new Int32Array(MOST_MOVES);
  const fits = (move: PackedMove): boolean =>
    onto === undefined || (move < HOME && (builtOn(at, 1 << onto) & (1 << move)) !== 0);
  return [...moves.subarray(0, at.listMoves(moves))].filter(fits).flatMap((move) => {
    if (!at.isHome(move & CARD_OF_MOVE)) return [[move]];
    if (crossed.includes(move & CARD_OF_MOVE)) return [];
    return optionsAt(start, after(start, at, [move]), crossed, move & CARD_OF_MOVE).map((rest) => [
      move,
      ...rest,
    ]);
  });
}

function after({ setup, full }: Start, from: PackedPosition, moves: Option): PackedPosition {
  const packed = newPacked(setup, full).copy(from);
  for (const move of moves) packed.play(move);
  return packed;
}

/** An easy win that starts with a move up, and as few turns as can be, so that cards go up as they come. */
function* plainWin(
  start: Start,
  starts: readonly Reached[],
  options: readonly Option[],
): Sliced<Reached | undefined> {
  const tree = new Tree(start.setup, { ...start.full, takesBack: false });
  const effortOf = ({ origin, depth }: Reached): number => {
    const move = options[origin]?.[0] as PackedMove;
    return 200 * depth + (move < HOME ? 100 : 0) + start.packed.turnsTo(move & CARD_OF_MOVE);
  };
  for (const first of [...starts].sort((a, b) => effortOf(a) - effortOf(b))) {
    const end = tree.furthest([first], FOR_PLAIN_WIN);
    if (end.packed.isWon()) return end;
    yield;
  }
  return undefined;
}
