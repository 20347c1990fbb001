// Stands cards side by side on half an ellipse, each turned to point away from its middle.
import { CARD_ASPECT, type Point, type Size } from '../../layout/table-layout.ts';

/** A card's top left corner before it is turned about its centre, and the turn in degrees. */
interface Stand extends Point {
  readonly angle: number;
}

export interface Arc {
  readonly cardWidth: number;
  readonly stands: readonly Stand[];
  /** The space beneath its crown, down to the tips of its horns. */
  readonly inside: { readonly top: number; readonly bottom: number };
}

/** In card widths: from one card to the next, the table's margin, and a pile with its edges. */
const PITCH = 1.06;
const MARGIN = 0.1;
export const EDGES = 0.16;
const DEPTH = CARD_ASPECT + EDGES;
/** How far round each horn reaches, in radians. Beyond this a card would lie on its side. */
const SWEEP = 1.28;
/** The least and the most that the ellipse's height may be, as a share of its width. */
const FLATTEST = 0.6;
const TALLEST = 1.25;
const SAMPLES = 96;

/** The arc with the largest cards that fits the table. */
export function fitArc(count: number, size: Size): Arc {
  let [fitting, tooWide] = [1, Math.ceil(size.width / 8)];
  while (tooWide - fitting > 1) {
    const width = Math.floor((fitting + tooWide) / 2);
    const { lengths } = curveFor(width, size);
    if ((lengths.at(-1) as number) >= (count - 1) * PITCH * width) fitting = width;
    else tooWide = width;
  }
  return arcOf(count, fitting, size);
}

interface Curve {
  readonly a: number;
  readonly b: number;
  readonly centre: Point;
  /** The distance along the curve at each sample. */
  readonly lengths: readonly number[];
}

/** The curve on which the piles' inner ends rest. */
function curveFor(width: number, size: Size): Curve {
  const rim = (DEPTH + MARGIN) * width;
  const a = Math.max(0, (size.width / 2 - rim - 0.1 * width) / Math.sin(SWEEP));
  // Below the last card's inner end there is half of its width.
  const room = size.height - rim - (0.5 + MARGIN) * width;
  const b = Math.max(0, Math.min(a * TALLEST, room / (1 - Math.cos(SWEEP))));
  const narrowed = Math.min(a, b / FLATTEST);
  // Most of any spare height is left at the foot, where notices appear.
  const top = rim + (room - b * (1 - Math.cos(SWEEP))) / 4;
  const lengths = [0];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const t = turnAt(sample + 0.5);
    const speed = Math.hypot(narrowed * Math.cos(t), b * Math.sin(t));
    lengths.push((lengths[sample] as number) + (speed * 2 * SWEEP) / SAMPLES);
  }
  return { a: narrowed, b, centre: { x: size.width / 2, y: top + b }, lengths };
}

function arcOf(count: number, width: number, size: Size): Arc {
  const { a, b, centre, lengths } = curveFor(width, size);
  const stands = Array.from({ length: count }, (_, index) => {
    const t = turnAt(sampleAt(lengths, ((lengths.at(-1) as number) * index) / (count - 1)));
    const turn = Math.atan2(b * Math.sin(t), a * Math.cos(t));
    const out = (EDGES + CARD_ASPECT / 2) * width;
    return {
      x: centre.x + a * Math.sin(t) + out * Math.sin(turn) - width / 2,
      y: centre.y - b * Math.cos(t) - out * Math.cos(turn) - (width * CARD_ASPECT) / 2,
      angle: (turn * 180) / Math.PI,
    };
  });
  const inside = { top: centre.y - b, bottom: centre.y - b * Math.cos(SWEEP) + width / 2 };
  return { cardWidth: width, stands, inside };
}

function turnAt(sample: number): number {
  return SWEEP * ((2 * sample) / SAMPLES - 1);
}

/** The sample, with its fraction, that lies this far along. */
function sampleAt(lengths: readonly number[], distance: number): number {
  const before = lengths.slice(0, -1).findLastIndex((length) => length <= distance);
  const [from, to] = [lengths[before] as number, lengths[before + 1] as number];
  return before + (to > from ? (distance - from) / (to - from) : 0);
}
