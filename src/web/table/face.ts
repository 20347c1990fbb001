import courtFigures from 'virtual:court-art';
import { type Card, makeCard, type Rank, type Suit } from '../../cards/card.ts';
import { rankIndex } from '../../text/say.ts';
import type { FaceStyle } from './fans.ts';

/** Outlines in a square of 100 units. `pip` needs absolute points written `x,y`, and arcs of radius 22. */
export const SUIT_OUTLINES: Record<Suit, string> = {
  C: 'M50,3A22 22 0 0 1 65.5,40.6A22 22 0 1 1 53.5,70C54,82 58,90 66,97L34,97C42,90 46,82 46.5,70A22 22 0 1 1 34.5,40.6A22 22 0 0 1 50,3Z',
  D: 'M50,1Q67,28 89,50Q67,72 50,99Q33,72 11,50Q33,28 50,1Z',
  H: 'M50,96C42,78 5,58 5,30C5,15 16,5 29,5C39,5 47,12 50,23C53,12 61,5 71,5C84,5 95,15 95,30C95,58 58,78 50,96Z',
  S: 'M50,1C59,21 92,39 92,61C92,74 83,81 72,81C64,81 57,77 53,70C53,82 57,90 66,97L34,97C43,90 47,82 47,70C43,77 36,81 28,81C17,81 8,74 8,61C8,39 41,21 50,1Z',
};

/**
 * Path data for a suit's symbol, `size` units across and centred on x, y. The points are moved
 * here because a `transform` on each pip would slow every frame of the table.
 */
export function pip(suit: Suit, x: number, y: number, size: number, upsideDown = false): string {
  const scale = (upsideDown ? -size : size) / 100;
  const moved = (from: string, centre: number): string =>
    (centre + (Number(from) - 50) * scale).toFixed(2);
  const radius = ((22 * size) / 100).toFixed(2);
  return SUIT_OUTLINES[suit]
    .replaceAll('A22 22', `A${radius} ${radius}`)
    .replace(/([\d.]+),([\d.]+)/g, (_, across, down) => `${moved(across, x)},${moved(down, y)}`);
}

// Card faces as SVG markup, drawn on a card of 100 by 140 units.

/** Pips as [column, row], with columns from -1 to 1 and rows from -1 (top) to 1. */
type Pattern = readonly (readonly [number, number])[];

const sides = (...rows: number[]): Pattern =>
  rows.flatMap((row) => [[-1, row] as const, [1, row] as const]);
const middle = (...rows: number[]): Pattern => rows.map((row) => [0, row]);

const PATTERNS: Partial<Record<Rank, Pattern>> = {
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: sides(-1, 1),
  5: [...sides(-1, 1), ...middle(0)],
  6: sides(-1, 0, 1),
  7: [...sides(-1, 0, 1), ...middle(-0.5)],
  8: [...sides(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  10: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};

const DRAWINGS = {
  compact: compactFace,
  full: fullFace,
  'large-print': largeFace,
  index: compactIndex,
};
const drawn = new Map<string, string>();

/** An `index` is only the top of a compact face. */
export function faceMarkup(card: Card, style: FaceStyle | 'index'): string {
  const key = rankIndex(card.rank) + card.suit + style;
  const markup =
    drawn.get(key) ??
    `<svg class="ink-${card.suit} ${style}" viewBox="0 0 100 140" aria-hidden="true">${DRAWINGS[style](card)}</svg>`;
  drawn.set(key, markup);
  return markup;
}

/** What an empty pile shows of the card that starts it. */
export function markMarkup(rank: Rank, suit?: Suit): string {
  const text = `<text x="50" y="${suit ? 62 : 86}" font-size="46" text-anchor="middle">${rankIndex(rank)}</text>`;
  return `<svg viewBox="0 0 100 140" aria-hidden="true">${text}${suit ? path('', pip(suit, 50, 94, 38)) : ''}</svg>`;
}

/** Fetches the figures ahead of need, so that no court card turns up blank. */
export function preloadCourts(): HTMLImageElement[] {
  return Object.values(courtFigures).map((src) => Object.assign(new Image(), { src }));
}

/*
 * All faces carry the suit twice, beside the rank and beneath it. The style sheet shows whichever
 * suits the strip that the next card leaves uncovered. A face has as few elements as it can,
 * since each is styled and laid out again whenever its card changes piles.
 */
function compactFace(card: Card): string {
  const { suit } = card;
  const box = 'x="6" y="44" width="88" height="90"';
  const figure = courtFigures[makeCard(card)];
  const body = figure
    ? `<image class="body" href="${figure}" ${box} preserveAspectRatio="xMidYMin slice"/><rect class="body frame" ${box} rx="2"/>`
    : path('body', pip(suit, 50, 89, 62));
  return body + compactIndex(card) + path('suit-beneath', pip(suit, 21.5, 61, 31));
}

function compactIndex({ rank, suit }: Card): string {
  return (
    rankText('class="rank"', rank, 22.5, 35, 42, 38) + path('suit-beside', pip(suit, 78, 21, 31))
  );
}

function largeFace({ rank, suit }: Card): string {
  return [
    path('body', pip(suit, 50, 95, 68)),
    rankText('class="rank"', rank, 28.5, 46, 58, 48),
    path('suit-beside', pip(suit, 77, 26, 36)),
    path('suit-beneath', pip(suit, 27, 79, 42)),
  ].join('');
}

function fullFace(card: Card): string {
  const { rank, suit } = card;
  const box = 'x="22" y="25.7" width="56" height="88.6"';
  const figure = courtFigures[makeCard(card)];
  const corners = pip(suit, 12.5, 32.5, 12.5) + pip(suit, 87.5, 107.5, 12.5, true);
  const middle = figure ? pip(suit, 29.5, 35, 12) + pip(suit, 70.5, 105, 12, true) : pipsOf(card);
  return [
    figure ? `<image href="${figure}" ${box}/><rect class="frame" ${box} rx="1"/>` : '',
    path('', corners + middle),
    rankText('class="rank"', rank, 12.5, 21.5, 23, 19),
    rankText('transform="rotate(180 50 70)"', rank, 12.5, 21.5, 23, 19),
    path('suit-beside', pip(suit, 87.5, 13.5, 16)),
  ].join('');
}

function pipsOf({ rank, suit }: Card): string {
  const pattern = PATTERNS[rank];
  if (!pattern) return pip(suit, 50, 70, 48);
  return pattern
    .map(([column, row]) => pip(suit, 50 + column * 17, 70 + row * 40, 20, row > 0))
    .join('');
}

function path(name: string, outline: string): string {
  return `<path class="${name}" d="${outline}"/>`;
}

/** The rank centred on x, standing on y. A 10 is narrowed to `widest`, to show whole in a fan. */
function rankText(
  attribute: string,
  rank: Rank,
  x: number,
  y: number,
  size: number,
  widest: number,
): string {
  const index = rankIndex(rank);
  // The tails of J and Q hang below the line, where the next card would cut them off.
  const [baseline, height] = 'JQ'.includes(index) ? [y - size * 0.085, size * 0.88] : [y, size];
  const narrowed = rank === 10 ? ` textLength="${widest}" lengthAdjust="spacingAndGlyphs"` : '';
  return `<text ${attribute} x="${x}" y="${baseline}" font-size="${height}" text-anchor="middle"${narrowed}>${index}</text>`;
}
