// Crescent as bytes. Each card has one, which says what it lies on, so the order of the piles is
// left out. A card's face is its rank times four plus its suit, and its second copy is numbered 52 higher.

import { SUITS } from '../../../cards/card.ts';
import { foundationsOf } from '../../../rules/piles.ts';
import { cardsIn } from '../../../rules/position.ts';
import { codeOf, KING, rankOf, suitOf } from '../../../search/card-codes.ts';
import { type Action, TURN } from '../../../search/engine.ts';
import { rulesOf } from '../listing.ts';
import { type CrescentPosition, PILES as PILE_IDS } from '../rules.ts';

/** From these bytes on, by suit: the heights of the foundations that rise, and of those that fall. */
export const RISING = 0;
export const FALLING = 108;
export const SHUFFLES = 112;
export const CARDS_LEFT = 113;
/** After the key, by pile: its top card or 0, and its size. */
export const TOPS = 116;
export const SIZES = 132;
const BYTES = 148;

const SECOND_COPY = 52;
/** What a card that is up lies on. One at the bottom of a pile lies on 0. */
const HOME = 1;

export const FACES = Uint8Array.from({ length: FALLING }, (_, card) =>
  card < SECOND_COPY + 4 ? card : card - SECOND_COPY,
);

export const PILES = 16;
/** In place of a pile. */
export const UP = 16;
/** To the foundation that falls, for a card that both would take. */
export const DOWN = 17;
export const actionOf = (from: number, to: number): Action => from | (to << 4);
const LONGEST_WAIT = 7;

export class PackedCrescent {
  readonly keyWords = TOPS / 4;
  readonly width = BYTES / 4;
  readonly bytes = new Uint8Array(BYTES);
  /** By face, since `updateWaits`: how many cards must go up before it can. */
  readonly waits = new Uint8Array(SECOND_COPY + 4);
  /** By suit: the heights that `waits` is for. */
  private readonly waitsAt = new Int32Array(4).fill(-1);
  protected readonly words = new Int32Array(this.bytes.buffer);
  /** How far apart the faces of an Ace and a King are, if they are neighbours. */
  protected readonly wrap: number;

  constructor(position: CrescentPosition) {
    const { bytes } = this;
    this.wrap = rulesOf(position).wraps ? 48 : 4;
    bytes.fill(HOME, RISING + 4, FALLING);
    bytes[SHUFFLES] = position.shufflesLeft;
    for (const suit of SUITS) {
      const [rising, falling] = foundationsOf(suit).map((pile) => cardsIn(position, pile).length);
      const index = suitOf(codeOf({ id: '', rank: 1, suit }));
      bytes[RISING + index] = rising as number;
      bytes[FALLING + index] = falling as number;
    }
    PILE_IDS.forEach((id, pile) => {
      for (const face of cardsIn(position, id).map(codeOf)) {
        this.push(pile, bytes[face] === HOME ? face : face + SECOND_COPY);
        (bytes[CARDS_LEFT] as number)++;
      }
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
    if (action === TURN) {
      this.shuffle();
      return;
    }
    const from = action & 15;
    const to = action >> 4;
    const card = bytes[TOPS + from] as number;
    bytes[TOPS + from] = bytes[card] as number;
    (bytes[SIZES + from] as number)--;
    if (to < UP) {
      this.push(to, card);
      return;
    }
    const face = FACES[card] as number;
    const suit = suitOf(face);
    const own = to === UP && this.rises(face) ? RISING : FALLING;
    const crossing = this.crossings(face);
    (bytes[own + suit] as number) += crossing + 1;
    (bytes[RISING + FALLING - own + suit] as number) -= crossing;
    (bytes[CARDS_LEFT] as number)--;
    bytes[card] = HOME;
  }

  isWon(): boolean {
    return this.bytes[CARDS_LEFT] === 0;
  }

  adjoins(face: number, other: number): boolean {
    const distance = Math.abs(face - other);
    return (distance === 4 || distance === this.wrap) && other !== 0;
  }

  protected faceOn(pile: number): number {
    return FACES[this.bytes[TOPS + pile] as number] as number;
  }

  protected fitsBoth(face: number): boolean {
    return face !== 0 && this.toRise(face) === 0 && this.toFall(face) === 0;
  }

  /** For a card that can go up. */
  protected rises(face: number): boolean {
    const rise = this.toRise(face);
    return rise === 0 || this.toFall(face) < 0;
  }

  /** For a card that can go up: how many must first cross to its foundation from the other. */
  protected crossings(face: number): number {
    return this.rises(face) ? this.toRise(face) : this.toFall(face);
  }

  protected updateWaits(): void {
    const { bytes, waits, waitsAt } = this;
    for (let suit = 0; suit < 4; suit++) {
      const rising = bytes[RISING + suit] as number;
      const falling = bytes[FALLING + suit] as number;
      if (waitsAt[suit] === rising * 16 + falling) continue;
      waitsAt[suit] = rising * 16 + falling;
      for (let face = 4 + suit; face < SECOND_COPY + 4; face += 4) {
        const rise = this.toRise(face);
        const fall = this.toFall(face);
        const wait = rise < 0 || (fall >= 0 && fall < rise) ? fall : rise;
        // Cards can cross only when the foundations have met, and then any card of the suit can go up.
        waits[face] = rising + falling === KING ? 0 : Math.min(Math.max(wait, 0), LONGEST_WAIT);
      }
    }
  }

  private push(pile: number, card: number): void {
    const { bytes } = this;
    bytes[card] = bytes[TOPS + pile] as number;
    bytes[TOPS + pile] = card;
    (bytes[SIZES + pile] as number)++;
  }

  private shuffle(): void {
    const { bytes } = this;
    (bytes[SHUFFLES] as number)--;
    for (let pile = 0; pile < PILES; pile++) {
      const size = bytes[SIZES + pile] as number;
      if (size < 2) continue;
      let second = bytes[TOPS + pile] as number;
      for (let height = size; height > 2; height--) second = bytes[second] as number;
      const bottom = bytes[second] as number;
      bytes[second] = 0;
      bytes[bottom] = bytes[TOPS + pile] as number;
      bytes[TOPS + pile] = bottom;
    }
  }

  /** Below 0 once that foundation has passed the card. */
  private toRise(face: number): number {
    return rankOf(face) - 1 - (this.bytes[RISING + suitOf(face)] as number);
  }

  private toFall(face: number): number {
    return KING - (this.bytes[FALLING + suitOf(face)] as number) - rankOf(face);
  }
}
