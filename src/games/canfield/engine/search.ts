import { NO_CARD } from '../../../search/card-sets.ts';
import { NO_NODE, type Node } from '../../../search/transposition-table.ts';
import { DeadEnds } from './dead-ends.ts';
import { LastPass, suitsLastPass } from './last-pass.ts';
import { newPacked } from './linked-position.ts';
import { LooseGame, suitsLooseGame } from './loose-game.ts';
import { CARD_OF_MOVE, HOME, MOST_MOVES, type PackedMove } from './moves.ts';
import type { PackedPosition, Variant } from './packed-position.ts';
import { safeCard, safeMovesAreSound } from './safe-moves.ts';
import { fittedScore, type PlainWeights, plainScore } from './score.ts';
import type { Start } from './start.ts';
import type { Visited } from './visited.ts';
import type { Workspace } from './workspace.ts';

/** Ways to search less. None changes a verdict, and each can be switched off to show that. */
export interface Prunings {
  /** Send a card home unasked once nothing needs it as a holder: see safe-moves.ts. */
  readonly safeMoves: boolean;
  /** Do so with a talon card whose going costs the others nothing: see safe-moves.ts. */
  readonly safeTalonEnd: boolean;
  /** Skip a position that turning the stock reaches from one already seen: see visited.ts. */
  readonly turnedPositions: boolean;
  /** Skip a position that is lost even in an easier game: see loose-game.ts. */
  readonly looseGame: boolean;
  /** Make short searches before the thorough one: see stages.ts. */
  readonly quickStage: boolean;
  /** Skip a position whose last pass has buried too much: see last-pass.ts. */
  readonly lastPass: boolean;
}

export const ALL_PRUNINGS: Prunings = {
  safeMoves: true,
  safeTalonEnd: true,
  turnedPositions: true,
  looseGame: true,
  quickStage: true,
  lastPass: true,
};

/** What the moves so far add to a position's score. */
export interface Costs {
  /** For each move to a column, and the extra for taking a card back. */
  readonly build: number;
  readonly takeBack: number;
  /** For each turn of the stock. */
  readonly turn: number;
}

export interface Stage {
  readonly variant: Variant;
  readonly costs: Costs;
  /** Without these, the fitted ones are used. */
  readonly weights?: PlainWeights;
  readonly maxPositions: number;
  /** Sorts positions into queues that take turns, so that a dead end cannot swallow the search. */
  readonly queueOf?: (packed: PackedPosition) => number;
}

/** `spent` means that the positions or the memory ran out. */
export type Status = 'searching' | 'won' | 'exhausted' | 'spent';

/** How many positions a queue gives before the next has its turn. */
const TURN_LENGTH = 8;

const MOVES = new Int32Array(MOST_MOVES);

/** A best-first search that can be paused. Where it pauses has no effect on what it does. */
export class Search {
  status: Status = 'searching';
  private winner: Node = NO_NODE;
  private turns = 0;
  private readonly start: Start;
  private readonly costs: Costs;
  private readonly weights: PlainWeights | undefined;
  private readonly queueOf: Stage['queueOf'];
  private readonly maxPositions: number = Infinity;
  private readonly prunings: Prunings;
  private readonly visited: Visited;

  private readonly loose: LooseGame;
  private readonly deadEnds: DeadEnds | undefined;
  private readonly lastPass: LastPass | undefined;
  private readonly packed: PackedPosition;
  private readonly child: PackedPosition;

  constructor(start: Start, stage: Stage, prunings: Prunings, { visited, memo }: Workspace) {
    this.start = start;
    this.weights = stage.weights;
    this.queueOf = stage.queueOf;
    this.costs = stage.costs;
    this.maxPositions = stage.maxPositions;
    this.prunings = prunings;
    this.visited = visited;

    this.loose = new LooseGame(start.setup, stage.variant, memo);
    this.packed = newPacked(start.setup, stage.variant);
    this.child = newPacked(start.setup, stage.variant);
    visited.clear(prunings.turnedPositions);

    const asksLooseGame = prunings.looseGame && suitsLooseGame(start.setup.spec);
    this.deadEnds = asksLooseGame ? new DeadEnds(this.loose, visited, this.packed) : undefined;
    const testsLastPass = prunings.lastPass && suitsLastPass(start.setup.spec);
    this.lastPass = testsLastPass ? new LastPass(this.packed, memo) : undefined;
    this.child.copy(start.packed);
    this.addChild(NO_NODE, 0, 0);
  }

  get positions(): number {
    return this.visited.size + this.loose.positions;
  }

  /** Searches until it has met, or taken from the queue, about this many more positions. */
  advance(positions: number): void {
    const pauseAt = this.positions + positions;
    for (let left = positions; left > 0 && this.positions < pauseAt; left--) {
      if (this.status !== 'searching') return;
      const node = this.visited.queue.pop();
      if (this.queueOf && ++this.turns % TURN_LENGTH === 0) this.visited.queue.moveOn();
      if (node === NO_NODE || this.deadEnds?.isAllLost) this.status = 'exhausted';
      else this.expand(node);
    }
  }

  /** The winning moves, with the safe ones that were made unasked. */
  line(): PackedMove[] {
    const line: PackedMove[] = [];
    this.child.copy(this.start.packed);
    this.settleChild(line);
    for (const move of this.visited.movesTo(this.winner)) {
      line.push(move);
      this.child.play(move);
      this.settleChild(line);
    }
    return line;
  }

  private expand(node: Node): void {
    const { packed, child, visited } = this;
    if (this.deadEnds?.include(node, this.maxPositions - visited.size)) return;
    visited.load(node, packed);
    if (packed.redeals === 0 && this.lastPass?.provesLoss()) return;
    const count = packed.listMoves(MOVES);
    if (this.positions + count > this.maxPositions || !visited.reserve(count)) {
      this.status = 'spent';
      return;
    }
    const cost = visited.costOf(node);
    for (let index = 0; index < count; index++) {
      const move = MOVES[index] as number;

      child.copy(packed);
      child.play(move);
      this.addChild(node, move, cost);
    }
  }

  private addChild(parent: Node, move: PackedMove, parentCost: number): void {
    const { child } = this;
    this.settleChild(undefined);
    const node = this.visited.add(child, parent, move);
    if (node === NO_NODE) return;
    if (child.isWon()) {
      this.status = 'won';
      this.winner = node;
    }

    const cost = parent === NO_NODE ? 0 : parentCost + this.costOf(move);
    this.visited.setCost(node, cost);
    const score = this.weights ? plainScore(child, this.weights) : fittedScore(child);
    this.visited.queue.push(this.queueOf?.(child) ?? 0, node, cost + score);
  }

  private settleChild(line: PackedMove[] | undefined): void {
    const { child, prunings } = this;
    if (!prunings.safeMoves || !safeMovesAreSound(child)) return;
    for (;;) {
      const card = safeCard(child, prunings.safeTalonEnd);
      if (card === NO_CARD) return;
      child.play(HOME + card);
      line?.push(HOME + card);
    }
  }

  private costOf(move: PackedMove): number {
    const { packed } = this;
    const { build, takeBack, turn } = this.costs;
    const card = move & CARD_OF_MOVE;
    const cost = move >= HOME ? 0 : build;
    if (packed.isHome(card)) return cost + takeBack;
    return turn > 0 ? cost + turn * packed.turnsTo(card) : cost;
  }
}
