import { LooseMemo, MEMO_BYTES } from './loose-memo.ts';
import { Queue } from './queue.ts';
import { Table } from './table.ts';

/** All the memory that a search needs, within a cap. */
export class Workspace {
  readonly bytes: number;
  readonly table: Table;
  readonly queue: Queue;
  readonly memo = new LooseMemo();

  constructor(bytes: number) {
    this.bytes = bytes;
    this.table = new Table(bytes - MEMO_BYTES);
    this.queue = new Queue(this.table);
  }
}

/** Kept between searches, since making one costs more than most of them, but not held for ever. */
let spare: WeakRef<Workspace> | undefined;

export function borrowWorkspace(bytes: number): Workspace {
  const workspace = spare?.deref();
  spare = undefined;
  return workspace?.bytes === bytes ? workspace : new Workspace(bytes);
}

export function returnWorkspace(workspace: Workspace): void {
  spare = new WeakRef(workspace);
}
