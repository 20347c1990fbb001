// The modules that the build provides.

declare module 'virtual:court-art' {
  /** The address of each court card's figure, by its notation. */
  const figures: Readonly<Record<string, string>>;
  export default figures;
}

declare module 'virtual:game-pictures' {
  /** Each game's opening, from the lowest card up, by the game's id. */
  const pictures: Readonly<Record<string, readonly import('./table/pieces.ts').Piece[]>>;
  export default pictures;
}
