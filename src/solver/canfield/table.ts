import { CARDS_PER_DRAW } from '../../games/canfield/position.ts';
import { mix } from './bits.ts';
import type { Board, PackedMove } from './board.ts';

/** A stored position's number. They count from 1, so that 0 can mean none. */
export type Node = number;
export const NO_NODE = 0;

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

const FIRST_SLOTS = 1 << 10;
const SMALL_NODES = 1 << 15;
const SMALL_SLOTS = 1 << 16;
export const SMALL_TABLE_BYTES = 4 * (SMALL_NODES * NODE_WORDS + SMALL_SLOTS);

/**
 * The positions that a search has met. It starts small, and moves once into all the memory that it
 * is allowed, which the system provides only as it is written to. So it never holds two large
 * copies of itself, as a table that doubled would.
 */
export class Table {
  size = 0;
  private capacity = SMALL_NODES;
  private nodes = new Int32Array(SMALL_NODES * NODE_WORDS);
  /** Open addressing. A slot holds a node in the bits of `mask`, and its hash's other bits above. */
  private slots = new Int32Array(SMALL_SLOTS);
  private mask = FIRST_SLOTS - 1;
  private skipsTurned = true;
  private readonly largeBytes: number;

  constructor(bytes: number) {
    this.largeBytes = bytes - SMALL_TABLE_BYTES;
  }

  clear(skipsTurned: boolean): void {
    this.size = 0;
    this.skipsTurned = skipsTurned;
    this.index(FIRST_SLOTS);
  }

  /** Makes room for this many more nodes, if the memory allows it. */
  reserve(more: number): boolean {
    const wanted = this.size + more + 1;
    if (wanted > this.capacity && !this.enlarge()) return false;
    if (2 * wanted > this.mask && this.mask + 1 < this.slots.length) {
      this.index(Math.min(4 * (this.mask + 1), this.slots.length));
    }
    return true;
  }

  /** Stores a position in reserved room. Returns NO_NODE if it, or one as good, is here already. */
  add(board: Board, parent: Node, move: PackedMove): Node {
    const { nodes, slots, mask } = this;
    const { columnsA, columnsB, offset } = board;
    const markedA = board.headsA | board.homeA;
    const markedB = board.headsB | board.homeB;
    const hash = mix(columnsA, columnsB, markedA, markedB);
    let slot = hash & mask;
    for (let held = slots[slot] as number; held !== 0; held = slots[slot] as number) {
      const at = (held & mask) * NODE_WORDS;
      if (
        ((held ^ hash) & ~mask) === 0 &&
        nodes[at + COLUMNS_A] === columnsA &&
        nodes[at + COLUMNS_B] === columnsB &&
        nodes[at + MARKED_A] === markedA &&
        nodes[at + MARKED_B] === markedB &&
        this.covers((nodes[at + DETAILS] as number) & 0xff, offset)
      ) {
        return NO_NODE;
      }
      slot = (slot + 1) & mask;
    }
    const node = ++this.size;
    const at = node * NODE_WORDS;
    slots[slot] = (hash & ~mask) | node;
    nodes[at + COLUMNS_A] = columnsA;
    nodes[at + COLUMNS_B] = columnsB;
    nodes[at + MARKED_A] = markedA;
    nodes[at + MARKED_B] = markedB;
    nodes[at + DETAILS] =
      offset | (board.reserveSize << 8) | (board.wasteSize << 16) | (move << 24);
    nodes[at + PARENT] = parent;
    return node;
  }

  load(node: Node, board: Board): void {
    const markedA = this.word(node, MARKED_A);
    const markedB = this.word(node, MARKED_B);
    const details = this.word(node, DETAILS);
    board.columnsA = this.word(node, COLUMNS_A);
    board.columnsB = this.word(node, COLUMNS_B);
    board.headsA = markedA & board.columnsA;
    board.headsB = markedB & board.columnsB;
    board.homeA = markedA ^ board.headsA;
    board.homeB = markedB ^ board.headsB;
    board.offset = details & 0xff;
    board.wasteSize = (details >> 16) & 0xff;
    board.restore((details >> 8) & 0xff);
  }

  /** The moves that led from the first node to this one. */
  movesTo(node: Node): PackedMove[] {
    const moves: PackedMove[] = [];
    for (let at = node; this.word(at, PARENT) !== NO_NODE; at = this.word(at, PARENT)) {
      moves.push(this.word(at, DETAILS) >> 24);
    }
    return moves.reverse();
  }

  costOf(node: Node): number {
    return this.word(node, COST);
  }

  setCost(node: Node, cost: number): void {
    this.nodes[node * NODE_WORDS + COST] = cost;
  }

  nextInQueue(node: Node): Node {
    return this.word(node, NEXT_IN_QUEUE);
  }

  link(node: Node, next: Node): void {
    this.nodes[node * NODE_WORDS + NEXT_IN_QUEUE] = next;
  }

  /**
   * Whether a position with the first offset can do all that one with the second can. It can if
   * turning the stock leads there: on through this pass in threes, or round to a fresh one.
   */
  private covers(stored: number, offset: number): boolean {
    if (stored === offset) return true;
    if (!this.skipsTurned) return false;
    if (offset === 0) return true;
    return stored !== 0 && stored < offset && (offset - stored) % CARDS_PER_DRAW === 0;
  }

  private word(node: Node, field: number): number {
    return this.nodes[node * NODE_WORDS + field] as number;
  }

  private enlarge(): boolean {
    if (this.capacity > SMALL_NODES) return false;
    // Slots get between an eighth and a quarter of the words, and stay at most three-quarters full.
    const words = Math.floor(this.largeBytes / 4);
    const slotCount = 2 ** Math.floor(Math.log2(words / 3.75));
    const capacity = Math.min(Math.floor((words - slotCount) / NODE_WORDS), 0.75 * slotCount);
    if (!(capacity >= 2 * SMALL_NODES)) return false;
    const nodes = new Int32Array(capacity * NODE_WORDS);
    nodes.set(this.nodes);
    this.nodes = nodes;
    this.slots = new Int32Array(slotCount);
    this.capacity = capacity;
    this.index(this.mask + 1);
    return true;
  }

  /** Spreads the nodes over the first so many slots, a power of two. */
  private index(slotCount: number): void {
    const { slots } = this;
    const mask = slotCount - 1;
    this.mask = mask;
    slots.fill(0, 0, slotCount);
    for (let node = 1; node <= this.size; node++) {
      const hash = mix(
        this.word(node, COLUMNS_A),
        this.word(node, COLUMNS_B),
        this.word(node, MARKED_A),
        this.word(node, MARKED_B),
      );
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~mask) | node;
    }
  }
}
