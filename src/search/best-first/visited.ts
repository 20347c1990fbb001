import { NO_NODE, type Node } from '../node-store.ts';
import { TranspositionTable } from '../transposition-table.ts';
import type { Model } from './model.ts';
import { COUNTERS, NOTES, type PackedPiles } from './packed-piles.ts';

// A node's last words, counted from the end of its key.
const NOTES_WORD = 0;
const PARENT = 1;
const DEPTH = 2;

const FIRST_NODES = 1 << 13;

/** The positions that a search has been to, each with the one that it came from. */
export class Visited {
  readonly table: TranspositionTable;
  private readonly model: Model;
  private readonly keyWords: number;
  /** One node's key and notes, as words and as bytes. */
  private readonly words: Int32Array;
  private readonly bytes: Uint8Array;
  private readonly order: Uint8Array;

  constructor(model: Model, memoryBytes: number) {
    this.model = model;
    this.keyWords = 4 * Math.ceil((COUNTERS + model.piles.length + model.cards) / 16);
    this.table = new TranspositionTable(
      this.keyWords,
      this.keyWords + DEPTH + 1,
      FIRST_NODES,
      memoryBytes,
    );
    this.words = new Int32Array(this.keyWords + NOTES_WORD + 1);
    this.bytes = new Uint8Array(this.words.buffer);
    this.order = new Uint8Array(model.piles.length);
  }

  /** The new node, or NO_NODE if the position is there already. The table must have room. */
  add(packed: PackedPiles, parent: Node): Node {
    if (this.find(packed) !== NO_NODE) return NO_NODE;
    const { table, keyWords } = this;
    const node = table.keep();
    table.nodes.set(node, keyWords + PARENT, parent);
    table.nodes.set(node, keyWords + DEPTH, parent === NO_NODE ? 0 : this.depthOf(parent) + 1);
    return node;
  }

  find(packed: PackedPiles): Node {
    this.write(packed);
    this.table.nodes.words.set(this.words, this.table.draft);
    return this.table.find();
  }

  parentOf(node: Node): Node {
    return this.table.nodes.get(node, this.keyWords + PARENT);
  }

  depthOf(node: Node): number {
    return this.table.nodes.get(node, this.keyWords + DEPTH);
  }

  /** Piles that are alike come back sorted. */
  read(node: Node, packed: PackedPiles): void {
    const { bytes, words } = this;
    for (let word = 0; word < words.length; word++) words[word] = this.table.nodes.get(node, word);
    for (let note = 0; note < NOTES; note++)
      packed.setNote(note, bytes[4 * this.keyWords + note] as number);
    let at = 0;
    for (; at < COUNTERS; at++) packed.bytes[NOTES + at] = bytes[at] as number;
    for (let pile = 0; pile < packed.piles; pile++) {
      const size = bytes[at++] as number;
      packed.resize(pile, size);
      for (let index = 0; index < size; index++) packed.put(pile, index, bytes[at++] as number);
    }
  }

  private write(packed: PackedPiles): void {
    const { bytes, order } = this;
    for (let pile = 0; pile < packed.piles; pile++) order[pile] = pile;
    for (const [start, end] of this.model.alike) {
      for (let pile = start + 1; pile < end; pile++) {
        let place = pile;
        for (; place > start && comesBefore(packed, pile, order[place - 1] as number); place--) {
          order[place] = order[place - 1] as number;
        }
        order[place] = pile;
      }
    }

    let at = 0;
    for (; at < COUNTERS; at++) bytes[at] = packed.counter(at);
    for (let place = 0; place < packed.piles; place++) {
      const pile = order[place] as number;
      const size = packed.size(pile);
      bytes[at++] = size;
      for (let index = 0; index < size; index++) bytes[at++] = packed.at(pile, index);
    }
    while (at < 4 * this.keyWords) bytes[at++] = 0;
    for (let note = 0; note < NOTES; note++) bytes[at++] = packed.note(note);
  }
}

function comesBefore(packed: PackedPiles, pile: number, other: number): boolean {
  const shorter = Math.min(packed.size(pile), packed.size(other));
  for (let index = 0; index < shorter; index++) {
    const difference = packed.at(pile, index) - packed.at(other, index);
    if (difference !== 0) return difference < 0;
  }
  return packed.size(pile) < packed.size(other);
}
