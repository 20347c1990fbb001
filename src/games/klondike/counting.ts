import { cardsIn, type Pile, type Position } from '../../rules/position.ts';
import { COLUMNS } from '../../rules/seven-columns.ts';
import {
  bitA,
  bitB,
  type Code,
  cardWith,
  codesOf,
  countBits,
  firstMissing,
  heightIn,
  heldBy,
  holdersOf,
  LOWEST_3,
  laneOf,
  lastCard,
  NO_CARD,
  WORD_B,
} from '../../search/card-sets.ts';
import { type Action, type CountingEngine, NO_ACTION, type Prunings } from '../../search/engine.ts';
import type { Transcript } from '../../search/transcript.ts';
import { Actions } from './engine/actions.ts';
import { safeCards } from './engine/columns.ts';
import w from './engine/estimates.ts';
import { CARD_OF_ACTION, PackedKlondike, UP } from './engine/packed.ts';
import { spellAction } from './engine/spell.ts';

/** Added to an action that builds on a card of word B. */
const ONTO_B = 256;
/** The unit of the estimate's weights. */
const NEEDED_MOVE = 32;

/**
 * Klondike with every move counted, so it minds which twin a card lies on. A tail still moves to the
 * other twin only for the card beneath to go up: moving it sooner saves nothing.
 */
export class CountingKlondike implements CountingEngine {
  readonly keyWords = 7;
  readonly width = 7;
  /** The set of the built cards that lie on a card of word B. */
  private onWordBA = 0;
  private onWordBB = 0;
  private readonly packed: PackedKlondike;
  private readonly actions: Actions;
  private readonly makesSafeMoves: boolean;
  /** By head, of its column's dealt cards: how many lie over a lower one of their suit, and their share of the estimate. */
  private readonly blockers: number[] = new Array(64).fill(0);
  private readonly burdens: number[] = new Array(64).fill(0);

  constructor(position: Position, prunings: Prunings) {
    this.packed = new PackedKlondike(position);
    this.actions = new Actions(this.packed, { ...prunings, usefulTakeBacks: false });
    this.makesSafeMoves = prunings.safeMoves !== false;
    for (const pile of COLUMNS) {
      const codes = codesOf(cardsIn(position, pile));
      const { faceDown } = position.piles[pile] as Pile;
      this.weigh(codes.slice(0, faceDown + 1));
      for (let at = faceDown + 1; at < codes.length; at++)
        this.link(codes[at] as Code, (codes[at - 1] as Code) >= WORD_B);
    }
  }

  save(words: Int32Array, at: number): void {
    this.packed.save(words, at);
    words[at + 5] = this.onWordBA;
    words[at + 6] = this.onWordBB;
  }

  load(words: Int32Array, at: number): void {
    this.packed.load(words, at);
    this.onWordBA = words[at + 5] as number;
    this.onWordBB = words[at + 6] as number;
  }

  listActions(actions: Int32Array): number {
    const listed = this.actions.list(actions, true);
    const endsA = this.endsA();
    const endsB = this.endsB();
    let count = listed;
    for (let index = 0; index < listed; index++) {
      const action = actions[index] as Action;
      const holders = action & UP ? 0 : holdersOf(1 << action, 0);
      if ((holders & endsB) !== 0) actions[holders & endsA ? count++ : index] = action + ONTO_B;
    }
    return count;
  }

  safeAction(): Action {
    const { homeA, homeB } = this.packed;
    const a = safeCards(homeA, homeB) & this.endsA();
    const b = safeCards(homeB, homeA) & this.endsB();
    return (a | b) === 0 || !this.makesSafeMoves ? NO_ACTION : UP + lastCard(a, b);
  }

  effortOf(action: Action): number {
    const card = action & CARD_OF_ACTION;
    return 1 + (this.isCovered(action) ? 1 : this.packed.turnsTo(card));
  }

