export const ILLEGAL_MOVE = 1;
export const BAD_USAGE = 2;
