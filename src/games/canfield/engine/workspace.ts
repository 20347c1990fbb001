import { Memo } from '../../../search/memo.ts';
import { Shelf } from '../../../search/shelf.ts';
import { Visited } from './visited.ts';

const MB = 2 ** 20;

/** All the memory that a search needs, within a cap. */
export class Workspace {
  readonly bytes: number;
  readonly isLinked: boolean;
  readonly visited: Visited;
  readonly memo: Memo;

  constructor(bytes: number, isLinked: boolean) {
    this.bytes = bytes;
    this.isLinked = isLinked;
    const memoBytes = bytes >= 64 * MB ? 8 * MB : MB;
    this.memo = new Memo(memoBytes);
    this.visited = new Visited(bytes - memoBytes, isLinked);
  }
}

const SHELF = new Shelf<Workspace>();

export function borrowWorkspace(bytes: number, isLinked: boolean): Workspace {
  const spare = SHELF.take();
  return spare?.bytes === bytes && spare.isLinked === isLinked
    ? spare
    : new Workspace(bytes, isLinked);
}

export function returnWorkspace(workspace: Workspace): void {
  SHELF.put(workspace);
}
