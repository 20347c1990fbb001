import { type Card, DECK } from '../../src/cards/card.ts';
import { shuffle } from '../../src/cards/shuffle.ts';
import { CARDS_PER_DRAW } from '../../src/games/canfield/position.ts';
import { rulesOf } from '../../src/games/canfield/rule-sets.ts';
import { type Face, faceOf, type Glance, NO_CARD, suitOf } from '../../src/players/hasty/glance.ts';
import {
  FOUNDATION,
  type Impulse,
  REDEALS_UNTIL_GIVING_UP,
  REDEALS_UNTIL_STUCK,
  RESERVE,
  WASTE,
} from '../../src/players/hasty/impulse.ts';

// Places in the shuffled deck, as in the numbering of deals.
const FIRST_OF_RESERVE = 5;
const FIRST_OF_STOCK = 18;

/** Deals to hasty players in place, far faster than the plain rules. Tests hold the two together. */
export class QuickTable implements Glance {
  readonly alternateColours: boolean;
  readonly buildsOnBaseRank: boolean;
  readonly columns: Face[][] = [[], [], [], []];
  readonly foundations = [0, 0, 0, 0];
  reserve: Face = NO_CARD;
  waste: Face = NO_CARD;

  private deck: Face[] = [];
  private reserveAt = 0;
  /** The waste grows from the start of this and the stock runs from `stockAt` to `talonEnd`. */
  private readonly talon = new Int8Array(DECK.length);
  private wasteSize = 0;
  private stockAt = 0;
  private talonEnd = 0;

  constructor(rules: string) {
    const { alternateColours, buildsOnBaseRank } = rulesOf({ rules });
    this.alternateColours = alternateColours;
    this.buildsOnBaseRank = buildsOnBaseRank;
  }

  setDeal(deal: number): void {
    const cards = shuffle(DECK, deal);
    const baseRank = (cards[0] as Card).rank;
    this.deck = cards.map((card) => faceOf(card, baseRank));
  }

  /** Plays the deal from its start, and tells how many cards go up. */
  play(impulse: Impulse): number {
    this.layOut();
    let cardsUp = 1;
    let idleRedeals = 0;
    while (cardsUp < DECK.length) {
      if (impulse.notice(this, idleRedeals >= REDEALS_UNTIL_STUCK)) {
        idleRedeals = 0;
        this.move(impulse);
        if (impulse.to === FOUNDATION) cardsUp++;
      } else if (this.stockAt < this.talonEnd) {
        this.draw();
      } else if (++idleRedeals === REDEALS_UNTIL_GIVING_UP) {
        break;
      } else {
        this.redeal(this.wasteSize);
      }
    }
    return cardsUp;
  }

  private layOut(): void {
    const { deck } = this;
    this.foundations.fill(0);
    this.foundations[suitOf(deck[0] as Face)] = 1;
    for (let index = 0; index < this.columns.length; index++) {
      this.columns[index] = [deck[FIRST_OF_RESERVE - 1 - index] as Face];
    }
    this.turnReserve(FIRST_OF_RESERVE);
    for (let at = FIRST_OF_STOCK; at < deck.length; at++) {
      this.talon[at - FIRST_OF_STOCK] = deck[at] as Face;
    }
    this.redeal(deck.length - FIRST_OF_STOCK);
  }

  /** A gap needs no filling here: filling it is every hasty player's next move. */
  private move({ card, from, to }: Impulse): void {
    const source = this.columns[from];
    if (from === RESERVE) this.turnReserve(this.reserveAt + 1);
    if (from === WASTE) this.setWaste(this.wasteSize - 1);
    if (to === FOUNDATION) {
      source?.pop();
      (this.foundations[suitOf(card)] as number)++;
    } else if (source) {
      this.columns[to]?.push(...source.splice(source.indexOf(card)));
    } else {
      this.columns[to]?.push(card);
    }
  }

  private turnReserve(at: number): void {
    this.reserveAt = at;
    this.reserve = at < FIRST_OF_STOCK ? (this.deck[at] as Face) : NO_CARD;
  }

  private draw(): void {
    let size = this.wasteSize;
    const end = Math.min(this.talonEnd, this.stockAt + CARDS_PER_DRAW);
    while (this.stockAt < end) this.talon[size++] = this.talon[this.stockAt++] as Face;
    this.setWaste(size);
  }

  private redeal(cards: number): void {
    this.stockAt = 0;
    this.talonEnd = cards;
    this.setWaste(0);
  }

  private setWaste(size: number): void {
    this.wasteSize = size;
    this.waste = size > 0 ? (this.talon[size - 1] as Face) : NO_CARD;
  }
}
