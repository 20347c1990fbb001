import type { Rank, Suit } from '../../../cards/card.ts';
import { type CardMove, cardTo, type PileMove } from '../../../rules/game.ts';
import { foundationOf, RESERVE, WASTE } from '../../../rules/piles.ts';
import type { PileId } from '../../../rules/position.ts';
import { cardsIn } from '../../../rules/position.ts';
import { DRAW, REDEAL, redealsLeft } from '../../../rules/stock.ts';
import {
  BASE_RANK,
  type Code,
  cardWith,
  heightIn,
  holdersOf,
  inEither,
  laneOf,
  NO_CARD,
  SUIT_OF_LANE,
} from '../../../search/card-sets.ts';
import { type CanfieldPosition, COLUMNS } from '../rules/position.ts';
import { type Spec, specOf } from '../spec.ts';
import { codesIn, talonCodes } from './setup.ts';

/** A place to move to, after the columns 0 to 3. */
export const TO_FOUNDATION = 4;
export const NOWHERE = -1;

/**
 * The packed cards with every one in its real place, for what a packed position leaves out: spelling
 * a line of play, and the hasty player, who minds which column is which.
 */
export class RealColumns {
  readonly spec: Spec;
  readonly columns: Code[][];
  /** How many cards each foundation holds, by lane. */
  readonly foundations: number[];
  private readonly reserve: Code[];
  private readonly talon: Code[];
  private wasteSize: number;
  private redeals: number;
  readonly baseRank: Rank;

  constructor(from: CanfieldPosition | RealColumns) {
    const isCopy = from instanceof RealColumns;
    this.spec = isCopy ? from.spec : specOf(from);
    this.columns = isCopy
      ? from.columns.map((cards) => cards.slice())
      : COLUMNS.map((pile) => codesIn(from, pile));
    this.foundations = isCopy
      ? from.foundations.slice()
      : SUIT_OF_LANE.map((suit) => cardsIn(from, foundationOf(suit)).length);
    this.reserve = isCopy ? from.reserve.slice() : codesIn(from, RESERVE);
    this.talon = isCopy ? from.talon.slice() : talonCodes(from);
    this.wasteSize = isCopy ? from.wasteSize : cardsIn(from, WASTE).length;
    this.redeals = isCopy ? from.redeals : redealsLeft(from, this.spec);
    this.baseRank = from.baseRank;
  }

  get reserveTop(): Code {
    return topCode(this.reserve, this.reserve.length);
  }

  get wasteTop(): Code {
    return topCode(this.talon, this.wasteSize);
  }

  get hasStock(): boolean {
    return this.wasteSize < this.talon.length;
  }

  get mayRedeal(): boolean {
    return this.wasteSize > 0 && this.redeals > 0;
  }

  get cardsUp(): number {
    return this.foundations.reduce((sum, height) => sum + height);
  }

  /** The leftmost, which is also the one that the rules would fill. */
  get gap(): number {
    for (let to = 0; to < COLUMNS.length; to++) if (this.columns[to]?.length === 0) return to;
    return NOWHERE;
  }

  endOf(column: number): Code {
    const cards = this.columns[column] as Code[];
    return topCode(cards, cards.length);
  }

  columnOf(card: Code): number {
    for (let at = 0; at < COLUMNS.length; at++) if (this.columns[at]?.includes(card)) return at;
    return NOWHERE;
  }

  isInTalon(card: Code): boolean {
    return this.talon.includes(card);
  }

  goesUp(card: Code): boolean {
    return card !== NO_CARD && this.foundations[laneOf(card)] === heightIn(card);
  }

  /** Whether rank and suit let `card` lie on `under`. With `wraps`, the base rank holds the last. */
  fitsOn(card: Code, under: Code, wraps: boolean): boolean {
    if (card === NO_CARD || under === NO_CARD) return false;
    const { build } = this.spec;
    if (build === 'suit' && laneOf(card) !== laneOf(under)) return false;
    const holders = holdersOf(1 << card, wraps ? BASE_RANK : 0);
    return ((build === 'colours' ? holders : inEither(holders)) & (1 << under)) !== 0;
  }

  /** Draws, or turns the waste over. */
  turn(): PileMove {
    const move = this.hasStock ? DRAW : REDEAL;
    if (move === REDEAL) this.redeals--;
    this.wasteSize =
      move === DRAW ? Math.min(this.talon.length, this.wasteSize + this.spec.draw) : 0;
    return move;
  }

  /** Plays a legal move, and the fills that the rules add to it. */
  move(card: Code, to: number): void {
    const lifted = this.lift(card);
    if (to === TO_FOUNDATION) this.foundations[laneOf(card)] = heightIn(card) + 1;
    else this.columns[to]?.push(...lifted);
    if (this.spec.gaps !== 'fill' || this.reserve.length === 0) return;
    for (const cards of this.columns) {
      if (cards.length === 0 && this.reserve.length > 0) cards.push(this.reserve.pop() as Code);
    }
  }

  /** A move as the plain rules have it. */
  spell(code: Code, to: number): CardMove {
    const card = cardWith(code, this.baseRank);
    return cardTo(card, COLUMNS[to] ?? foundationOf(card.suit));
  }

  /** Of a card that can be played. */
  pileOf(card: Code): PileId {
    if (card === this.wasteTop) return WASTE;
    if (card === this.reserveTop) return RESERVE;
    return COLUMNS[this.columnOf(card)] ?? foundationOf(SUIT_OF_LANE[laneOf(card)] as Suit);
  }

  private lift(card: Code): Code[] {
    if (card === this.wasteTop) return this.talon.splice(--this.wasteSize, 1);
    if (card === this.reserveTop) return this.reserve.splice(-1);
    for (const cards of this.columns)
      if (cards.includes(card)) return cards.splice(cards.indexOf(card));
    this.foundations[laneOf(card)] = heightIn(card);
    return [card];
  }
}

function topCode(cards: readonly Code[], size: number): Code {
  return size > 0 ? (cards[size - 1] as Code) : NO_CARD;
}
