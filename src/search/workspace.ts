import type { Engine } from './engine.ts';
import { Frontier } from './frontier.ts';
import { Memo } from './memo.ts';
import { Nodes, POSITION } from './nodes.ts';
import { type Packed, TranspositionTable } from './transposition-table.ts';

export const VISIT_COUNTS = 1 << 14;

/** As many as can wait in the frontier before it needs more memory. */
const FIRST_NODES = 1 << 15;
/** A page has room for this too, so a search goes alike there and in Node. */
const MOST_MEMO_BYTES = 2 ** 23;
/** Of the rest of the memory, for a lazy search. Its frontier has what is left. */
const TABLE_SHARE = 0.65;

type Shape = Packed & Pick<Engine, 'isEager'>;

/** All the memory that a search needs, within a cap. */
export class Workspace {
  /** Workspaces of one kind can take each other's place. */
  readonly kind: number;
  readonly table: TranspositionTable;
  /** An eager search queues the table's own nodes, and a lazy one nodes that have no position yet. */
  readonly frontier: Frontier;
  readonly memo: Memo;
  /** By a hash of their progress: how many positions a lazy search has tried. */
  readonly visits: Int32Array;

  constructor(engine: Shape, bytes: number) {
    this.kind = kindOf(engine, bytes);
    const memoBytes = Math.min(2 ** Math.floor(Math.log2(bytes / 8)), MOST_MEMO_BYTES);
    this.memo = new Memo(memoBytes);
    const rest = bytes - memoBytes;
    this.visits = new Int32Array(engine.isEager ? 0 : VISIT_COUNTS);
    if (engine.isEager) {
      this.table = new TranspositionTable(engine, FIRST_NODES, rest);
      this.frontier = new Frontier(this.table.nodes);
    } else {
      const waiting = Math.floor((rest * (1 - TABLE_SHARE)) / 4 / POSITION) - FIRST_NODES;
      this.table = new TranspositionTable(engine, FIRST_NODES / 4, rest * TABLE_SHARE);
      this.frontier = new Frontier(new Nodes(POSITION, FIRST_NODES, waiting));
    }
  }

  clear(): void {
    this.table.clear();
    this.frontier.clear();
    this.frontier.nodes.clear();
    this.memo.clear();
  }
}

/**
 * Workspaces are kept for later searches, since making one costs more than most searches do, but
 * weakly, so not for ever. One reference serves for all: each holds on until the task ends.
 */
let pool: WeakRef<Workspace[]> | undefined;

function spareWorkspaces(): Workspace[] {
  const kept = pool?.deref();
  if (kept) return kept;
  const spares: Workspace[] = [];
  pool = new WeakRef(spares);
  return spares;
}

export function borrowWorkspace(shape: Shape, bytes: number): Workspace {
  const spares = spareWorkspaces();
  const kind = kindOf(shape, bytes);
  const at = spares.findLastIndex((spare) => spare.kind === kind);
  return at < 0 ? new Workspace(shape, bytes) : (spares.splice(at, 1)[0] as Workspace);
}

export function returnWorkspace(workspace: Workspace): void {
  const spares = spareWorkspaces();
  // One of each kind is kept, and only one that is large, so that the cap holds for them all.
  for (let at = spares.length - 1; at >= 0; at--) {
    const spare = spares[at] as Workspace;
    if (spare.kind === workspace.kind || (isLarge(workspace) && isLarge(spare)))
      spares.splice(at, 1);
  }
  spares.push(workspace);
}

function isLarge({ table, frontier }: Workspace): boolean {
  return table.nodes.hasGrown || frontier.nodes.hasGrown;
}

function kindOf({ width, keyWords, isEager }: Shape, bytes: number): number {
  return ((bytes * 64 + width) * 64 + keyWords) * 2 + (isEager ? 1 : 0);
}
