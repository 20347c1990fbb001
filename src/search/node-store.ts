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
