import { FOR_PLAY } from '../../../players/look-ahead.ts';
import {
  HIDDEN_WORK,
  type SeenEngine,
  type SeenGame,
  StockWatch,
} from '../../../players/seen-engine.ts';
import type { Position } from '../../../rules/position.ts';
import { turnOf } from '../../../rules/stock.ts';
import {
  countBits,
  EVERY_CARD,
  firstMissing,
  heldBy,
  holdersOf,
  KINGS,
  surplusKinds,
  WORD_B,
} from '../../../search/card-sets.ts';
import { type Action, TURN } from '../../../search/engine.ts';
import type { Transcript } from '../../../search/transcript.ts';
import { KlondikeEngine } from '../engine.ts';
import { game } from '../rules.ts';
import weights from './weights.ts';

const LOWEST_4 = 0x000f_000f;

class SeenKlondike extends KlondikeEngine implements SeenEngine {
  readonly noise = 10;
  private readonly stock: StockWatch;
  /** The cards that lay face down at the last look. */
  private downA = 0;
  private downB = 0;

  constructor(position: Position, knowsStock: boolean) {
    super(position, FOR_PLAY);
    this.stock = new StockWatch(this.packed, knowsStock);
  }

  look(): void {
    this.downA = this.packed.dealtA & ~this.packed.shownA;
    this.downB = this.packed.dealtB & ~this.packed.shownB;
    this.stock.look();
  }

  showsNew(): boolean {
    return ((this.downA & this.packed.shownA) | (this.downB & this.packed.shownB)) !== 0;
  }

  listChoices(actions: Int32Array): number {
    return this.stock.keepAtHand(actions, this.listActions(actions, true));
  }

  mayTurn(): boolean {
    return this.stock.mayTurn();
  }

  override play(action: Action): void {
    if (action !== TURN) super.play(action);
    else {
      this.packed.wasteSize = this.stock.wasteAfterTurn();
      if (this.packed.wasteSize === 0) this.packed.redeals--;
    }
  }

  override spell(action: Action, transcript: Transcript): void {
    if (action === TURN) transcript.play(turnOf(transcript.position));
    else super.spell(action, transcript);
  }

  workLeft(): number {
    const faceDown = countBits(
      this.packed.dealtA & ~this.packed.shownA,
      this.packed.dealtB & ~this.packed.shownB,
    );
    return (
      HIDDEN_WORK * faceDown +
      this.packed.talonSize +
      52 -
      countBits(this.packed.homeA, this.packed.homeB)
    );
  }

  judge(): number {
    const { homeA, homeB, talonA, talonB, setup, wasteSize } = this.packed;
    const w = weights;
    const [shownA, shownB] = [this.packed.shownA & ~this.downA, this.packed.shownB & ~this.downB];
    const [headsA, headsB] = [shownA & this.packed.dealtA, shownB & this.packed.dealtB];
    const covered = [holdersOf(shownA & ~headsA, 0), holdersOf(shownB & ~headsB, 0)] as const;
    const free = surplusKinds(shownA, shownB, covered[0], covered[1], false);
    const wanted = heldBy(free, 0);
    const [playsA, playsB] = [wanted | firstMissing(homeA), wanted | firstMissing(homeB)];
    const [outA, outB] = [EVERY_CARD & ~(shownA | homeA), EVERY_CARD & ~(shownB | homeB)];
    const unheld = ~(heldBy(outA | outB | free, 0) | KINGS);
    const { countsThrees } = this.stock;
    const ready = countsThrees
      ? countBits(
          setup.turningUp(talonA & playsA, 0, talonA, talonB, wasteSize, 1),
          setup.turningUp(talonB & playsB, WORD_B, talonA, talonB, wasteSize, 1),
        )
      : 0;
    const talonCard = setup.limitsPasses
      ? w.passingCard
      : setup.reach.draw > 1
        ? w.talon
        : w.single;
    return (
      this.hiddenScore(this.packed.shownA & this.packed.dealtA, 0) +
      this.hiddenScore(this.packed.shownB & this.packed.dealtB, WORD_B) +
      (countsThrees || setup.limitsPasses ? talonCard : w.firstPass) * this.packed.talonSize +
      w.up * countBits(homeA, homeB) +
      w.head * countBits(headsA, headsB) +
      w.lowOut * countBits(outA & LOWEST_4, outB & LOWEST_4) +
      w.fitting * countBits(outA & playsA, outB & playsB) +
      w.unheld * countBits(outA & unheld, outB & unheld) +
      w.unheldHead * countBits(headsA & unheld, headsB & unheld) +
      w.placedHead * countBits(headsA & playsA, headsB & playsB) +
      w.kingDown * countBits(shownA & ~headsA & KINGS, shownB & ~headsB & KINGS) +
      w.ready * ready
    );
  }

  /** Of the cards beneath one word's heads. `first` is the word's first code. */
  private hiddenScore(heads: number, first: number): number {
    let score = 0;
    for (let rest = heads; rest !== 0; rest &= rest - 1) {
      const depth = this.packed.setup.depths[first + 31 - Math.clz32(rest & -rest)] as number;
      score += depth * (weights.hidden + weights.deep * depth);
    }
    return score;
  }
}

export const seen: SeenGame = {
  game,
  seenEngine: (position, knowsStock) => new SeenKlondike(position, knowsStock),
};
