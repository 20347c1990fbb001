import type { Suit } from '../../cards/card.ts';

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
