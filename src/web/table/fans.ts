import { CARD_ASPECT, type Size } from '../../layout/table-layout.ts';
import type { AdaptedSlot } from './adapt-layout.ts';
import { clamp, type Pose, rotate, slotPose } from './geometry.ts';

/** Small cards get a large index and one pip; large ones get the usual patterns. */
export type FaceStyle = 'compact' | 'full' | 'large-print';

/** Which part of a card the next one leaves showing. */
type Showing = 'all' | 'top' | 'left' | 'edge';

export interface Placement {
  readonly pose: Pose;
  readonly face: FaceStyle;
  readonly showing: Showing;
  /** Below 1 where the index must shrink to fit the strip that shows. */
  readonly indexScale: number;
  /** Its face would not show even if the top card were lifted. */
  readonly isBuried?: boolean;
  /** Nothing of it shows, not even an edge or a shadow. */
  readonly isCovered?: boolean;
}

const SMALLEST_FULL_FACE = 100;
/** The strip, in card widths, that shows a covered card's whole index. */
const STRIP: Record<FaceStyle, number> = { compact: 0.42, full: 0.29, 'large-print': 0.53 };
const FACE_DOWN_STRIP = 0.35;
/** The thinnest strip, in card widths, that an index will shrink to fit. */
const THINNEST_STRIP: Record<FaceStyle, number> = {
  compact: 0.21,
  full: 0.145,
  'large-print': 0.21,
};
/** A strip thinner than this, in pixels, is hard to read and to touch. */
const THINNEST_COMFORTABLE_STRIP = 17;
/** Where there is room, even a small card leaves this many pixels for a finger. */
const FINGER_STRIP = 24;
/** The least room, in pixels, for the words beneath a pile. */
const CAPTION = 22;
const SPREAD_MARGIN = 8;
/** In card widths. A column that needs more than this closes up, and spreads when it is tapped. */
const MOST_STRIPS_NEEDED = 2.4;
/** A column spreads into spare height as far as leaves room for so many cards, and up to this many card widths. */
const SPREAD_OUT = { cards: 9, widest: 0.85 };

export function faceOf({
  cardWidth,
  largePrint,
}: Pick<AdaptedSlot, 'cardWidth' | 'largePrint'>): FaceStyle {
  if (largePrint) return 'large-print';
  return cardWidth < SMALLEST_FULL_FACE ? 'compact' : 'full';
}

/** Places a pile's cards, given from the bottom with null for face down, so that none passes `floor`. */
export function placeCards(
  slot: AdaptedSlot,
  cards: readonly unknown[],
  floor: number,
): Placement[] {
  return fanOut(slot, cards, floor).map((placement, index, all) => {
    const { x, y } = placement.pose;
    const next = all[index + 1]?.pose;
    // The bottom card casts the pile's shadow.
    const isCovered = placement.isBuried && index > 0 && next?.x === x && next.y === y;
    return isCovered ? { ...placement, isCovered } : placement;
  });
}

function fanOut(slot: AdaptedSlot, cards: readonly unknown[], floor: number): Placement[] {
  const base = slotPose(slot);
  const { fan } = slot;
  const last = cards.length - 1;
  const face = faceOf(slot);
  const place = (index: number, x: number, y: number, showing: Showing, scale = 1): Placement => {
    const offset = rotate({ x, y }, base.angle);
    return {
      pose: { ...base, x: Math.round(base.x + offset.x), y: Math.round(base.y + offset.y) },
      face,
      showing: index === last ? 'all' : showing,
      indexScale: index === last ? 1 : scale,
      isBuried: index < last - 1 && (showing === 'edge' || fan.kind === 'stepped'),
    };
  };
  const scaleFor = (step: number): number =>
    clamp((step / base.width) * 1.06, THINNEST_STRIP[face], STRIP[face]) / STRIP[face];

  if (fan.kind === 'squared') {
    // The pile's thickness hints at its size.
    const layer = Math.min(Math.max(0.6, base.width / 130), base.width / 100);
    const rise = (index: number): number => Math.floor(index / 5) * layer;
    return cards.map((_, index) => place(index, -rise(index) / 2, -rise(index), 'edge'));
  }
  if (fan.kind === 'stepped') {
    return cards.map((_, index) => {
      const depth = last - index;
      return place(
        index,
        0,
        Math.min(depth, fan.shown) * fan.step,
        depth > fan.shown ? 'edge' : 'all',
      );
    });
  }
  if (fan.kind === 'waste') {
    const buried = Math.max(0, cards.length - fan.shown);
    return cards.map((_, index) => {
      const offset = (index - buried) * fan.step;
      if (index < buried) return place(index, 0, 0, 'edge');
      return fan.isUpright
        ? place(index, 0, offset, 'top', scaleFor(fan.step))
        : place(index, offset, 0, 'left', scaleFor(fan.step));
    });
  }
  const step = downStep(slot, cards, floor);
  const scale = scaleFor(step);
  return cards.map((_, index) => place(index, 0, stripsBefore(cards, index) * step, 'top', scale));
}

