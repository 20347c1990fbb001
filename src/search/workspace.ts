import type { Engine } from './engine.ts';
import { Frontier } from './frontier.ts';
import { Memo } from './memo.ts';
import { Nodes, POSITION } from './nodes.ts';
import { TranspositionTable } from './transposition-table.ts';

export const VISIT_COUNTS = 1 << 14;

/** As many as can wait in the frontier before it needs more memory. */
const FIRST_NODES = 1 << 15;
const MOST_MEMO_BYTES = 2 ** 23;
/** Of the rest of the memory, for a lazy search. Its frontier has what is left. */
const TABLE_SHARE = 0.65;

/** All the memory that a search needs, within a cap. */
export class Workspace {
  readonly table: TranspositionTable;
  /** An eager search queues the table's own nodes, and a lazy one nodes that have no position yet. */
  readonly frontier: Frontier;
  readonly memo: Memo;
  /** By a hash of their progress: how many positions a lazy search has tried. */
  readonly visits: Int32Array;

  constructor(engine: Engine, bytes: number) {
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
    this.frontier.nodes.size = 0;
    this.memo.clear();
    this.visits.fill(0);
  }
}

/**
 * Workspaces are kept for later searches, since making one costs more than most searches do, but
 * weakly, so not for ever. One reference serves for all: each holds on until the task ends.
 */
let pool: WeakRef<Map<string, Workspace>> | undefined;

export function borrowWorkspace(engine: Engine, bytes: number): Workspace {
  const shape = shapeOf(engine, bytes);
  const spare = pool?.deref()?.get(shape);
  pool?.deref()?.delete(shape);
  return spare ?? new Workspace(engine, bytes);
}

export function returnWorkspace(engine: Engine, bytes: number, workspace: Workspace): void {
  const spares = pool?.deref() ?? new Map<string, Workspace>();
  if (spares !== pool?.deref()) pool = new WeakRef(spares);
  // Only one large workspace is kept, so that the cap holds for them all.
  if (isLarge(workspace))
    for (const [shape, spare] of spares) if (isLarge(spare)) spares.delete(shape);
  spares.set(shapeOf(engine, bytes), workspace);
}

function isLarge({ table, frontier }: Workspace): boolean {
  return table.nodes.hasGrown || frontier.nodes.hasGrown;
}

function shapeOf({ width, keyWords, isEager }: Engine, bytes: number): string {
  return `${width} ${keyWords} ${isEager} ${bytes}`;
}
