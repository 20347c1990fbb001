import type { Position } from '../../rules/position.ts';
import { bitA, bitB, countBits } from '../../search/card-sets.ts';
import type { DivingEngine } from '../../search/dive.ts';
import type { Action, Prunings } from '../../search/engine.ts';
import type { Transcript } from '../../search/transcript.ts';
import { mix } from '../../search/transposition-table.ts';
import { Actions } from './engine/actions.ts';
import { LooseKlondike } from './engine/loose-game.ts';
import { CARD_OF_ACTION, PackedKlondike } from './engine/packed.ts';
import { Promises } from './engine/promise.ts';
import { Scorer, weights } from './engine/score.ts';
import { spellAction } from './engine/spell.ts';

/** A person minds a take-back as much as this many moves. */
const TAKE_BACK = 5;

/** It holds its packed position, and does not extend it: code that meets many kinds of object runs slowly. */
export class KlondikeEngine implements DivingEngine {
  readonly width: number;
  readonly keyWords: number;
  readonly weights = weights.values;
  readonly looseGame: LooseKlondike | undefined;
  readonly packed: PackedKlondike;
  private readonly actions: Actions;
  private readonly promises: Promises;
  /** Most deals are won before any position is scored. */
  private scorer: Scorer | undefined;
  private readonly skipsTurned: boolean;

  constructor(position: Position, prunings: Prunings) {
    const packed = new PackedKlondike(position);
    this.width = packed.width;
    this.keyWords = packed.keyWords;
    this.packed = packed;
    this.actions = new Actions(packed, prunings);
    this.promises = new Promises(packed);
    this.looseGame = prunings.looseGame === false ? undefined : new LooseKlondike(packed);
    this.skipsTurned = prunings.turnedPositions !== false;
  }

  save(words: Int32Array, at: number): void {
    this.packed.save(words, at);
  }

  load(words: Int32Array, at: number): void {
    this.packed.load(words, at);
  }

  isCoveredBy(words: Int32Array, at: number): boolean {
    return this.packed.followsFrom(words, at, this.skipsTurned);
  }

  safeAction(): Action {
    return this.actions.safeAction();
  }

  listActions(actions: Int32Array, isForPeople: boolean): number {
    return this.actions.list(actions, isForPeople);
  }

  play(action: Action): void {
    this.packed.play(action);
  }

  isWon(): boolean {
    return this.packed.isWon();
  }

  weighActions(actions: Int32Array, count: number, promises: Int32Array): void {
    this.promises.weigh(actions, count, promises);
  }

  evaluate(): number {
    this.scorer ??= new Scorer(this.packed.setup);
    return this.scorer.scoreOf(this.packed);
  }

  stage(): number {
    return countBits(this.packed.dealtA, this.packed.dealtB) >> 2;
  }

  progress(): number {
    return mix(this.packed.dealtA, this.packed.dealtB, 0, 0);
  }

  effortOf(action: Action): number {
    const { packed } = this;
    const card = action & CARD_OF_ACTION;
    const isTakeBack = ((packed.homeA & bitA(card)) | (packed.homeB & bitB(card))) !== 0;
    return isTakeBack ? TAKE_BACK : 1 + packed.turnsTo(card);
  }

  spell(action: Action, transcript: Transcript): void {
    spellAction(this.packed, action, transcript);
  }
}
