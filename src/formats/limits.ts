// Input past one of these is refused. See docs/developers/input.md.

/** In characters. This and the next two hold for a backup's entries as well as for records. */
export const MAX_RECORD_LENGTH = 32_000_000;
export const MAX_NESTING = 64;
export const MAX_MOVES = 1_000_000;
/** In a link. */
export const MOST_SHARED_MOVES = 5000;
