// The fair player keeps no plan between questions. Each of its moves is a step forward but a take-back,
// so one limit stops it from going in circles: until a card leaves the reserve or the waste, none that
// has gone up or come down is taken back, and one that has been taken back is built on.

import { parseCard } from '../../../cards/card.ts';
import type { Player } from '../../../players/play-out.ts';
import { cardTo, type Move } from '../../../rules/game.ts';
import { foundationOf, RESERVE, STOCK } from '../../../rules/piles.ts';
import { cardsIn, topOf } from '../../../rules/position.ts';
import { DRAW } from '../../../rules/stock.ts';
import type { Sliced } from '../../../search/sliced.ts';
import { type Code, codeOf, codesIn } from '../engine/bits.ts';
import { listMoves, MOST_MOVES } from '../engine/moves.ts';
import { CARD_OF_MOVE, HOME, type PackedMove, PackedPosition } from '../engine/packed-position.ts';
import { type Start, startFrom } from '../engine/start.ts';
import { unpack } from '../engine/unpack.ts';
import { specOf } from '../listing.ts';
import { goesUp } from '../rules/moves.ts';
import { type CanfieldPosition, COLUMNS } from '../rules/position.ts';
import { builtOn } from './evaluate.ts';
import { bestWay, KNOWN_RESERVE } from './rollouts.ts';
import { cardsUpIn, type Reached, Tree } from './tree.ts';

// Limits of searches, in positions.
const FOR_PLAIN_WIN = 600;
const FOR_BEST_SCORE = 15_000;

/** Any take-backs, then a move that is none. */
type Option = readonly PackedMove[];

/**
 * Gives the moves up to and including the next card that leaves the reserve or the waste or goes up,
 * or the draws that show the rest of the stock. Its choice does not change as the stock is turned
 * towards it, unless that loses the present grouping.
 */
export function fairPlayer(seed: number): Player<CanfieldPosition> {
  return function* ({ position, unseen, crossed }): Sliced<Move[] | undefined> {
    // Planning waits until a gap is filled and the stock is known, neither of which costs anything.
    const waiting = topOf(position, RESERVE);
    const gap = COLUMNS.find((pile) => !topOf(position, pile));
    if (waiting && gap) return [cardTo(waiting, gap)];
    const stock = cardsIn(position, STOCK);
    if (stock.some(({ id }) => unseen.has(id))) {
      if (waiting && goesUp(position, waiting))
        return [cardTo(waiting, foundationOf(waiting.suit))];
      return Array.from({ length: Math.ceil(stock.length / specOf(position).draw) }, () => DRAW);
    }

    const start = startFrom(position);
    const codes = [...crossed].map((id) => codeOf(position, parseCard(id)));
    const option = yield* choose(start, codes, seed);
    return option && unpack(start, start.full, option);
  };
}

/** The best option, or undefined if none leads to a reserve card or a higher score. */
function* choose(start: Start, crossed: readonly Code[], seed: number): Sliced<Option | undefined> {
  const { packed: here, setup, full, position } = start;
  const ends = COLUMNS.flatMap((pile) => codesIn(position, pile).slice(-1));
  const owed = ends.flatMap((end) =>
    crossed.includes(end) ? optionsAt(start, here, crossed, end) : [],
  );
  if (owed.length === 1) return owed[0];
  const options = owed.length > 0 ? owed : optionsAt(start, here, crossed);
  if (options.length === 0) return undefined;

  const starts = options.map((option, origin) => ({
    packed: after(start, here, option),
    origin,
    depth: option.length,
  }));
  const isFresh = (at: PackedPosition): boolean =>
    at.reserveSize + at.talonSize < here.reserveSize + here.talonSize;
  const tree = new Tree(setup, full, (at, move) => isFresh(at) || !crossed.includes(move));
  const aim =
    here.reserveSize > KNOWN_RESERVE
      ? yield* bestWay(tree, starts, start, seed)
      : yield* plainWin(start, starts, options);
  const { packed, origin } = aim ?? tree.furthest(starts, FOR_BEST_SCORE);
  const gains = cardsUpIn(packed) > cardsUpIn(here) || packed.reserveSize < here.reserveSize;
  return gains ? options[origin] : owed[0];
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
  return [...moves.subarray(0, listMoves(at, moves))].filter(fits).flatMap((move) => {
    if (!at.isHome(move & CARD_OF_MOVE)) return [[move]];
    if (crossed.includes(move)) return [];
    return optionsAt(start, after(start, at, [move]), crossed, move).map((rest) => [move, ...rest]);
  });
}

function after({ setup, full }: Start, from: PackedPosition, moves: Option): PackedPosition {
  const packed = new PackedPosition(setup, full).copy(from);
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
