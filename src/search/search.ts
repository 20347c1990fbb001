import { type Action, advance, type Engine, MOST_ACTIONS, MUST_PLAY, NO_ACTION } from './engine.ts';
import type { Frontier } from './frontier.ts';
import type { Memo } from './memo.ts';
import { NO_NODE, type Node } from './nodes.ts';
import { Pruner } from './pruner.ts';
import { mix, type TranspositionTable } from './transposition-table.ts';
import type { SearchWeights } from './weights.ts';
import { VISIT_COUNTS, type Workspace } from './workspace.ts';

/** One search: what it plays with, and for how long. */
export interface Scan<E extends Engine = Engine> {
  readonly engine: E;
  readonly maxPositions: number;
  /** Whether its engine leaves out moves that could win, so that running out of positions proves nothing. */
  readonly isPartial?: boolean;
  /** Whether it is a dive, for an engine that can make one. */
  readonly isDive?: boolean;
  /** If not the engine's own. */
  readonly weights?: SearchWeights;
  /** For a restart: up to this much is added for or against each kind of progress, as the seed decides. */
  readonly noise?: number;
  readonly seed?: number;
}

/** `spent` means that its positions ran out, and `full` that the memory did. */
export type Status = 'searching' | 'won' | 'exhausted' | 'spent' | 'full';

/** How many nodes a stage gives to an eager search before the next has its turn. A lazy one takes one. */
const EAGER_TURN = 8;
/**
 * Once an eager search with a loose game has tried so many nodes, it gives seven of every eight
 * stretches to the deepest. Dead ends are then finished, and so pruned, while they are in the cache.
 */
const DESCENT = { after: 5000, stretchShift: 8, stretches: 7 };

const ACTIONS = new Int32Array(MOST_ACTIONS);

/**
 * A best-first search from the engine's position. It drops no position, so running out of them
 * proves a loss. Where it pauses has no effect on what it does.
 */
export class Search {
  status: Status = 'searching';
  /** The positions that it has scored. */
  private scored = 0;
  private tried = 0;
  private winner: Node = NO_NODE;
  /** The node whose position the engine still holds, if it is known to. */
  private held: Node = NO_NODE;
  private readonly engine: Engine;
  private readonly isEager: boolean;
  private readonly maxPositions: number = Infinity;
  private readonly moveWeight: number = 0;
  private readonly revisitWeight: number = 0;
  private readonly seed: number;
  private readonly noise: number;
  private readonly pruner: Pruner | undefined;
  private readonly table: TranspositionTable;
  private readonly frontier: Frontier;
  private readonly memo: Memo;
  private readonly visits: Int32Array;

  constructor(scan: Scan, workspace: Workspace) {
    const { engine, weights = engine.weights, noise = 0, seed = 0 } = scan;
    this.engine = engine;
    this.isEager = engine.isEager === true;
    this.maxPositions = scan.maxPositions;
    this.moveWeight = weights.move;
    this.revisitWeight = weights.revisit;
    this.seed = seed;
    this.noise = noise;
    this.pruner = engine.looseGame && new Pruner(engine, engine.looseGame, workspace);
    this.table = workspace.table;
    this.frontier = workspace.frontier;
    this.memo = workspace.memo;
    this.visits = workspace.visits;
    workspace.clear();
    this.visits.fill(0);
    advance(engine, engine.safeAction());
    this.scored++;
    this.expand(this.store(NO_NODE, 0, 0));
  }

  get positions(): number {
    return this.scored + (this.pruner?.positions ?? 0);
  }

  /** Searches until it has met, or tried, about this many more positions. */
  advance(positions: number): void {
    const pauseAt = this.positions + positions;
    for (let left = positions; left > 0 && this.positions < pauseAt; left--) {
      if (this.status !== 'searching') return;
      const node = this.isDescending() ? this.frontier.popDeepest() : this.frontier.pop();
      if (node === NO_NODE || this.pruner?.isAllLost) this.status = 'exhausted';
      else if (this.isEager) this.expand(node);
      else if (this.table.reserve(2)) this.expand(this.reach(node));
      else this.status = 'full';
    }
  }

  /** The winning actions, less the safe ones. */
  line(): Action[] {
    return this.table.nodes.lineTo(this.winner);
  }

  private isDescending(): boolean {
    const { tried } = this;
    if (tried <= DESCENT.after || !this.pruner) return false;
    return ((tried >> DESCENT.stretchShift) & DESCENT.stretches) !== 0;
  }

