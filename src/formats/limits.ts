/** In a record. */
export const MAX_MOVES = 1_000_000;
/** In a link. */
export const MOST_SHARED_MOVES = 5000;
