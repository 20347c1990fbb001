import { StagedQueue } from '../../../search/staged-queue.ts';
import {
  NO_NODE,
  type Node,
  type NodeStore,
  TranspositionTable,
} from '../../../search/transposition-table.ts';
import type { LinkedPosition } from './linked-position.ts';
import type { PackedMove } from './moves.ts';
import type { PackedPosition } from './packed-position.ts';

// A node starts with an exact key for all but the stock's turning. A marked card is a head if it is
// in the columns and home if not, and the reserve and the talon hold the rest.
const COLUMNS_A = 0;
const COLUMNS_B = 1;
const MARKED_A = 2;
const MARKED_B = 3;
/** A linked position's four sets of links follow. */
const LINKS = 4;

// The words after the key.
/** From the lowest bit: six each for the waste's size, the offset and the reserve's, two for the redeals, and the move made. */
const DETAILS = 0;
const PARENT = 1;
/** Once the node has left the queue, this word holds its note. */
const NEXT_IN_QUEUE = 2;
const COST = 3;

/** As many as a search can hold without more memory. */
const FIRST_NODES = 1 << 15;
const WORST_SCORE = 2047;

/** The positions that a search has met, and the queue of those that it has yet to search. */
export class Visited {
  readonly queue: StagedQueue;
  private readonly table: TranspositionTable;
  private readonly nodes: NodeStore;
  private readonly keyWords: number;
  private skipsTurned = true;

  constructor(bytes: number, isLinked: boolean) {
    this.keyWords = isLinked ? LINKS + 4 : LINKS;
    this.table = new TranspositionTable(
      this.keyWords,
      this.keyWords + COST + 1,
      FIRST_NODES,
      bytes,
    );
    this.nodes = this.table.nodes;
    this.queue = new StagedQueue(this.nodes, this.keyWords + NEXT_IN_QUEUE, WORST_SCORE);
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
    const { table, keyWords } = this;
    const { words, width } = this.nodes;
    const at = table.draft;
    words[at + COLUMNS_A] = packed.columnsA;
    words[at + COLUMNS_B] = packed.columnsB;
    words[at + MARKED_A] = packed.headsA | packed.homeA;
    words[at + MARKED_B] = packed.headsB | packed.homeB;
    if (keyWords > LINKS) (packed as LinkedPosition).writeLinks(words, at + LINKS);
    for (let node = table.find(); node !== NO_NODE; node = table.findNext()) {
      if (this.covers(words[node * width + keyWords + DETAILS] as number, packed)) return NO_NODE;
    }
    words[at + keyWords + DETAILS] =
      packed.wasteSize |
      (packed.offset << 6) |
      (packed.reserveSize << 12) |
      (packed.redeals << 18) |
      (move << 20);
    words[at + keyWords + PARENT] = parent;
    return table.keep();
  }

  load(node: Node, packed: PackedPosition): PackedPosition {
    const { keyWords } = this;
    const { words, width } = this.nodes;
    const at = node * width;
    const markedA = words[at + MARKED_A] as number;
    const markedB = words[at + MARKED_B] as number;
    const details = words[at + keyWords + DETAILS] as number;
    packed.columnsA = words[at + COLUMNS_A] as number;
    packed.columnsB = words[at + COLUMNS_B] as number;
    packed.headsA = markedA & packed.columnsA;
    packed.headsB = markedB & packed.columnsB;
    packed.homeA = markedA ^ packed.headsA;
    packed.homeB = markedB ^ packed.headsB;
    if (keyWords > LINKS) (packed as LinkedPosition).readLinks(words, at + LINKS);
    packed.wasteSize = details & 63;
    packed.offset = (details >> 6) & 63;
    packed.redeals = (details >> 18) & 3;
    packed.restore((details >> 12) & 63);
    return packed;
  }

  parentOf(node: Node): Node {
    return this.nodes.get(node, this.keyWords + PARENT);
  }

  /** The moves that led from the first node to this one. */
  movesTo(node: Node): PackedMove[] {
    const moves: PackedMove[] = [];
    for (let at = node; this.parentOf(at) !== NO_NODE; at = this.parentOf(at)) {
      moves.push(this.nodes.get(at, this.keyWords + DETAILS) >> 20);
    }
    return moves.reverse();
  }

  noteOf(node: Node): number {
    return this.nodes.get(node, this.keyWords + NEXT_IN_QUEUE);
  }

  /** Only for a node that has left the queue. */
  setNote(node: Node, note: number): void {
    this.nodes.set(node, this.keyWords + NEXT_IN_QUEUE, note);
  }

  costOf(node: Node): number {
    return this.nodes.get(node, this.keyWords + COST);
  }

  setCost(node: Node, cost: number): void {
    this.nodes.set(node, this.keyWords + COST, cost);
  }

  /**
   * Whether the same cards with the stored details can do all that this position can. They can if
   * turning the stock leads here, on through this pass or into the next, with no fewer passes left.
   */
  private covers(details: number, packed: PackedPosition): boolean {
    const { reach, limitsPasses } = packed.setup;
    if (limitsPasses) {
      const spare = ((details >> 18) & 3) - packed.redeals;
      const waste = details & 63;
      if (!this.skipsTurned) return spare === 0 && waste === packed.wasteSize;
      return spare >= 0 && reach.turnsUp(packed.wasteSize, waste, packed.talonSize, spare > 0);
    }
    const { offset } = packed;
    const stored = (details >> 6) & 63;
    if (stored === offset) return true;
    return this.skipsTurned && (offset === 0 || (stored !== 0 && reach.stopsAt(offset, stored)));
  }
}
