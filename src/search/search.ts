import { type Action, advance, type Engine, MOST_ACTIONS, MUST_PLAY, NO_ACTION } from './engine.ts';
import type { Frontier } from './frontier.ts';
import { Pruner } from './pruner.ts';
import { mix, NO_NODE, type Node, type TranspositionTable } from './transposition-table.ts';
import { ACTION, EFFORT, PARENT, VISIT_COUNTS, type Workspace } from './workspace.ts';

export type Status = 'searching' | 'won' | 'exhausted' | 'full';

const ACTIONS = new Int32Array(MOST_ACTIONS);

/**
 * A best-first search from the engine's position. It drops no position, so running out of them
 * proves a loss. Most are scored and never tried, so only those that are tried are stored.
 */
export class Search {
  status: Status = 'searching';
  private scored = 0;
  private winner: Node = NO_NODE;
  private readonly engine: Engine;
  private readonly isForPeople: boolean;
  private readonly moveWeight: number = 0;
  private readonly revisitWeight: number = 0;
  private readonly attempt: number;
  private readonly noise: number;
  private readonly visits: Int32Array;
  private readonly pruner: Pruner | undefined;
  private readonly table: TranspositionTable;
  private readonly frontier: Frontier;

  /** `attempt` counts the searches that have failed before this one. */
  constructor(
    engine: Engine,
    isForPeople: boolean,
    attempt: number,
    { table, frontier, memo, visits }: Workspace,
  ) {
    this.engine = engine;
    this.isForPeople = isForPeople;
    const { move, revisit } = isForPeople || attempt > 0 ? engine.carefulWeights : engine.weights;
    this.moveWeight = move;
    this.revisitWeight = revisit;
    this.attempt = attempt;
    this.noise = attempt > 0 ? (engine.restarts?.noise ?? 0) : 0;
    this.visits = visits;
    this.pruner = engine.looseGame && new Pruner(engine, engine.looseGame, memo);
    this.table = table;
    this.frontier = frontier;
    table.clear();
    frontier.clear();
    visits.fill(0);
    advance(engine, engine.safeAction());
    this.visit(NO_NODE, NO_ACTION, 0);
  }

  get positions(): number {
    return this.scored + (this.pruner?.positions ?? 0);
  }

  /** Searches until it has met about this many positions in all, or tried as many again. */
  advanceTo(positions: number): void {
    const { engine, frontier } = this;
    const { nodes } = this.table;
    for (let left = positions - this.positions; left > 0 && this.positions < positions; left--) {
      if (this.status !== 'searching') return;
      if (frontier.size === 0) {
        this.status = 'exhausted';
        return;
      }
      frontier.pop();
      const { node, action } = frontier;
      engine.load(nodes.words, node * nodes.width);
      const effort = nodes.get(node, engine.width + EFFORT) + engine.effortOf(action);
      advance(engine, action);
      this.visit(node, action, effort);
    }
  }

  /** The winning actions, less the safe ones. */
  line(): Action[] {
    const { nodes } = this.table;
    const { width } = this.engine;
    const line: Action[] = [];
    for (let node = this.winner; node !== NO_NODE; node = nodes.get(node, width + PARENT))
      line.push(nodes.get(node, width + ACTION));
    return line.reverse().slice(1);
  }

  private visit(parent: Node, action: Action, effort: number): void {
    const { engine, table } = this;
    if (!table.reserve(2)) {
      this.status = 'full';
      return;
    }
    const { words, width } = table.nodes;
    const at = table.draft;
    engine.save(words, at);
    for (let same = table.find(); same !== NO_NODE; same = table.findNext()) {
      if (engine.isCoveredBy?.(words, same * width) ?? true) return;
    }
    const node = table.keep();
    words[at + engine.width + PARENT] = parent;
    words[at + engine.width + ACTION] = action;
    words[at + engine.width + EFFORT] = effort;
    if (engine.isWon()) {
      this.winner = node;
      this.status = 'won';
    } else if (!engine.provesLoss?.() && !this.pruner?.provesLoss()) {
      this.expand(node, effort);
    }
  }

  private expand(node: Node, effort: number): void {
    const { engine, frontier } = this;
    const { words, width } = this.table.nodes;
    const count = engine.listActions(ACTIONS, this.isForPeople);
    if (!frontier.reserve(count)) {
      this.status = 'full';
      return;
    }
    this.scored += count;
    (this.visits[engine.progress() & (VISIT_COUNTS - 1)] as number)++;
    // A queue gives the newest of equals first, and that should be the first listed.
    const unscored = engine.changeOf ? this.queueUnplayed(node, effort, count) : count;
    for (let index = unscored - 1; index >= 0; index--) {
      const action = ACTIONS[index] as Action;
      engine.load(words, node * width);
      const spent = effort + engine.effortOf(action);
      advance(engine, action);
      if (engine.isWon()) {
        this.visit(node, action, spent);
        return;
      }
      frontier.push(engine.stage(), (this.score() + this.moveWeight * spent) | 0, node, action);
    }
    frontier.moveOn();
  }

  /** Queues the actions that can be scored without being played. Keeps the rest, and returns how many. */
  private queueUnplayed(node: Node, effort: number, count: number): number {
    const { engine, frontier, moveWeight } = this;
    const score = this.score() + moveWeight * effort;
    const stage = engine.stage();
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const action = ACTIONS[index] as Action;
      const change = engine.changeOf?.(action) as number;
      const total = score + change + moveWeight * engine.effortOf(action);
      if (change === MUST_PLAY) ACTIONS[kept++] = action;
      else frontier.push(stage, total | 0, node, action);
    }
    return kept;
  }

  private score(): number {
    const { engine, noise } = this;
    const progress = engine.progress();
    const doublings = 32 - Math.clz32(this.visits[progress & (VISIT_COUNTS - 1)] as number);
    const jitter = noise === 0 ? 0 : (noise * (mix(progress, this.attempt, 0, 0) >> 24)) >> 7;
    return engine.evaluate() + this.revisitWeight * doublings + jitter;
  }
}
