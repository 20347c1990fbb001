import type { Move } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import { bitA, bitB, countBits } from '../../search/card-sets.ts';
import type { Action, Engine, Prunings } from '../../search/engine.ts';
import { mix } from '../../search/transposition-table.ts';
import { Actions } from './engine/actions.ts';
import { LooseKlondike } from './engine/loose-game.ts';
import { CARD_OF_ACTION, PackedKlondike, UP } from './engine/packed.ts';
import { Scorer, weights } from './engine/score.ts';
import { Speller } from './engine/speller.ts';

/** A person minds a take-back as much as this many moves. */
const TAKE_BACK = 5;

export class KlondikeEngine extends PackedKlondike implements Engine {
  readonly weights = weights.values;
  readonly carefulWeights = { move: 10, revisit: weights.values.revisit };
  readonly looseGame: LooseKlondike | undefined;
  private readonly actions: Actions;
  private readonly scorer = new Scorer(this.setup);
  private readonly speller: Speller;
  private readonly skipsTurned: boolean;

  constructor(position: Position, prunings: Prunings) {
    super(position);
    this.actions = new Actions(this, prunings);
    this.looseGame = prunings.looseGame === false ? undefined : new LooseKlondike(this);
    this.speller = new Speller(position);
    this.skipsTurned = prunings.turnedPositions !== false;
  }

  isCoveredBy(words: Int32Array, at: number): boolean {
    return this.followsFrom(words, at, this.skipsTurned);
  }

  safeAction(): Action {
    return this.actions.safeAction();
  }

  listActions(actions: Int32Array, isForPeople: boolean): number {
    return this.actions.list(actions, isForPeople);
  }

  evaluate(): number {
    return this.scorer.scoreOf(this);
  }

  stage(): number {
    return countBits(this.dealtA, this.dealtB) >> 2;
  }

  progress(): number {
    return mix(this.dealtA, this.dealtB, 0, 0);
  }

  effortOf(action: Action): number {
    const card = action & CARD_OF_ACTION;
    const isTakeBack = ((this.homeA & bitA(card)) | (this.homeB & bitB(card))) !== 0;
    return isTakeBack ? TAKE_BACK : 1 + this.turnsTo(card);
  }

  aimOf(action: Action): number {
    return action & (UP | CARD_OF_ACTION);
  }

  spell(action: Action, moves: Move[]): void {
    const card = action & CARD_OF_ACTION;
    this.speller.spell(card, (action & UP) !== 0, this.turnsTo(card), moves);
  }
}
