import { FOR_PLAY } from '../../../players/look-ahead.ts';
import type { Position } from '../../../rules/position.ts';
import { countBits } from '../../../search/card-sets.ts';
import { Dive } from '../../../search/dive.ts';
import { type Action, savedCopy } from '../../../search/engine.ts';
import { CARD_OF_ACTION } from '../engine/packed.ts';
import { KlondikeEngine } from '../engine.ts';

export const K = {
  limit: 150,
  gamma: 0.8,
  waste: 6,
  samples: 1,
  plans: 8,
  padded: 0,
  bfs: 1500,
  pos: 0,
  ...JSON.parse((globalThis as any).process?.env.K ?? '{}'),
};
/** What a trial that fails is worth at most, which only breaks ties. */
const NEAR_MISS = 0.01;

// No trial pauses, so all can share this.
let dive: Dive | undefined;

/** Tries plans on guesses at the face-down cards, each with a dive. */
export class Trials extends KlondikeEngine {
  private turnedUp = 0;
  private fewest = 0;
  private first = 0;
  private readonly start: Int32Array;

  constructor(position: Position) {
    super(position, FOR_PLAY);
    this.start = savedCopy(this);
  }

  get faceDown(): number {
    return countBits(
      this.packed.dealtA & ~this.packed.shownA,
      this.packed.dealtB & ~this.packed.shownB,
    );
  }

  /** From 0 to 1, which is for turning up every card. */
  worthOf(plan: readonly Action[]): number {
    this.load(this.start, 0);
    const { faceDown } = this;
    this.fewest = faceDown;
    this.first = faceDown;
    this.turnedUp = 0;
    for (const action of plan) this.play(action);
    dive ??= new Dive(this);
    return dive.run(this, K.limit) === 'won' && (this.packed.dealtA | this.packed.dealtB) === 0
      ? K.gamma ** (this.turnedUp - faceDown) * (1 - (K.pos * dive.positions) / K.limit)
      : NEAR_MISS * (1 - this.fewest / faceDown);
  }

  override play(action: Action): void {
    const card = action & CARD_OF_ACTION;
    const { dealtA, dealtB } = this.packed;
    super.play(action);
    if (
      (dealtA !== this.packed.dealtA || dealtB !== this.packed.dealtB) &&
      this.packed.setup.depths[card] !== 0
    )
      this.turnedUp++;
  }

  override isWon(): boolean {
    const { faceDown } = this;
    if (faceDown < this.fewest) this.fewest = faceDown;
    return (
      (this.packed.dealtA | this.packed.dealtB) === 0 ||
      this.turnedUp - (this.first - faceDown) > K.waste
    );
  }
}
