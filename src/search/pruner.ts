import type { Engine, LooseGame } from './engine.ts';
import { LOST, type Memo, WON } from './memo.ts';
import { NO_NODE, type Node } from './nodes.ts';
import { FORMS_WON, LONGEST_INTERVAL, Trail } from './trail.ts';
import type { TranspositionTable } from './transposition-table.ts';
import type { Workspace } from './workspace.ts';

/** By the doublings of a node's backtracks: in how many forms of the loose game it is worth trying. After these, in all. */
const FORMS_WORTH_TRYING = [0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4];
/** The loose game may search this many positions, and this many more for each backtrack. */
const LEAST_BUDGET = 500;
const BUDGET_SHARE = 12;
/** Beyond this many positions, it may waste only its share. */
const CREDIT = 20_000;

/**
 * Finds the nodes that are lost in the loose game, and spends on that only where the search is in
 * trouble. It counts how often the search has backtracked beneath each node. Whenever that doubles,
 * the node is tried again, or in a harder form of the game.
 */
export class Pruner {
  /** How many the loose game has searched. */
  positions = 0;
  /** Set once the first position is found to be lost. */
  isAllLost = false;
  /** The positions searched for answers that did not come. */
  private wasted = 0;
  private latest: Node = NO_NODE;
  private readonly engine: Engine;
  private readonly loose: LooseGame;
  private readonly table: TranspositionTable;
  private readonly memo: Memo;
  private readonly trail: Trail;

  constructor(engine: Engine, loose: LooseGame, { table, memo }: Workspace) {
    this.engine = engine;
    this.loose = loose;
    this.table = table;
    this.memo = memo;
    this.trail = new Trail(table.nodes);
  }

  /**
   * Whether a node that is about to be tried is lost, or lies beneath one that is. It overwrites the
   * engine's position. With those that the search has `scored`, it stops at `limit` positions.
   */
  prunes(node: Node, scored: number, limit: number): boolean {
    const { latest, loose, trail } = this;
    const { nodes } = this.table;
    this.latest = node;
    nodes.setNote(node, 0);
    if (nodes.parentOf(node) === latest || nodes.size < loose.wait) return false;

    let depth = trail.backtrackTo(node);
    if (depth < 0) return true;
    let isDead = false;
    // Where the loose game cannot tell, it would not for the nodes above either.
    let mayAsk = this.wasted < CREDIT + loose.wasteShare * scored;
    for (; trail.hasDue(depth); depth--) {
      const backtracks = trail.backtracksAt(depth);
      const interval = Math.min(backtracks, LONGEST_INTERVAL);
      if (!mayAsk || (backtracks & (interval - 1)) !== 0) continue;
      const at = trail.nodeAt(depth);
      const form = nodes.noteOf(at) & FORMS_WON;
      const forms = FORMS_WORTH_TRYING[31 - Math.clz32(backtracks)] ?? loose.forms;
      if (form >= Math.min(forms, loose.forms)) continue;
      const budget =
        Math.min(LEAST_BUDGET + BUDGET_SHARE * interval, limit - scored - this.positions) | 0;
      const before = loose.positions;
      this.table.load(at, this.engine);
      const outcome = loose.decide(budget, this.memo, form);
      this.positions += loose.positions - before;
      if (outcome === WON) this.noteWin(at, form + 1);
      else if (outcome === LOST) {
        trail.kill(depth);
        isDead = true;
        this.isAllLost = depth === 0;
      } else {
        mayAsk = false;
        this.wasted += loose.positions - before;
      }
    }
    trail.reschedule(depth + 1);
    return isDead;
  }

  /** The nodes that lead to one can win whatever it can. */
  private noteWin(node: Node, forms: number): void {
    const { nodes } = this.table;
    for (let at = node; at !== NO_NODE; at = nodes.parentOf(at)) {
      const note = nodes.noteOf(at);
      if ((note & FORMS_WON) >= forms) return;
      nodes.setNote(at, (note & ~FORMS_WON) | forms);
    }
  }
}
