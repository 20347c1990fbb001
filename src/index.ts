// Every name here is promised to later releases: add with care, and never remove or narrow.
export type { Card, Rank, Suit } from './cards/card.ts';
export { type GameRecord, parseRecord } from './formats/record.ts';
export { parseRecords } from './formats/record-reader.ts';
export { type Replay, replay } from './formats/replay.ts';
export { InputError } from './input/error.ts';
export { deal, dealLayout, isWon, legalMoves, play, refusal } from './library/rules.ts';
export { solve, solveAsync } from './library/solve.ts';
export { type Deal as Layout, IllegalMoveError } from './rules/game.ts';
export type { Pile, Position } from './rules/position.ts';
export type { Solution, SolveOptions } from './search/solution.ts';
export { winnableInterval } from './stats/winnable-interval.ts';
