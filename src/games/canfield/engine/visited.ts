import { NO_NODE, type Node, type NodeStore } from '../../../search/node-store.ts';
import { Queue } from '../../../search/queue.ts';
import { TranspositionTable } from '../../../search/transposition-table.ts';
import type { PackedMove, PackedPosition } from './packed-position.ts';

// A node is eight words. The first four are an exact key for all but the offset: a marked card is
// a head if it is in the columns and home if not, and the reserve and the talon hold the rest.
const COLUMNS_A = 0;
const COLUMNS_B = 1;
const MARKED_A = 2;
const MARKED_B = 3;
/** A byte each, from the lowest: the offset, the reserve's size, the waste's, and the move made. */
const DETAILS = 4;
const PARENT = 5;
const NEXT_IN_QUEUE = 6;
const COST = 7;
const NODE_WORDS = 8;

/** As many as a search can hold without more memory. */
const FIRST_NODES = 1 << 15;
const WORST_SCORE = 2047;

/** The positions that a search has met, and the queue of those that it has yet to search. */
export class Visited {
  readonly queue: Queue;
  private readonly table: TranspositionTable;
  private readonly nodes: NodeStore;
  private skipsTurned = true;

  constructor(bytes: number) {
    this.table = new TranspositionTable(DETAILS, NODE_WORDS, FIRST_NODES, bytes);
    this.nodes = this.table.nodes;
    this.queue = new Queue(this.nodes, NEXT_IN_QUEUE, WORST_SCORE);
  }

  get size(): number {
    return this.nodes.size;
  }

  clear(skipsTurned: boolean): void {
    this.skipsTurned = skipsTurned;
    this.table.clear();
    this.queue.clear();
  }

  reserve(more: number): boolean {
    return this.table.reserve(more);
  }

  /** Stores a position in reserved room. Returns NO_NODE if it, or one as good, is here already. */
  add(packed: PackedPosition, parent: Node, move: PackedMove): Node {
    const { table } = this;
    const { words } = this.nodes;
    const at = table.draft;
    words[at + COLUMNS_A] = packed.columnsA;
    words[at + COLUMNS_B] = packed.columnsB;
    words[at + MARKED_A] = packed.headsA | packed.homeA;
    words[at + MARKED_B] = packed.headsB | packed.homeB;
    for (let node = table.find(); node !== NO_NODE; node = table.findNext()) {
      if (this.covers((words[node * NODE_WORDS + DETAILS] as number) & 0xff, packed))
        return NO_NODE;
    }
    words[at + DETAILS] =
      packed.offset | (packed.reserveSize << 8) | (packed.wasteSize << 16) | (move << 24);
    words[at + PARENT] = parent;
    return table.keep();
  }

  load(node: Node, packed: PackedPosition): PackedPosition {
    const { words } = this.nodes;
    const at = node * NODE_WORDS;
    const markedA = words[at + MARKED_A] as number;
    const markedB = words[at + MARKED_B] as number;
    const details = words[at + DETAILS] as number;
    packed.columnsA = words[at + COLUMNS_A] as number;
    packed.columnsB = words[at + COLUMNS_B] as number;
    packed.headsA = markedA & packed.columnsA;
    packed.headsB = markedB & packed.columnsB;
    packed.homeA = markedA ^ packed.headsA;
    packed.homeB = markedB ^ packed.headsB;
    packed.offset = details & 0xff;
    packed.wasteSize = (details >> 16) & 0xff;
    packed.restore((details >> 8) & 0xff);
    return packed;
  }

  parentOf(node: Node): Node {
    return this.nodes.get(node, PARENT);
  }

  /** The moves that led from the first node to this one. */
  movesTo(node: Node): PackedMove[] {
    const moves: PackedMove[] = [];
    for (let at = node; this.parentOf(at) !== NO_NODE; at = this.parentOf(at)) {
      moves.push(this.nodes.get(at, DETAILS) >> 24);
    }
    return moves.reverse();
  }

  costOf(node: Node): number {
    return this.nodes.get(node, COST);
  }

  setCost(node: Node, cost: number): void {
    this.nodes.set(node, COST, cost);
  }

  /**
   * Whether the same cards with the stored offset can do all that this position can. They can if
   * turning the stock leads here: on through this pass, or round to a fresh one.
   */
  private covers(stored: number, { offset, setup }: PackedPosition): boolean {
    if (stored === offset) return true;
    return (
      this.skipsTurned && (offset === 0 || (stored !== 0 && setup.reach.stopsAt(offset, stored)))
    );
  }
}
