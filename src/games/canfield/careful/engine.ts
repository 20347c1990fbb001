import {
  HIDDEN_WORK,
  type SeenEngine,
  type SeenGame,
  StockWatch,
} from '../../../players/seen-engine.ts';
import { cardTo, type Move } from '../../../rules/game.ts';
import { foundationOf, RESERVE } from '../../../rules/piles.ts';
import { topOf } from '../../../rules/position.ts';
import { turnOf } from '../../../rules/stock.ts';
import {
  countBits,
  EVERY_CARD,
  firstMissing,
  heldBy,
  NO_CARD,
  WORD_B,
} from '../../../search/card-sets.ts';
import { type Action, NO_ACTION, TURN } from '../../../search/engine.ts';
import type { Transcript } from '../../../search/transcript.ts';
import { HOME } from '../engine/packed-position.ts';
import { safeCard } from '../engine/safe-moves.ts';
import { startFrom } from '../engine/start.ts';
import { CanfieldEngine } from '../engine.ts';
import { logOddsAt } from '../players/network.ts';
import { movesNeeded } from '../players/ways.ts';
import { fillAt } from '../rules/moves.ts';
import type { CanfieldPosition } from '../rules/position.ts';
import { game } from '../rules.ts';
import { isSpare } from '../table/assists.ts';
import weights from './weights.ts';

const NO_ORDERING = { costs: { build: 0, takeBack: 0, wrap: 0, turn: 0 } };
const FOR_A_PERSON = { looseGame: false, lastPass: false, safeTalonEnd: false };
/** Keeps the score of a game with a reserve above that of any without. */
const ANY_RESERVE = 2000;
/** Outweighs the worst outlook. */
const FOR_A_NEW_CARD = 400;
const LOWEST_4 = 0x000f_000f;

class SeenCanfield extends CanfieldEngine implements SeenEngine {
  readonly noise = 36;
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

  /** With every card in the columns, nobody keeps one down for a trick. */
  override safeAction(): Action {
    if (this.packed.reserveSize + this.packed.talonSize > 0) return super.safeAction();
    const card = safeCard(this.packed, false);
    return card === NO_CARD ? NO_ACTION : HOME + card;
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
    const shared =
      w.unheld * countBits(outA & unheld, outB & unheld) +
      w.run * packed.runsNeeded() +
      (isLimited ? w.passingCard * packed.talonSize : 0);
    const up = countBits(homeA, homeB);
    const lowOut = countBits(outA & LOWEST_4, outB & LOWEST_4);
    const ready = countsThrees ? this.readyAmong(wanted | dueA, wanted | dueB) : 0;
    if (packed.reserveSize === 0)
      return (
        shared +
        w.lateTalon * packed.talonSize +
        w.lateUp * up +
        w.lateLow * lowOut +
        w.lateReady * ready
      );
    const foresight = countsThrees
      ? w.talon * packed.talonSize +
        w.ready * ready +
        (this.showsNew()
          ? w.outlook * logOddsAt(packed) - FOR_A_NEW_CARD
          : w.farFromReserve * movesNeeded(packed))
      : w.firstPass * packed.talonSize;
    return (
      shared +
      foresight +
      ANY_RESERVE +
      w.reserve * packed.reserveSize +
      w.up * up +
      w.lowOut * lowOut +
      w.lowBuried * countBits(columnsA & LOWEST_4 & ~free, columnsB & LOWEST_4 & ~free) +
      (w.fitting * fitting) / Math.max(1, countBits(waitsA, waitsB)) +
      w.unheldHead * countBits(headsA & unheld, headsB & unheld) +
      w.inColumns * countBits(columnsA, columnsB)
    );
  }

  /** How many of these cards turning the stock brings up. */
  private readyAmong(a: number, b: number): number {
    const { setup, talonA, talonB, wasteSize } = this.packed;
    return countBits(
      setup.turningUp(talonA & a, 0, talonA, talonB, wasteSize, 1),
      setup.turningUp(talonB & b, WORD_B, talonA, talonB, wasteSize, 1),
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