  play(action: Action): void {
    const card = action & CARD_OF_ACTION;
    if (this.isCovered(action)) {
      // Its twin is free, so just one card lies on either.
      const { shownA, shownB, dealtA, dealtB } = this.packed;
      this.onWordBA ^= heldBy(1 << card, 0) & shownA & ~dealtA;
      this.onWordBB ^= heldBy(1 << card, 0) & shownB & ~dealtB;
    }
    this.link(card, action >= ONTO_B);
    this.packed.play(action & ~ONTO_B);
  }

  isWon(): boolean {
    return this.packed.isWon();
  }

  /** Each card goes up, each blocker moves aside first, and the stock is drawn to its end. */
  movesNeeded(): number {
    const { packed } = this;
    const draws = packed.setup.reach.drawsFor(packed.talonSize - packed.wasteSize);
    return 52 - countBits(packed.homeA, packed.homeB) + packed.sumOfHeads(this.blockers) + draws;
  }

  estimate(needed: number): number {
    const { packed } = this;
    const { talonA, talonB, talonSize, wasteSize, shownA, shownB, setup } = packed;
    const fits = packed.fitting(this.endsA() | this.endsB());
    const playsA = fits | firstMissing(packed.homeA);
    const playsB = fits | firstMissing(packed.homeB);
    const isThrees = setup.reach.draw > 1;
    const estimate =
      NEEDED_MOVE * needed +
      packed.sumOfHeads(this.burdens) +
      (isThrees ? w.talon : w.single) * talonSize +
      (isThrees ? w.waste : w.singleWaste) * wasteSize +
      (w.deepWaste * wasteSize * wasteSize + w.longTalon * talonSize * talonSize) / 16 +
      w.lowInTalon * countBits(talonA & LOWEST_3, talonB & LOWEST_3) +
      w.playableInTalon * countBits(talonA & playsA, talonB & playsB) +
      w.playableHead * countBits(shownA & packed.dealtA & playsA, shownB & packed.dealtB & playsB) +
      w.shown * countBits(shownA, shownB) +
      (setup.limitsPasses ? w.redealLeft * packed.redeals : 0);
    return estimate | 0;
  }

  spell(action: Action, transcript: Transcript): void {
    const card = action & CARD_OF_ACTION;
    const kind = action & UP ? 0 : holdersOf(1 << card, 0);
    const holder = kind === 0 ? NO_CARD : action >= ONTO_B ? lastCard(0, kind) : lastCard(kind, 0);
    spellAction(this.packed, action, transcript, holder === NO_CARD ? undefined : cardWith(holder));
  }

  /** Whether the action sends up a card that another lies on. */
  private isCovered(action: Action): boolean {
    const { shownA, shownB } = this.packed;
    const card = action & CARD_OF_ACTION;
    if ((action & UP) === 0) return false;
    return card < WORD_B
      ? (bitA(card) & shownA & ~this.endsA()) !== 0
      : (bitB(card) & shownB & ~this.endsB()) !== 0;
  }

  /** The cards of word A that top a column. */
  private endsA(): number {
    const { shownA, shownB, dealtA, dealtB } = this.packed;
    const onWordA = (shownA & ~dealtA & ~this.onWordBA) | (shownB & ~dealtB & ~this.onWordBB);
    return shownA & ~holdersOf(onWordA, 0);
  }

  private endsB(): number {
    return this.packed.shownB & ~holdersOf(this.onWordBA | this.onWordBB, 0);
  }

  private link(card: Code, isOnWordB: boolean): void {
    this.onWordBA = isOnWordB ? this.onWordBA | bitA(card) : this.onWordBA & ~bitA(card);
    this.onWordBB = isOnWordB ? this.onWordBB | bitB(card) : this.onWordBB & ~bitB(card);
  }

  /** A column's dealt cards, from the bottom. */
  private weigh(cards: readonly Code[]): void {
    let blockers = 0;
    let burden = 0;
    cards.forEach((card, depth) => {
      const lower = cards.slice(0, depth).filter((under) => heightIn(under) < heightIn(card));
      if (lower.some((under) => laneOf(under) === laneOf(card))) blockers++;
      burden += w.dealt + w.buried * depth + (lower.length > 0 ? w.overLower : 0);
      this.blockers[card] = blockers;
      this.burdens[card] = Math.round(burden);
    });
  }
}
