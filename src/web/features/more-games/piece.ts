/** One card of a game's picture. Lengths are in hundredths of the picture's width. */
export type Piece = readonly [
  /** A card in notation, `back`, or `slot` for an empty place. */
  shows: string,
  x: number,
  y: number,
  width: number,
  angle: number,
];
