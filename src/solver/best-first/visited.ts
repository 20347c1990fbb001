import { type Board, COUNTERS, NOTES } from './board.ts';
import type { Model } from './model.ts';

export const NO_NODE = -1;

// A node's words. Its notes and its key follow, as bytes.
const PARENT = 0;
const DEPTH = 1;
const HASH = 2;
const HEAD = 3;
const KEY = HEAD + NOTES / 4;

const CHUNK_BITS = 10;
const CHUNK = 1 << CHUNK_BITS;

/**
 * The positions that a search has been to, each with the one that it came from. They are kept
 * whole, and not as hashes, so that an exhausted search is a proof.
 */
export class Visited {
  count = 0;
  private readonly model: Model;
  private readonly width: number;
  private readonly chunks: Int32Array[] = [];
  /** Open addressing, holding each node's number plus one. */
  private index = new Int32Array(CHUNK);
  private readonly words: Int32Array;
  private readonly bytes: Uint8Array;
  private readonly order: Uint8Array;

  constructor(model: Model) {
    this.model = model;
    this.width = KEY + Math.ceil((COUNTERS + model.piles.length + model.cards) / 4);
    this.words = new Int32Array(this.width);
    this.bytes = new Uint8Array(this.words.buffer, HEAD * 4);
    this.order = new Uint8Array(model.piles.length);
  }

  /** With room for the index to double. */
  get bytesUsed(): number {
    return 4 * (this.chunks.length * CHUNK * this.width + 3 * this.index.length);
  }

  /** The new node, or NO_NODE if the position is there already. */
  add(board: Board, parent: number): number {
    const slot = this.slotFor(board);
    if (this.index[slot] !== 0) return NO_NODE;
    const node = this.count++;
    if (node % CHUNK === 0) this.chunks.push(new Int32Array(CHUNK * this.width));
    this.words[PARENT] = parent;
    this.words[DEPTH] = parent === NO_NODE ? 0 : this.depthOf(parent) + 1;
    this.chunkOf(node).set(this.words, this.startOf(node));
    this.index[slot] = node + 1;
    if (this.count * 2 > this.index.length) this.growIndex();
    return node;
  }

  find(board: Board): number {
    return (this.index[this.slotFor(board)] as number) - 1;
  }

  parentOf(node: number): number {
    return this.word(node, PARENT);
  }

  depthOf(node: number): number {
    return this.word(node, DEPTH);
  }

  /** Piles that are alike come back sorted. */
  read(node: number, board: Board): void {
    const { bytes, words, width } = this;
    const chunk = this.chunkOf(node);
    const start = this.startOf(node);
    for (let word = HEAD; word < width; word++) words[word] = chunk[start + word] as number;
    let at = 0;
    for (; at < NOTES + COUNTERS; at++) board.bytes[at] = bytes[at] as number;
    for (let pile = 0; pile < board.piles; pile++) {
      const size = bytes[at++] as number;
      board.resize(pile, size);
      for (let index = 0; index < size; index++) board.put(pile, index, bytes[at++] as number);
    }
  }

  /** Where the position is in the index, or would go. It is left written out in `words`. */
  private slotFor(board: Board): number {
    const { words, width, index } = this;
    this.write(board);
    let hash = 0;
    for (let word = KEY; word < width; word++) {
      hash = Math.imul(hash ^ (words[word] as number), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    words[HASH] = hash;
    const mask = index.length - 1;
    let slot = hash & mask;
    while (index[slot] !== 0 && !this.matches((index[slot] as number) - 1))
      slot = (slot + 1) & mask;
    return slot;
  }

  private matches(node: number): boolean {
    const { words, width } = this;
    const chunk = this.chunkOf(node);
    const start = this.startOf(node);
    if (chunk[start + HASH] !== words[HASH]) return false;
    for (let word = KEY; word < width; word++)
      if (chunk[start + word] !== words[word]) return false;
    return true;
  }

  private write(board: Board): void {
    const { bytes, order } = this;
    for (let pile = 0; pile < board.piles; pile++) order[pile] = pile;
    for (const [start, end] of this.model.alike) {
      for (let pile = start + 1; pile < end; pile++) {
        let place = pile;
        for (; place > start && comesBefore(board, pile, order[place - 1] as number); place--) {
          order[place] = order[place - 1] as number;
        }
        order[place] = pile;
      }
    }
    let at = 0;
    for (; at < NOTES + COUNTERS; at++) bytes[at] = board.bytes[at] as number;
    for (let place = 0; place < board.piles; place++) {
      const pile = order[place] as number;
      const size = board.size(pile);
      bytes[at++] = size;
      for (let index = 0; index < size; index++) bytes[at++] = board.at(pile, index);
    }
    while (at < bytes.length) bytes[at++] = 0;
  }

  private growIndex(): void {
    const index = new Int32Array(this.index.length * 2);
    const mask = index.length - 1;
    for (let node = 0; node < this.count; node++) {
      let slot = this.word(node, HASH) & mask;
      while (index[slot] !== 0) slot = (slot + 1) & mask;
      index[slot] = node + 1;
    }
    this.index = index;
  }

  private word(node: number, word: number): number {
    return this.chunkOf(node)[this.startOf(node) + word] as number;
  }

  private chunkOf(node: number): Int32Array {
    return this.chunks[node >> CHUNK_BITS] as Int32Array;
  }

  private startOf(node: number): number {
    return (node & (CHUNK - 1)) * this.width;
  }
}

function comesBefore(board: Board, pile: number, other: number): boolean {
  const shorter = Math.min(board.size(pile), board.size(other));
  for (let index = 0; index < shorter; index++) {
    const difference = board.at(pile, index) - board.at(other, index);
    if (difference !== 0) return difference < 0;
  }
  return board.size(pile) < board.size(other);
}
