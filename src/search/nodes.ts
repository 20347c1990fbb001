/** A stored node's number. They count from 1, so that 0 can mean none. */
export type Node = number;
export const NO_NODE = 0;

// A node's words.
const PARENT = 0;
/** The action that led from the parent, in the low half, and the effort made so far in the high one. */
const STEP = 1;
/** The frontier's while the node waits there, and then the pruner's. */
const NOTE = 2;
/** Where its saved position starts, if it has one. */
export const POSITION = 3;

/**
 * The nodes of a search tree, in one array. It starts small, and moves once into all the memory that
 * it is allowed, which the system provides only as it is written to. So it never holds two large
 * copies of itself, as a store that doubled would.
 */
export class Nodes {
  size = 0;
  /** A node's words start at its number times the width. The array is replaced when it grows, and
   * once at the start: code that took it for a constant would have to be compiled again. */
  words: Int32Array = new Int32Array(0);
  readonly width: number;
  /** The first of the nodes that have been freed. */
  private spare: Node = NO_NODE;
  private capacity = 0;
  private readonly mostNodes: number;

  constructor(width: number, firstNodes: number, mostNodes: number) {
    this.width = width;
    this.capacity = firstNodes;
    this.mostNodes = mostNodes;
    this.words = new Int32Array(firstNodes * width);
  }

  get hasGrown(): boolean {
    return this.capacity === this.mostNodes;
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

  clear(): void {
    this.size = 0;
    this.spare = NO_NODE;
  }

  /** A node to write, in reserved room. */
  take(): Node {
    const node = this.spare;
    if (node === NO_NODE) return ++this.size;
    this.spare = this.noteOf(node);
    return node;
  }

  free(node: Node): void {
    this.setNote(node, this.spare);
    this.spare = node;
  }

  write(node: Node, parent: Node, action: number, effort: number): void {
    const at = node * this.width;
    this.words[at + PARENT] = parent;
    this.words[at + STEP] = action | (effort << 16);
  }

  /** Where in `words` its position starts. */
  positionOf(node: Node): number {
    return node * this.width + POSITION;
  }

  parentOf(node: Node): Node {
    return this.words[node * this.width + PARENT] as Node;
  }

  actionOf(node: Node): number {
    return (this.words[node * this.width + STEP] as number) & 0xffff;
  }

  effortOf(node: Node): number {
    return (this.words[node * this.width + STEP] as number) >>> 16;
  }

  noteOf(node: Node): number {
    return this.words[node * this.width + NOTE] as number;
  }

  setNote(node: Node, note: number): void {
    this.words[node * this.width + NOTE] = note;
  }

  /** The actions that led to a node from its root. */
  lineTo(node: Node): number[] {
    const line: number[] = [];
    for (let at = node; this.parentOf(at) !== NO_NODE; at = this.parentOf(at))
      line.push(this.actionOf(at));
    return line.reverse();
  }
}
