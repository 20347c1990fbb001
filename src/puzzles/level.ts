// How well the player has been doing, on the scale of the puzzles' ratings.

/** A first try at a puzzle. */
export interface Bout {
  readonly rating: number;
  readonly isWon: boolean;
}

const FIRST_LEVEL = 800;
/** Elo's K. It is large, since a game has only a hundred or so puzzles. */
const MOST_CHANGE = 120;

/** `bouts` are in the order that they were played. */
export function levelAfter(bouts: readonly Bout[]): number {
  return bouts.reduce((level, { rating, isWon }) => {
    const expected = 1 / (1 + 10 ** ((rating - level) / 400));
    return level + MOST_CHANGE * (Number(isWon) - expected);
  }, FIRST_LEVEL);
}
