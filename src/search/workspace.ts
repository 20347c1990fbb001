import type { Engine } from './engine.ts';
import { Frontier } from './frontier.ts';
import { Memo } from './memo.ts';
import { TranspositionTable } from './transposition-table.ts';

/** After its position, a node holds its parent, the action that led from there, and the moves made so far. */
export const PARENT = 0;
export const ACTION = 1;
export const EFFORT = 2;
export const VISIT_COUNTS = 1 << 14;

const FIRST_NODES = 1 << 13;
const MEMO_BYTES = 2 ** 22;
/** Of the rest of the memory. The frontier has what is left. */
const TABLE_SHARE = 0.65;

/** All the memory that a search needs, within a cap. */
export class Workspace {
  readonly bytes: number;
  readonly width: number;
  readonly keyWords: number;
  readonly table: TranspositionTable;
  readonly frontier: Frontier;
  readonly memo: Memo;
  /** By a hash of their progress: how many positions have been tried. */
  readonly visits = new Int32Array(VISIT_COUNTS);

  constructor({ width, keyWords }: Engine, bytes: number) {
    this.bytes = bytes;
    this.width = width;
    this.keyWords = keyWords;
    const memoBytes = bytes < 8 * MEMO_BYTES ? MEMO_BYTES / 16 : MEMO_BYTES;
    this.memo = new Memo(memoBytes);
    const tableBytes = (bytes - memoBytes) * TABLE_SHARE;
    this.table = new TranspositionTable(keyWords, width + EFFORT + 1, FIRST_NODES, tableBytes);
    this.frontier = new Frontier(bytes - memoBytes - tableBytes);
  }

  suits({ width, keyWords }: Engine, bytes: number): boolean {
    return this.bytes === bytes && this.width === width && this.keyWords === keyWords;
  }
}