  /** Plays out a node of a lazy frontier, and stores it. That needs room for a winning child too. */
  private reach(waiting: Node): Node {
    const { engine, table } = this;
    const { nodes } = this.frontier;
    const parent = nodes.parentOf(waiting);
    const action = nodes.actionOf(waiting);
    nodes.free(waiting);
    if (parent !== this.held) table.load(parent, engine);
    this.held = NO_NODE;
    advance(engine, action);
    return this.store(parent, action, nodes.effortOf(waiting));
  }

  /** Of the engine's position. NO_NODE if it needs no searching: it has been met before, or is won. */
  private store(parent: Node, action: Action, effort: number): Node {
    const { engine, table } = this;
    engine.save(table.nodes.words, table.draft);
    const node = table.add(engine, parent, action, effort);
    if (node === NO_NODE || !engine.isWon()) return node;
    this.winner = node;
    this.status = 'won';
    return NO_NODE;
  }

  private expand(node: Node): void {
    if (node === NO_NODE) return;
    const { engine, table, frontier, pruner } = this;
    if (this.isEager && ++this.tried % EAGER_TURN === 0) frontier.moveOn();
    if (pruner?.prunes(node, this.scored, this.maxPositions)) return;
    if (pruner || this.isEager) table.load(node, engine);
    if (engine.provesLoss?.(this.memo)) return;
    const count = engine.listActions(ACTIONS, false);
    if (this.positions + count > this.maxPositions) this.status = 'spent';
    else if (!(this.isEager ? table : frontier.nodes).reserve(count)) this.status = 'full';
    else if (this.isEager) this.storeChildren(node, count);
    else this.queueChildren(node, count);
  }

  /**
   * It calls the engine itself, and not through the helpers that all games share. A call that meets
   * only one kind of engine is inlined, which matters once a process has solved several games.
   */
  private storeChildren(node: Node, count: number): void {
    const { engine, table, frontier } = this;
    const { nodes } = table;
    const effort = nodes.effortOf(node);
    for (let index = 0; index < count; index++) {
      const action = ACTIONS[index] as Action;
      if (index > 0) engine.load(nodes.words, nodes.positionOf(node));
      const spent = effort + engine.effortOf(action);
      for (let next = action; next !== NO_ACTION; next = engine.safeAction()) engine.play(next);
      engine.save(nodes.words, table.draft);
      const child = table.add(engine, node, action, spent);
      if (child === NO_NODE) continue;
      this.scored++;
      if (engine.isWon()) this.winner = child;
      frontier.push(engine.stage(), child, (engine.evaluate() + this.moveWeight * spent) | 0);
    }
    if (this.winner !== NO_NODE) this.status = 'won';
  }

  /** Most positions are scored and never tried, so each waits as an action from a stored one. */
  private queueChildren(node: Node, count: number): void {
    const { engine, table } = this;
    const effort = table.nodes.effortOf(node);
    this.scored += count;
    (this.visits[engine.progress() & (VISIT_COUNTS - 1)] as number)++;
    // A queue gives the newest of equals first, and that should be the first listed.
    const unscored = engine.changeOf ? this.queueUnplayed(node, effort, count) : count;
    for (let index = unscored - 1; index >= 0; index--) {
      const action = ACTIONS[index] as Action;
      table.load(node, engine);
      const spent = effort + engine.effortOf(action);
      advance(engine, action);
      if (engine.isWon()) {
        this.store(node, action, spent);
        return;
      }
      this.queue(node, action, spent, engine.stage(), this.score());
    }
    if (unscored === 0) this.held = node;
    this.frontier.moveOn();
  }

  /** Queues the actions that can be scored without being played. Keeps the rest, and returns how many. */
  private queueUnplayed(node: Node, effort: number, count: number): number {
    const { engine } = this;
    const score = this.score();
    const stage = engine.stage();
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const action = ACTIONS[index] as Action;
      const change = engine.changeOf?.(action) as number;
      if (change === MUST_PLAY) ACTIONS[kept++] = action;
      else this.queue(node, action, effort + engine.effortOf(action), stage, score + change);
    }
    return kept;
  }

  private queue(parent: Node, action: Action, effort: number, stage: number, score: number): void {
    const { nodes } = this.frontier;
    const waiting = nodes.take();
    nodes.write(waiting, parent, action, effort);
    this.frontier.push(stage, waiting, (score + this.moveWeight * effort) | 0);
  }

  private score(): number {
    const { engine, noise } = this;
    const progress = engine.progress();
    const doublings = 32 - Math.clz32(this.visits[progress & (VISIT_COUNTS - 1)] as number);
    const jitter = noise === 0 ? 0 : (noise * (mix(progress, this.seed, 0, 0) >> 24)) >> 7;
    return engine.evaluate() + this.revisitWeight * doublings + jitter;
  }
}
