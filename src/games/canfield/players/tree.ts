// The fair player's short searches, over the solver's own positions, moves and table.

import { DECK } from '../../../cards/card.ts';
import { countBits } from '../../../search/card-sets.ts';
import { Frontier } from '../../../search/frontier.ts';
import { NO_NODE, type Node } from '../../../search/nodes.ts';
import { TranspositionTable } from '../../../search/transposition-table.ts';
import { newPacked } from '../engine/linked-position.ts';
import type { PackedPosition, Variant } from '../engine/packed-position.ts';
import { CARD_OF_MOVE, MOST_MOVES, type PackedMove } from '../engine/packed-position.ts';
import type { Setup } from '../engine/setup.ts';

/** A position that a search starts from or ends at, with the start that it came from. */
export interface Reached {
  readonly packed: PackedPosition;
  /** An index into the search's starts. */
  readonly origin: number;
  /** How many moves it took. */
  readonly depth: number;
  /** Those that the search made, after its start. */
  readonly path?: readonly PackedMove[];
}

/** Gives a new position its score in the queue, or LEAF to search no further from it. */
type Rate = (packed: PackedPosition, node: Node, depth: number) => number;
export const LEAF = -1;

const MOST_NODES = 1 << 15;
const MOVES = new Int32Array(MOST_MOVES);
/** No search pauses, so all with one kind of position can share a table. */
const SHARED = new Map<number, [TranspositionTable, Frontier]>();

export class Tree {
  /** How many positions the search may meet. `rate` may lower it. */
  limit = 0;
  private readonly table: TranspositionTable;
  private readonly frontier: Frontier;
  private readonly parent: PackedPosition;
  private readonly child: PackedPosition;
  private readonly setup: Setup;
  private readonly variant: Variant;
  private readonly mayPlay: (packed: PackedPosition, move: PackedMove) => boolean;
  /** By node, for the starts. */
  private readonly origins: number[] = [0];

  constructor(setup: Setup, variant: Variant, mayPlay: Tree['mayPlay'] = () => true) {
    this.setup = setup;
    this.variant = variant;
    this.mayPlay = mayPlay;
    this.parent = newPacked(setup, variant);
    this.child = newPacked(setup, variant);
    const { width } = this.child;
    this.table = SHARED.get(width)?.[0] ?? new TranspositionTable(this.child, MOST_NODES, 0);
    this.frontier = SHARED.get(width)?.[1] ?? new Frontier(this.table.nodes);
    SHARED.set(width, [this.table, this.frontier]);
  }

  /** Searches best first, until it has met `limit` positions or there are no more, and says which. */
  grow(starts: readonly Reached[], limit: number, rate: Rate): 'spent' | 'exhausted' {
    const { table, frontier, parent, child } = this;
    const { nodes } = table;
    this.limit = limit;
    table.clear();
    frontier.clear();
    for (const { packed, origin, depth } of starts) {
      // The setup's reserve may have been guessed afresh since.
      child.copy(packed).restore(packed.reserveSize);
      this.origins[nodes.size + 1] = origin;
      this.add(NO_NODE, 0, depth, rate);
    }
    while (nodes.size < this.limit) {
      const node = frontier.pop();
      if (node === NO_NODE) return 'exhausted';
      table.load(node, parent);
      const count = parent.listMoves(MOVES);
      if (!table.reserve(count)) break;
      const depth = nodes.effortOf(node) + 1;
      for (let index = 0; index < count; index++) {
        const move = MOVES[index] as PackedMove;
        if (parent.isHome(move & CARD_OF_MOVE) && !this.mayPlay(parent, move)) continue;
        child.copy(parent).play(move);
        this.add(node, move, depth, rate);
      }
    }
    return 'spent';
  }

  /** Of a node of the last search. */
  positionAt(node: Node): PackedPosition {
    const packed = newPacked(this.setup, this.variant);
    this.table.load(node, packed);
    return packed;
  }

  reached(node: Node): Reached {
    const { nodes } = this.table;
    let start = node;
    while (nodes.parentOf(start) !== NO_NODE) start = nodes.parentOf(start);
    return {
      packed: this.positionAt(node),
      origin: this.origins[start] as number,
      depth: nodes.effortOf(node),
      path: nodes.lineTo(node),
    };
  }

  /** The position with the most cards up among `limit`, or the first goal. It takes the reserve at its word. */
  furthest(starts: readonly Reached[], limit: number, isGoal = isWin): Reached {
    let best = NO_NODE;
    let mostUp = -1;
    this.grow(starts, limit, (packed, node) => {
      const cardsUp = isGoal(packed) ? DECK.length + 1 : cardsUpIn(packed);
      if (cardsUp > mostUp) [best, mostUp] = [node, cardsUp];
      if (cardsUp > DECK.length) this.limit = 0;
      return 10 * packed.reserveSize + 2 * packed.talonSize + (DECK.length + 1 - cardsUp);
    });
    return this.reached(best);
  }

  private add(parent: Node, move: PackedMove, depth: number, rate: Rate): void {
    const { table, child } = this;
    child.save(table.nodes.words, table.draft);
    const node = table.add(child, parent, move, depth);
    if (node === NO_NODE) return;
    const score = rate(child, node, depth);
    if (score !== LEAF) this.frontier.push(0, node, score);
  }
}

export function cardsUpIn({ homeA, homeB }: PackedPosition): number {
  return countBits(homeA, homeB);
}

function isWin(packed: PackedPosition): boolean {
  return packed.isWon();
}

/** Whether a card has gone up, or left the reserve or the talon. */
export function hasGained(before: PackedPosition, after: PackedPosition): boolean {
  return hasPlayed(before, after) || cardsUpIn(after) > cardsUpIn(before);
}

/** Whether a card has left the reserve or the talon. */
export function hasPlayed(before: PackedPosition, after: PackedPosition): boolean {
  return after.reserveSize + after.talonSize < before.reserveSize + before.talonSize;
}
