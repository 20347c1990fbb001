import {
  HIDDEN_WORK,
  type SeenEngine,
  type SeenGame,
  StockWatch,
} from '../../../players/seen-engine.ts';
import type { Transcript } from '../../../rules/game.ts';
import { cardTo, type Move } from '../../../rules/game.ts';
import { foundationOf, RESERVE } from '../../../rules/piles.ts';
import { topOf } from '../../../rules/position.ts';
import { turnOf } from '../../../rules/stock.ts';
import {
  BASE_RANK,
  countBits,
  EVERY_CARD,
  firstMissing,
  heldBy,
} from '../../../search/card-sets.ts';
import { type Action, TURN } from '../../../search/engine.ts';
import { startFrom } from '../engine/start.ts';
import { CanfieldEngine } from '../engine.ts';
import { movesNeeded } from '../players/ways.ts';
import { fillAt } from '../rules/moves.ts';
import type { CanfieldPosition } from '../rules/position.ts';
import { game } from '../rules.ts';
import { isSpare } from '../table/assists.ts';
import weights from './weights.ts';

const NO_ORDERING = { costs: { build: 0, takeBack: 0, wrap: 0, turn: 0 } };
const FOR_A_PERSON = { looseGame: false, lastPass: false, safeTalonEnd: false };
const LOWEST_4 = 0x000f_000f;

class SeenCanfield extends CanfieldEngine implements SeenEngine {
  readonly noise = 12;
  private readonly stock: StockWatch;
  /** A reserve that is smaller than this has turned up a card. */
  private seenSize = 0;

  constructor(position: CanfieldPosition, knowsStock: boolean) {
    const start = startFrom(position);
    super(start, start.full, NO_ORDERING, FOR_A_PERSON);
    this.stock = new StockWatch(this.packed, knowsStock);
  }

  look(): void {
    const { reserveSize, setup } = this.packed;
    this.seenSize = setup.spec.reserve === 'up' ? 0 : reserveSize;
    this.stock.look();
  }

  showsNew(): boolean {
    return this.packed.reserveSize < this.seenSize;
  }

  listChoices(actions: Int32Array): number {
    return this.stock.keepAtHand(actions, this.listActions(actions));
  }

  mayTurn(): boolean {
    return this.stock.mayTurn();
  }

  override play(action: Action): void {
    const { packed } = this;
    if (action !== TURN) packed.play(action);
    else {
      packed.setWasteSize(this.stock.wasteAfterTurn());
      if (packed.wasteSize === 0) packed.redeals--;
    }
  }

  override spell(action: Action, transcript: Transcript): void {
    if (action === TURN) transcript.play(turnOf(transcript.position));
    else super.spell(action, transcript);
  }

  workLeft(): number {
    const { reserveSize, talonSize, homeA, homeB } = this.packed;
    return HIDDEN_WORK * reserveSize + talonSize + 52 - countBits(homeA, homeB);
  }

  /** Until the stock has been seen, its cards cannot be told from the reserve's. */
  judge(): number {
    const { packed } = this;
    const { columnsA, columnsB, headsA, headsB, homeA, homeB, wrap } = packed;
    const w = weights;
    const outA = EVERY_CARD & ~(columnsA | homeA);
    const outB = EVERY_CARD & ~(columnsB | homeB);
    const free = packed.freeKinds();
    const wanted = heldBy(free, wrap);
    const [dueA, dueB] = [firstMissing(homeA), firstMissing(homeB)];
    const unheld = ~heldBy(packed.kindsOf(outA | outB | free), wrap);
    const isLimited = packed.setup.limitsPasses;
    const { countsThrees } = this.stock;
    const waitsA = countsThrees ? outA & ~packed.talonA : outA;
    const waitsB = countsThrees ? outB & ~packed.talonB : outB;
    const fitting = countBits(waitsA & (wanted | dueA), waitsB & (wanted | dueB));
    const knownCard = packed.reserveSize > 0 ? w.talon : w.lateTalon;
    const talonCard = isLimited ? w.passingCard : countsThrees ? knownCard : w.firstPass;
    const isAiming = countsThrees && packed.reserveSize > 0 && !this.showsNew();
    return (
      w.reserve * packed.reserveSize +
      talonCard * packed.talonSize +
      (isLimited ? w.passingUp : w.up) * countBits(homeA, homeB) +
      w.baseUp * countBits(homeA & BASE_RANK, homeB & BASE_RANK) +
      w.lowOut * countBits(outA & LOWEST_4, outB & LOWEST_4) +
      w.lowBuried * countBits(columnsA & LOWEST_4 & ~free, columnsB & LOWEST_4 & ~free) +
      (w.fitting * fitting) / Math.max(1, countBits(waitsA, waitsB)) +
      w.unheld * countBits(outA & unheld, outB & unheld) +
      w.unheldHead * countBits(headsA & unheld, headsB & unheld) +
      (isAiming ? w.farFromReserve * movesNeeded(packed) : 0) +
      w.run * packed.runsNeeded() +
      (countsThrees ? w.ready * this.readyAmong(wanted | dueA, wanted | dueB) : 0)
    );
  }

  /** How many of these cards turning the stock brings up. */
  private readyAmong(a: number, b: number): number {
    const { setup, talonA, talonB, wasteSize } = this.packed;
    return countBits(
      setup.turningUp(talonA & a, 0, talonA, talonB, wasteSize, 1),
      setup.turningUp(talonB & b, 32, talonA, talonB, wasteSize, 1),
    );
  }
}

export const seen: SeenGame = {
  game,
  seenEngine: (position, knowsStock) => new SeenCanfield(position as CanfieldPosition, knowsStock),
  owedMove(position: CanfieldPosition): Move | undefined {
    const [fill, card] = [fillAt(position), topOf(position, RESERVE)];
    return fill && card && isSpare(position, card) ? cardTo(card, foundationOf(card.suit)) : fill;
  },
};
