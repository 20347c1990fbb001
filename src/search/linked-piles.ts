// One deck in piles, kept as what each card lies on. That is the same whichever column holds which
// cards, so it is the key as it stands, and moving a card with its load changes one byte of it.

import { type Card, DECK } from '../cards/card.ts';
import { cardTo } from '../rules/game.ts';
import { foundationOf, isColumn } from '../rules/piles.ts';
import { cardsIn, type Pile, type PileId, type Position } from '../rules/position.ts';
import { codeOf, rankOf, suitOf } from './card-codes.ts';
import type { Action } from './engine.ts';
import type { Transcript } from './transcript.ts';
import { mix } from './transposition-table.ts';

// A card's byte is its code, from 4. The first four bytes hold the foundations' heights.
export const LOWEST_CARD = 4;
/** What a card lies on, if not on another or, as 0, on the table. */
const CELL = 1;
const HOME = 2;
/** Added to a card's byte while the card beneath it is face down. */
export const COVERS = 64;
/** From this byte on, each pile's top card, or 0. */
export const TOPS = 56;
/** After twelve piles, a byte for a game's own use, which is saved but is not in the key. */
export const SPARE = TOPS + 12;
const BYTES = SPARE + 4;

/** In place of a pile, the card's foundation. */
export const UP = 15;
export const actionOf = (card: number, from: number, to: number): Action =>
  card | (from << 6) | (to << 10);

export const STACK = new Uint8Array(52);

const CARD_BY_CODE: Card[] = [];
for (const card of DECK) CARD_BY_CODE[codeOf(card)] = card;

/** The part of an engine that is the same in any game of one deck and no stock. */
export class LinkedPiles {
  readonly keyWords = TOPS / 4;
  readonly width = BYTES / 4;
  readonly bytes = new Uint8Array(BYTES);
  protected readonly words = new Int32Array(this.bytes.buffer);
  private readonly piles: readonly PileId[];
  private readonly columns: number;

  /** The columns come first in `piles`, and then any cells. */
  constructor(position: Position, piles: readonly PileId[], mindsFaceDown: boolean) {
    const { bytes } = this;
    this.piles = piles;
    this.columns = piles.filter(isColumn).length;
    bytes.fill(HOME, LOWEST_CARD, TOPS);
    for (let suit = 0; suit < 4; suit++) {
      const ace = CARD_BY_CODE[LOWEST_CARD + suit] as Card;
      bytes[suit] = cardsIn(position, foundationOf(ace.suit)).length;
    }
    piles.forEach((id, pile) => {
      const { cards, faceDown } = position.piles[id] as Pile;
      cards.forEach((card, index) => {
        const covers = mindsFaceDown && index > 0 && index <= faceDown;
        bytes[codeOf(card)] = this.surfaceOf(pile) + (covers ? COVERS : 0);
        bytes[TOPS + pile] = codeOf(card);
      });
    });
  }

  save(words: Int32Array, at: number): void {
    const own = this.words;
    for (let word = 0; word < BYTES / 4; word++) words[at + word] = own[word] as number;
  }

  load(words: Int32Array, at: number): void {
    const own = this.words;
    for (let word = 0; word < BYTES / 4; word++) own[word] = words[at + word] as number;
  }

  play(action: Action): void {
    const { bytes } = this;
    const card = action & 63;
    const from = (action >> 6) & 15;
    const to = action >> 10;
    const top = bytes[TOPS + from] as number;
    const left = (bytes[card] as number) & ~COVERS;
    bytes[TOPS + from] = left < LOWEST_CARD ? 0 : left;
    if (to === UP) {
      bytes[card] = HOME;
      bytes[suitOf(card)] = rankOf(card);
    } else {
      bytes[card] = this.surfaceOf(to);
      bytes[TOPS + to] = top;
    }
  }

  isWon(): boolean {
    return this.words[0] === 0x0d0d_0d0d;
  }

  progress(): number {
    return mix(this.words[0] as number, 0, 0, 0);
  }

  effortOf(): number {
    return 1;
  }

  spell(action: Action, transcript: Transcript): void {
    const card = CARD_BY_CODE[action & 63] as Card;
    const to = action >> 10;
    const target = to === UP ? foundationOf(card.suit) : (this.piles[to] as PileId);
    transcript.play(cardTo(card, target), this.piles[(action >> 6) & 15]);
  }

  /** How many cards of its suit must go up before this one can. Below 0 for no card, or one that is up. */
  protected waitOf(card: number): number {
    return (card >> 2) - 1 - (this.bytes[card & 3] as number);
  }

  /** Puts a column's cards in STACK, from its top down, and returns how many. */
  protected stackColumn(pile: number): number {
    const { bytes } = this;
    let size = 0;
    for (
      let card = bytes[TOPS + pile] as number;
      card !== 0;
      card = (bytes[card] as number) & ~COVERS
    )
      STACK[size++] = card;
    return size;
  }

  protected cardsUp(): number {
    return Math.imul(this.words[0] as number, 0x0101_0101) >>> 24;
  }

  /** Whether both of the cards that could lie on this one are within so many ranks of being up. */
  protected followersAreUp(card: number, within: number): boolean {
    const rank = rankOf(card) - 1 - within;
    const suit = suitOf(card);
    return (this.bytes[suit ^ 1] as number) >= rank && (this.bytes[suit ^ 3] as number) >= rank;
  }

  private surfaceOf(pile: number): number {
    return pile < this.columns ? (this.bytes[TOPS + pile] as number) : CELL;
  }
}

/** A card's rank and colour. A card of one kind lies on those of `holderKind`. */
export const kindOf = (card: number): number => ((card >> 2) << 1) | (card & 1);
export const holderKind = (card: number): number => (kindOf(card) + 2) ^ 1;
/** Whether the first card may lie on the second: one rank higher, in either suit of the other colour. */
export const liesOn = (card: number, under: number): boolean => (((card + 4) ^ under) & ~2) === 1;
