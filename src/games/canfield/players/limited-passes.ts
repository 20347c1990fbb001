// The fair player where passes are limited, and the stock cannot be looked through for nothing.
// Drawing is one choice among the rest, and each is played out on guesses at the unseen cards.

import { Random } from '../../../players/random.ts';
import { bestBySampling, samplePositions } from '../../../players/sampler.ts';
import { knowsStock, type Sight } from '../../../players/sight.ts';
import { type Move, positionAfter } from '../../../rules/game.ts';
import { DRAW, unplayedCards } from '../../../rules/stock.ts';
import type { Node } from '../../../search/nodes.ts';
import type { Sliced } from '../../../search/sliced.ts';
import { CARD_OF_MOVE, HOME, type PackedMove } from '../engine/packed-position.ts';
import { RealColumns } from '../engine/real-columns.ts';
import type { Start } from '../engine/start.ts';
import { unpack } from '../engine/unpack.ts';
import type { CanfieldPosition } from '../rules/position.ts';
import { game } from '../rules.ts';
import { playHastily } from './hasty.ts';
import { STEADY } from './hasty-style.ts';
import { hasGained, LEAF, Tree } from './tree.ts';

/** How many guesses each round tries. */
const GUESSES = [16, 32, 64];
/** For rearranging the columns before a gain. */
const MOST_POSITIONS = 400;

/** The moves up to the next gain, or one draw. A redeal is only ever on the way to a card that is known. */
export function chooseBySampling(
  sight: Sight<CanfieldPosition>,
  start: Start,
  seed: number,
): Sliced<Move[] | undefined> {
  const mayDraw = !knowsStock(sight);
  const lines = gainsAt(start, mayDraw).concat(mayDraw ? [[DRAW]] : []);
  const guesses = samplePositions(sight, new Random(seed, unplayedCards(sight.position)));
  return bestBySampling(
    lines,
    GUESSES,
    guesses,
    (guess) => (line) =>
      playHastily(new RealColumns(positionAfter(game, guess, line)), seed, STEADY),
  );
}

/** Every move that gains at once, and the shortest way to each other gain. */
function gainsAt(start: Start, staysPut: boolean): Move[][] {
  const { setup, full, packed: here } = start;
  const tree = new Tree(setup, full);
  const ends: Node[] = [];
  tree.grow([{ packed: here, origin: 0, depth: 0 }], MOST_POSITIONS, (packed, node, depth) => {
    if (!hasGained(here, packed)) return depth;
    ends.push(node);
    return LEAF;
  });
  const made = new Set<PackedMove>();
  return ends.flatMap((node) => {
    const { path = [] } = tree.reached(node);
    const last = path.at(-1) as PackedMove;
    const goal = last & (HOME | CARD_OF_MOVE);
    if ((path.length > 1 && made.has(goal)) || (staysPut && here.turnsTo(last & CARD_OF_MOVE) > 0))
      return [];
    made.add(goal);
    return [unpack(start, full, path).moves];
  });
}
