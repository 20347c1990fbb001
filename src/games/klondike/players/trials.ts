import { FOR_PLAY } from '../../../players/look-ahead.ts';
import type { Position } from '../../../rules/position.ts';
import { countBits } from '../../../search/card-sets.ts';
import { Dive } from '../../../search/dive.ts';
import { type Action, savedCopy } from '../../../search/engine.ts';
import { KlondikeEngine } from '../engine.ts';

/** A trial that has not won within this many positions has failed. Four times as many win no more games. */
const TRIAL_POSITIONS = 120;
/** What a trial that fails is worth at most, which only breaks ties. */
const NEAR_MISS = 0.01;

// No trial pauses, so all can share this.
let dive: Dive | undefined;

/** Tries plans on the setup's guess at the face-down cards, each with a dive that may undo what it has seen. */
export class Trials extends KlondikeEngine {
  private fewest = 0;
  private readonly start: Int32Array;

  constructor(position: Position) {
    super(position, FOR_PLAY);
    this.start = savedCopy(this);
  }

  /** From 0 to 1, which is for turning up every card. */
  worthOf(plan: readonly Action[]): number {
    this.load(this.start, 0);
    const dealt = countBits(this.packed.dealtA, this.packed.dealtB);
    this.fewest = dealt;
    for (const action of plan) this.play(action);
    dive ??= new Dive(this);
    return dive.run(this, TRIAL_POSITIONS) === 'won' ? 1 : NEAR_MISS * (1 - this.fewest / dealt);
  }

  /** A game is as good as won once no card lies where it was dealt. */
  override isWon(): boolean {
    this.fewest = Math.min(this.fewest, countBits(this.packed.dealtA, this.packed.dealtB));
    return this.fewest === 0;
  }
}
