import { LooseMemo, MEMO_BYTES } from './loose-memo.ts';
import { Visited } from './visited.ts';

/** All the memory that a search needs, within a cap. */
export class Workspace {
  readonly bytes: number;
  readonly visited: Visited;

  readonly memo = new LooseMemo();

  constructor(bytes: number) {
    this.bytes = bytes;
    this.visited = new Visited(bytes - MEMO_BYTES);
  }
}

/**
 * A workspace is kept between searches, since making one costs more than most of them, but weakly,
 * so not for ever. One shelf serves for all: each weak reference holds on until the task ends.
 */
let shelfRef: WeakRef<{ spare?: Workspace }> | undefined;

export function borrowWorkspace(bytes: number): Workspace {
  const shelf = shelfRef?.deref();
  const spare = shelf?.spare;
  if (shelf) shelf.spare = undefined;
  return spare?.bytes === bytes ? spare : new Workspace(bytes);
}

export function returnWorkspace(workspace: Workspace): void {
  const shelf = shelfRef?.deref();
  if (shelf) shelf.spare = workspace;
  else shelfRef = new WeakRef({ spare: workspace });
}
