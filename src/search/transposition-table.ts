const FIRST_SLOTS = 1 << 10;

/**
 * The positions that a search has met. Keys are kept whole, and not as hashes, so that an exhausted
 * search is a proof. A position is written in the place of the next node, the draft, and then looked up.
 */
export class TranspositionTable {
  readonly nodes: NodeStore;
  /** Open addressing. A slot holds a node in the bits of `mask`, and its hash's other bits above. */
  private slots: Int32Array;
  private mask = FIRST_SLOTS - 1;
  /** Of the draft, and where the search for it has got to. */
  private hash = 0;
  private slot = 0;
  private readonly keyWords: number;
  private readonly mostSlots: number;

  /** A node's first `keyWords` are its key. `firstNodes` is a power of two, from 1,024 up. */
  constructor(keyWords: number, width: number, firstNodes: number, bytes: number) {
    // Slots stay at most three-quarters full, and there are up to twice as many as that needs.
    const words = Math.floor(bytes / 4) - firstNodes * (width + 2);
    const slots = 2 ** Math.floor(Math.log2(Math.max(1, (words * 2) / (0.75 * width + 1.5))));
    const mostNodes = Math.min(Math.floor((words - slots) / width), Math.floor(0.75 * slots));
    this.nodes = new NodeStore(width, firstNodes, mostNodes >= 2 * firstNodes ? mostNodes : 0);
    this.slots = new Int32Array(2 * firstNodes);
    this.keyWords = keyWords;
    this.mostSlots = slots;
  }

  /** Where the draft's words start. */
  get draft(): number {
    return (this.nodes.size + 1) * this.nodes.width;
  }

  clear(): void {
    this.nodes.size = 0;
    this.index(FIRST_SLOTS);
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

  /** The first node with the draft's key, or NO_NODE. */
  find(): Node {
    this.hash = this.hashAt(this.draft);
    this.slot = this.hash & this.mask;
    // Most positions are new, and most slots empty.
    if (this.slots[this.slot] === 0) return NO_NODE;
    this.slot--;
    return this.findNext();
  }

  /** A key may be stored more than once, with other words that tell its nodes apart. */
  findNext(): Node {
    const { slots, mask, hash, keyWords, draft } = this;
    const { words, width } = this.nodes;
    for (let slot = (this.slot + 1) & mask; ; slot = (slot + 1) & mask) {
      const held = slots[slot] as number;
      if (held !== 0) {
        if (((held ^ hash) & ~mask) !== 0) continue;
        const at = (held & mask) * width;
        let word = 0;
        while (word < keyWords && words[at + word] === words[draft + word]) word++;
        if (word < keyWords) continue;
      }
      this.slot = slot;
      return held & mask;
    }
  }

  /** Makes the draft a node, once `find` or `findNext` has given NO_NODE. */
  keep(): Node {
    const node = ++this.nodes.size;
    this.slots[this.slot] = (this.hash & ~this.mask) | node;
    return node;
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
      const hash = this.hashAt(node * nodes.width);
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

/** A stored node's number. They count from 1, so that 0 can mean none. */
export type Node = number;
export const NO_NODE = 0;

/**
 * Nodes of a fixed number of words, in one array. It starts small, and moves once into all the memory
 * that it is allowed, which the system provides only as it is written to. So it never holds two large
 * copies of itself, as a store that doubled would.
 */
export class NodeStore {
  size = 0;
  /** A node's words start at its number times the width. The array is replaced when it grows. */
  words: Int32Array;
  readonly width: number;
  private capacity: number;
  private readonly mostNodes: number;

  constructor(width: number, firstNodes: number, mostNodes: number) {
    this.width = width;
    this.capacity = firstNodes;
    this.mostNodes = mostNodes;
    this.words = new Int32Array(firstNodes * width);
  }

  /** Makes room for this many more nodes, if the memory allows it. */
  reserve(more: number): boolean {
    const wanted = this.size + more + 1;
    if (wanted <= this.capacity) return true;
    if (wanted > this.mostNodes) return false;
    const words = new Int32Array(this.mostNodes * this.width);
    words.set(this.words);
    this.words = words;
    this.capacity = this.mostNodes;
    return true;
  }

  get(node: Node, word: number): number {
    return this.words[node * this.width + word] as number;
  }

  set(node: Node, word: number, value: number): void {
    this.words[node * this.width + word] = value;
  }
}