/** Whether a column has closed up so far that it should spread when pressed. */
export function isTight(slot: AdaptedSlot, cards: readonly unknown[], floor: number): boolean {
  if (slot.fan.kind !== 'down') return false;
  const strip = slot.cardWidth * STRIP[faceOf(slot)];
  const comfortable = Math.max(THINNEST_COMFORTABLE_STRIP, strip * 0.62);
  return downStep(slot, cards, floor) < Math.min(strip, comfortable);
}

/** The least height in which all of a pile shows, or a column can be read or told to spread. */
export function leastDepth(slot: AdaptedSlot, cards: readonly unknown[]): number {
  const { fan, cardWidth } = slot;
  const [x, y] = [cardWidth / 2, (cardWidth * CARD_ASPECT) / 2];
  const corners = [x, -x].map((side) => Math.abs(rotate({ x: side, y }, slot.angle ?? 0).y));
  const depth = y + Math.max(...corners) + (slot.counted || slot.caption ? CAPTION : 0);
  if (fan.kind === 'stepped') return depth + fan.shown * fan.step;
  if (fan.kind === 'waste' && fan.isUpright) return depth + (fan.shown - 1) * fan.step;
  if (fan.kind !== 'down' || cards.length < 2) return depth;
  const strips = stripsBefore(cards, cards.length - 1) * STRIP[faceOf(slot)];
  return depth + cardWidth * Math.min(strips, MOST_STRIPS_NEEDED);
}

/** Lays a column out at full spacing over the whole table, in as many lanes as that takes. */
export function spreadCards(slot: AdaptedSlot, count: number, table: Size): Placement[] {
  const { cardWidth: width } = slot;
  const step = stripOf(slot);
  const room = Math.max(0, table.height - 2 * SPREAD_MARGIN - width * CARD_ASPECT);
  const lanes = Math.ceil(count / (Math.floor(room / step) + 1));
  const perLane = Math.ceil(count / lanes);
  const pitch = Math.min(width * 1.12, (table.width - 2 * SPREAD_MARGIN) / lanes);
  const span = (lanes - 1) * pitch;
  const left = clamp(slot.x - span / 2, SPREAD_MARGIN, table.width - SPREAD_MARGIN - width - span);
  const top = Math.min(slot.y, SPREAD_MARGIN + room - (perLane - 1) * step);
  return Array.from({ length: count }, (_, index) => {
    const row = index % perLane;
    const x = Math.round(left + Math.floor(index / perLane) * pitch);
    return {
      pose: { x, y: Math.round(top + row * step), width, angle: 0 },
      face: faceOf(slot),
      showing: row === perLane - 1 || index === count - 1 ? 'all' : 'top',
      indexScale: 1,
    };
  });
}

function stripOf(slot: AdaptedSlot): number {
  const { cardWidth } = slot;
  return Math.max(cardWidth * STRIP[faceOf(slot)], Math.min(FINGER_STRIP, cardWidth * 0.75));
}

function stripsBefore(cards: readonly unknown[], index: number): number {
  return cards.slice(0, index).reduce<number>((sum, card) => sum + (card ? 1 : FACE_DOWN_STRIP), 0);
}

function downStep(slot: AdaptedSlot, cards: readonly unknown[], floor: number): number {
  const { fan, cardWidth } = slot;
  const caption = slot.counted ? Math.max(CAPTION, cardWidth * 0.24) : 0;
  const roomAbove = (bottom: number): number =>
    Math.max(0, bottom - caption - slot.y - cardWidth * CARD_ASPECT - 1);
  const bottom = fan.kind === 'down' ? fan.bottom : floor;
  const roomy = Math.min(roomAbove(bottom) / SPREAD_OUT.cards, cardWidth * SPREAD_OUT.widest);
  const step = Math.max(stripOf(slot), Math.floor(roomy));
  if (cards.length < 2) return step;
  return Math.min(step, roomAbove(Math.min(bottom, floor)) / stripsBefore(cards, cards.length - 1));
}
