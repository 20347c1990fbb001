import type { Engine, LooseGame } from './engine.ts';
import { LOST, type Memo, WON } from './memo.ts';
import { NO_NODE, type Node } from './nodes.ts';
import type { TranspositionTable } from './transposition-table.ts';
import type { Workspace } from './workspace.ts';

/** By the doublings of a node's backtracks: in how many forms of the loose game it is worth trying. After these, in all. */
const FORMS_WORTH_TRYING = [0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4];
/** The loose game may search this many positions, and this many more for each backtrack. */
const LEAST_BUDGET = 500;
const BUDGET_SHARE = 12;
/** From this many backtracks on, it is asked at even steps, so that no answer takes long. */
const LONGEST_INTERVAL = 1024;
/** Beyond this many positions, it may waste only twice as many as the real search has scored. */
const CREDIT = 20_000;

// A node's note holds the number of forms that it is known to win, and above that its backtracks.
const FORMS_WON = 7;
const BACKTRACKS_SHIFT = 3;
const DEAD = -1;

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

  constructor(engine: Engine, loose: LooseGame, { table, memo }: Workspace) {
    this.engine = engine;
    this.loose = loose;
    this.table = table;
    this.memo = memo;
  }

  /**
   * Whether a node that is about to be tried is lost, or lies beneath one that is. It overwrites the
   * engine's position. With those that the search has `scored`, it stops at `limit` positions.
   */
  prunes(node: Node, scored: number, limit: number): boolean {
    const { latest, loose } = this;
    const { nodes } = this.table;
    this.latest = node;
    nodes.setNote(node, 0);
    if (nodes.parentOf(node) === latest || nodes.size < loose.wait) return false;

    let isDead = false;
    // Where the loose game cannot tell, it would not for the nodes above either.
    let mayAsk = this.wasted < CREDIT + 2 * scored;
    for (let at = node; at !== NO_NODE; at = nodes.parentOf(at)) {
      const note = nodes.noteOf(at);
      if (note === DEAD) return true;
      nodes.setNote(at, note + (1 << BACKTRACKS_SHIFT));
      const backtracks = (note >> BACKTRACKS_SHIFT) + 1;
      const interval = Math.min(backtracks, LONGEST_INTERVAL);
      if (!mayAsk || (backtracks & (interval - 1)) !== 0) continue;
      const form = note & FORMS_WON;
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
        nodes.setNote(at, DEAD);
        isDead = true;
        this.isAllLost = nodes.parentOf(at) === NO_NODE;
      } else {
        mayAsk = false;
        this.wasted += loose.positions - before;
      }
    }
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
