import type { Rank, Suit } from '../cards/card.ts';
import type { PileId } from '../rules/position.ts';
import type { Message, Words } from '../text/message.ts';

/** A card's height over its width. */
export const CARD_ASPECT = 1.4;

/** The depth, in card widths, to which columns give way to a notice before the cards shrink. */
export const SHALLOWEST = 2.85;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/**
 * A table, of which a notice may leave only the top `room` pixels. The size alone chooses how the
 * piles are arranged, so a notice can make the cards smaller but never moves one to another row.
 */
export interface Space extends Size {
  readonly room?: number;
  /** The stock and the waste will be moved below the table, so they need no place on it. */
  readonly hasDock?: boolean;
}

/** How a pile's cards lie. */
type Fan =
  | { readonly kind: 'squared' }
  /** The edges of up to `shown` cards peep out below the top one, `step` apart. */
  | { readonly kind: 'stepped'; readonly shown: number; readonly step: number }
  /** Each card below the last, closing up so as to end above `bottom`. */
  | { readonly kind: 'down'; readonly bottom: number }
  /** The top `shown` cards `step` apart: side by side, or else one below another. */
  | {
      readonly kind: 'waste';
      readonly shown: number;
      readonly step: number;
      readonly isUpright?: boolean;
    };

/** What an empty slot shows. */
type SlotMark = { readonly rank: Rank; readonly suit?: Suit } | 'redeal' | 'spent' | 'cell';

/** A pile's place on the table, in pixels from the top left. */
export interface Slot extends Point {
  readonly pile: PileId;
  readonly cardWidth: number;
  /** Clockwise, in degrees. */
  readonly angle?: number;
  readonly fan: Fan;

  readonly mark?: SlotMark;
  /** The pile's name and size are written beneath it. */
  readonly counted?: boolean;
  /** A word to write beneath it instead. */
  readonly caption?: Words;
  /** The caption is for a row of piles that starts here, and is this wide. */
  readonly rowWidth?: number;
  /** There is room beneath it for its size, but not for its name. */
  readonly isHemmedIn?: boolean;
  /** More to write after its size, and to say of it. */
  readonly note?: Message;
  /** Pressing it uses nothing up, so quick presses all count. */
  readonly isUnlimited?: boolean;
  /** It holds no cards, and is only there to be pressed, this many more times. */
  readonly button?: { readonly left: number };
}
