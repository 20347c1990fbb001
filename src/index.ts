// Every name here is promised to later releases: add with care, and never remove or narrow.
export type { Card, Rank, Suit } from './cards/card.ts';
export { InputError } from './cards/input-error.ts';
export { IllegalMoveError, type Layout } from './games/game.ts';
export type { Pile, Position } from './games/position.ts';
export { type GameRecord, parseRecord } from './play/record.ts';
export { parseRecords } from './play/record-reader.ts';
export { type Replay, replay } from './play/replay.ts';
export { deal, dealLayout, isWon, legalMoves, play, refusal } from './play/rules-api.ts';
export { winnableInterval } from './play/winnable-interval.ts';
export type { Solution, SolveOptions } from './solver/solution.ts';
export { solve, solveAsync } from './solver/solve.ts';
