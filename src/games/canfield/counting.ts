import { RESERVE } from '../../rules/piles.ts';
import {
  type Code,
  countBits,
  firstMissing,
  heldBy,
  LOWEST_3,
  LOWEST_7,
  laneOf,
  NO_CARD,
} from '../../search/card-sets.ts';
import { type Action, type CountingEngine, NO_ACTION, type Prunings } from '../../search/engine.ts';
import type { Transcript } from '../../search/transcript.ts';
import w from './engine/estimates.ts';
import { LinkedPosition } from './engine/linked-position.ts';
import { CARD_OF_MOVE, HOME, type Variant } from './engine/packed-position.ts';
import { safeCard, safeMovesAreSound } from './engine/safe-moves.ts';
import { codesIn, Setup } from './engine/setup.ts';
import { Unpacker } from './engine/unpack.ts';
import type { CanfieldPosition } from './rules/position.ts';

/** The unit of the estimate's weights. */
const NEEDED_MOVE = 32;

/** Canfield with every move counted, so each card is linked to its holder, and a gap waits until it is filled. */
export class CountingCanfield implements CountingEngine {
  readonly width: number;
  readonly keyWords: number;
  private readonly packed: LinkedPosition;
  private readonly unpacker: Unpacker;
  private readonly makesSafeMoves: boolean;
  /** By the reserve's size: how many of its cards cost a move before they can go up. */
  private readonly blockers: number[] = [0];

  constructor(position: CanfieldPosition, variant: Variant, prunings: Prunings) {
    const setup = new Setup(position);
    this.packed = new LinkedPosition(setup, variant, true).pack(position);
    this.width = this.packed.width;
    // The turning of the stock is part of the key.
    this.keyWords = this.width;
    this.unpacker = new Unpacker(position, variant, true);
    this.makesSafeMoves = prunings.safeMoves !== false;
    const reserve = codesIn(position, RESERVE);
    reserve.forEach((card, size) => {
      const isOver = (under: Code): boolean => laneOf(under) === laneOf(card) && under < card;
      const blocks = setup.spec.gaps !== 'fill' && reserve.slice(0, size).some(isOver);
      this.blockers.push((this.blockers[size] as number) + (blocks ? 1 : 0));
    });
  }

  save(words: Int32Array, at: number): void {
    this.packed.save(words, at);
  }

  load(words: Int32Array, at: number): void {
    this.packed.load(words, at);
  }

  listActions(actions: Int32Array): number {
    return this.packed.listMoves(actions);
  }

  /** Never from the talon, which would cost turns. */
  safeAction(): Action {
    if (!this.makesSafeMoves || !safeMovesAreSound(this.packed)) return NO_ACTION;
    const card = safeCard(this.packed, false);
    return card === NO_CARD ? NO_ACTION : HOME + card;
  }

  effortOf(action: Action): number {
    return 1 + this.packed.turnsTo(action & CARD_OF_MOVE);
  }

  play(action: Action): void {
    this.packed.play(action);
  }

  isWon(): boolean {
    return this.packed.isWon();
  }

  /** Each card goes up, each blocker moves aside first, and the stock is drawn to its end. */
  movesNeeded(): number {
    const { homeA, homeB, reserveSize, talonSize, wasteSize, setup } = this.packed;
    const draws = setup.reach.drawsFor(talonSize - wasteSize);
    return 52 - countBits(homeA, homeB) + (this.blockers[reserveSize] as number) + draws;
  }

  estimate(needed: number): number {
    const { packed } = this;
    const { talonA, talonB, talonSize, wasteSize, headsA, headsB, reserveSize, setup } = packed;
    const fits = heldBy(packed.freeKinds(), packed.wrap);
    const playsA = fits | firstMissing(packed.homeA);
    const playsB = fits | firstMissing(packed.homeB);
    const isThrees = setup.reach.draw > 1;
    const estimate =
      NEEDED_MOVE * needed +
      w.reserve * reserveSize +
      (isThrees ? w.talon : w.single) * talonSize +
      (isThrees ? w.waste : w.singleWaste) * wasteSize +
      (w.longTalon * talonSize * talonSize) / 16 +
      (w.stockByReserve * (talonSize - wasteSize) * reserveSize) / 8 +
      w.lowInTalon * countBits(talonA & LOWEST_3, talonB & LOWEST_3) +
      w.middlingInTalon * countBits(talonA & LOWEST_7, talonB & LOWEST_7) +
      w.playableInTalon * countBits(talonA & playsA, talonB & playsB) +
      (((packed.topA & playsA) | (packed.topB & playsB)) !== 0 ? w.playableTop : 0) +
      w.playableHead * countBits(headsA & playsA, headsB & playsB) +
      w.columns * countBits(packed.columnsA, packed.columnsB) +
      w.head * countBits(headsA, headsB) +
      (setup.limitsPasses ? w.redealLeft * packed.redeals : 0);
    return estimate | 0;
  }

  spell(action: Action, transcript: Transcript): void {
    this.unpacker.play(action, transcript);
  }
}
