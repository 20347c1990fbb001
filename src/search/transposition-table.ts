import { NO_NODE, type Node, Nodes, POSITION } from './nodes.ts';

/** A position that can be kept as a few words. */
export interface Packed {
  /** How many words a saved position takes. */
  readonly width: number;
  /** The first so many are the same for two positions only if one is as good as the other. */
  readonly keyWords: number;
  save(words: Int32Array, at: number): void;
  load(words: Int32Array, at: number): void;
  /** For a key that leaves something out: whether a saved position with this key can do all that this one can. */
  isCoveredBy?(words: Int32Array, at: number): boolean;
}

const FIRST_SLOTS = 1 << 10;

/** The positions that a search has met. Keys are kept whole, and not as hashes, so that an exhausted search is a proof. */
export class TranspositionTable {
  readonly nodes: Nodes;
  /** Open addressing. A slot holds a node in the bits of `mask`, and its hash's other bits above. */
  private slots: Int32Array = new Int32Array(0);
  private mask = FIRST_SLOTS - 1;
  private readonly keyWords: number;
  private readonly mostSlots: number;

  /** For positions of the same shape as this one. `firstNodes` is a power of two, from 1,024 up. */
  constructor(shape: Packed, firstNodes: number, bytes: number) {
    const width = POSITION + shape.width;
    // Slots stay at most three-quarters full, and there are up to twice as many as that needs.
    const words = Math.floor(bytes / 4) - firstNodes * (width + 2);
    const slots = 2 ** Math.floor(Math.log2(Math.max(1, (words * 2) / (0.75 * width + 1.5))));
    const mostNodes = Math.min(Math.floor((words - slots) / width), Math.floor(0.75 * slots));
    this.nodes = new Nodes(width, firstNodes, mostNodes >= 2 * firstNodes ? mostNodes : 0);
    this.slots = new Int32Array(2 * firstNodes);
    this.keyWords = shape.keyWords;
    this.mostSlots = slots;
  }

  /** Where in the nodes' words to save a position that is to be added. */
  get draft(): number {
    return this.nodes.positionOf(this.nodes.size + 1);
  }

  /** A search that asks for its slots at the start, 2,048 at most, needs to reserve no room for half as many nodes. */
  clear(slots = FIRST_SLOTS): void {
    this.nodes.size = 0;
    this.index(1 << (32 - Math.clz32(slots - 1)));
  }

  /** Makes room for this many more nodes, if the memory allows it. */
  reserve(more: number): boolean {
    const { nodes } = this;
    const { words } = nodes;
    if (!nodes.reserve(more)) return false;
    const hasMoved = nodes.words !== words;
    if (hasMoved) this.slots = new Int32Array(this.mostSlots);
    const isCrowded = 2 * (nodes.size + more + 1) > this.mask && this.mask + 1 < this.slots.length;
    if (hasMoved || isCrowded) this.index(Math.min(4 * (this.mask + 1), this.slots.length));
    return true;
  }

  /** Makes a node, in reserved room, of a position that is saved as the draft. NO_NODE if it, or one as good, is here already. */
  add(position: Packed, parent: Node, action: number, effort: number): Node {
    const { nodes, slots, mask, keyWords } = this;
    const { words } = nodes;
    const node = nodes.size + 1;
    const own = nodes.positionOf(node);
    const hash = this.hashAt(own);
    let slot = hash & mask;
    for (let held = slots[slot] as number; held !== 0; held = slots[slot] as number) {
      slot = (slot + 1) & mask;
      if (((held ^ hash) & ~mask) !== 0) continue;
      const at = nodes.positionOf(held & mask);
      let word = 0;
      while (word < keyWords && words[at + word] === words[own + word]) word++;
      if (word === keyWords && (position.isCoveredBy?.(words, at) ?? true)) return NO_NODE;
    }
    slots[slot] = (hash & ~mask) | node;
    nodes.size = node;
    nodes.write(node, parent, action, effort);
    return node;
  }

  load(node: Node, position: Packed): void {
    position.load(this.nodes.words, this.nodes.positionOf(node));
  }

  private hashAt(at: number): number {
    const { words } = this.nodes;
    const end = at + this.keyWords;
    let hash = 0;
    let word = at;
    for (; word + 3 < end; word += 4) {
      hash = mix(
        hash ^ (words[word] as number),
        words[word + 1] as number,
        words[word + 2] as number,
        words[word + 3] as number,
      );
    }
    for (; word < end; word++) hash = mix(hash, words[word] as number, 0, 0);
    return hash >> 1;
  }

  /** Spreads the nodes over the first so many slots, a power of two. */
  private index(slotCount: number): void {
    const { slots, nodes } = this;
    const mask = slotCount - 1;
    this.mask = mask;
    slots.fill(0, 0, slotCount);
    for (let node = 1; node <= nodes.size; node++) {
      const hash = this.hashAt(nodes.positionOf(node));
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~mask) | node;
    }
  }
}

/** Stirs four words into one, by multiplying with odd constants and folding the high bits down. */
export function mix(a: number, b: number, c: number, d: number): number {
  const first = Math.imul(a, 0x9e37_79b1) + Math.imul(b, 0x85eb_ca6b);
  const second = Math.imul(c, 0xc2b2_ae35) + Math.imul(d, 0x27d4_eb2f);
  const stirred = Math.imul(first ^ (first >>> 15) ^ second ^ (second >>> 13), 0x2c1b_3c6d);
  return stirred ^ (stirred >>> 15);
}
