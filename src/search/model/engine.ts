import { type Game, type Move, positionAfter } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import { type Action, type Engine, NO_ACTION } from '../engine.ts';
import { fromOf, indexOf, type Model, packFor, TURN, toOf, UP } from './model.ts';
import type { PackedPiles } from './packed-piles.ts';
import { Snapshots } from './snapshots.ts';

/** Lets the search play any model. That is slower than an engine of the game's own, and quick to write. */
export class ModelEngine implements Engine {
  readonly width: number;
  readonly keyWords: number;
  readonly weights: Engine['weights'];
  readonly carefulWeights: Engine['weights'];
  private readonly game: Game;
  private readonly model: Model;
  private readonly packed: PackedPiles;
  private readonly snapshots: Snapshots;
  /** Where the moves that have been spelt lead. */
  private spelt: Position;

  constructor(game: Game, model: Model, position: Position) {
    this.game = game;
    this.model = model;
    this.packed = packFor(model, position);
    this.snapshots = new Snapshots(model);
    this.width = this.snapshots.width;
    this.keyWords = this.snapshots.keyWords;
    this.weights = { move: model.actionCost, revisit: 0 };
    this.carefulWeights = { move: 2 * model.actionCost, revisit: 0 };
    this.spelt = position;
  }

  save(words: Int32Array, at: number): void {
    this.snapshots.save(this.packed, words, at);
  }

  load(words: Int32Array, at: number): void {
    this.snapshots.load(this.packed, words, at);
  }

  listActions(actions: Int32Array): number {
    const listed = this.model.actions(this.packed);
    actions.set(listed);
    return listed.length;
  }

  safeAction(): Action {
    return this.model.safeAction(this.packed);
  }

  play(action: Action): void {
    this.model.play(this.packed, action);
  }

  isWon(): boolean {
    return this.packed.isEmpty();
  }

  evaluate(): number {
    return this.model.evaluate(this.packed);
  }

  stage(): number {
    return this.model.stage(this.packed);
  }

  progress(): number {
    return 0;
  }

  effortOf(): number {
    return 1;
  }

  aimOf(action: Action): number {
    if (action === TURN) return NO_ACTION;
    const { packed } = this;
    const [from, to] = [fromOf(action), toOf(action)];
    const card = from === UP ? indexOf(action) : packed.at(from, indexOf(action));
    if (to >= UP) return card << 8;
    // An empty pile is known by the first of its kind, and so apart from any card.
    const kind = this.model.alike.findIndex(([start, end]) => to >= start && to < end);
    return (card << 8) | (packed.top(to) || 128 + kind);
  }

  spell(action: Action, moves: Move[]): void {
    const line = this.model.spell(this.spelt, this.packed, action);
    this.spelt = positionAfter(this.game, this.spelt, line);
    moves.push(...line);
  }
}
