import { LOST, WON } from '../../../search/memo.ts';
import { NO_NODE, type Node } from '../../../search/transposition-table.ts';
import type { LooseGame } from './loose-game.ts';
import type { PackedPosition } from './packed-position.ts';
import type { Visited } from './visited.ts';

/** By the doublings of a node's trouble: in how many forms of the loose game it is worth trying. */
const FORMS_WORTH_TRYING = [0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4];
const ALL_FORMS = 5;
/** The loose game may search this many positions, and this many more for each time of trouble. */
const LEAST_BUDGET = 500;
const BUDGET_SHARE = 12;
/** From this much trouble on, it is asked at even steps, so that no answer takes long. */
const LONGEST_WAIT = 1024;
/** Beyond this many positions, it may waste only twice as many as the real search has met. */
const CREDIT = 20_000;

// A node's note holds the number of forms that it is known to win, and above that its trouble.
const FORMS_WON = 7;
const TROUBLE_SHIFT = 3;
const DEAD = -1;

/**
 * Finds the nodes that are lost in the loose game, and spends on that only where the search is in
 * trouble. A node's trouble is how often the search has turned back beneath it. As that doubles,
 * the node is tried in harder forms of the game: see loose-game.ts.
 */
export class DeadEnds {
  /** Set once the first position is found to be one. */
  isAllLost = false;
  /** The positions searched for answers that did not come. */
  private wasted = 0;
  private latest: Node = NO_NODE;
  private readonly loose: LooseGame;
  private readonly visited: Visited;
  private readonly packed: PackedPosition;

  /** `packed` is overwritten. */
  constructor(loose: LooseGame, visited: Visited, packed: PackedPosition) {
    this.loose = loose;
    this.visited = visited;
    this.packed = packed;
  }

  /** Whether a node just taken from the queue lies in one. The loose game stops at `limit` positions in all. */
  include(node: Node, limit: number): boolean {
    const { visited, latest } = this;
    this.latest = node;
    visited.setNote(node, 0);
    if (visited.parentOf(node) === latest) return false;

    let isDead = false;
    // Where the loose game cannot tell, it would not for the nodes above either.
    let mayAsk = this.wasted < CREDIT + 2 * visited.size;
    for (let at = node; at !== NO_NODE; at = visited.parentOf(at)) {
      const note = visited.noteOf(at);
      if (note === DEAD) return true;
      visited.setNote(at, note + (1 << TROUBLE_SHIFT));
      const trouble = (note >> TROUBLE_SHIFT) + 1;
      if (!mayAsk || (trouble & (Math.min(trouble, LONGEST_WAIT) - 1)) !== 0) continue;
      const forms = note & FORMS_WON;
      if (forms >= (FORMS_WORTH_TRYING[31 - Math.clz32(trouble)] ?? ALL_FORMS)) continue;
      const before = this.loose.positions;
      const budget = LEAST_BUDGET + BUDGET_SHARE * Math.min(trouble, LONGEST_WAIT);
      const allowed = Math.min(budget, limit - before) | 0;
      const outcome = this.loose.decide(visited.load(at, this.packed), forms, allowed);
      if (outcome === WON) this.noteWin(at, forms + 1);
      else if (outcome === LOST) {
        visited.setNote(at, DEAD);
        isDead = true;
        this.isAllLost = visited.parentOf(at) === NO_NODE;
      } else {
        mayAsk = false;
        this.wasted += this.loose.positions - before;
      }
    }
    return isDead;
  }

  /** The nodes that lead to one can win whatever it can. */
  private noteWin(node: Node, forms: number): void {
    const { visited } = this;
    for (let at = node; at !== NO_NODE; at = visited.parentOf(at)) {
      const note = visited.noteOf(at);
      if ((note & FORMS_WON) >= forms) return;
      visited.setNote(at, (note & ~FORMS_WON) | forms);
    }
  }
}
