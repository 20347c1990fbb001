declare module 'virtual:game-pictures' {
  /** Each game's opening, from the lowest card up, by the game's id. */
  const pictures: Readonly<Record<string, readonly import('../../table/pieces.ts').Piece[]>>;
  export default pictures;
}
