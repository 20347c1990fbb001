// The library. A change that breaks a name here needs an upgrade step in CHANGELOG.md.
export type { Card, Rank, Suit } from './cards/card.ts';
export { parseRecords } from './formats/reader.ts';
export { type GameRecord, parseRecord, type Replay } from './formats/record.ts';
export type { WrittenPosition } from './formats/written/write.ts';
export { InputError } from './input/error.ts';
export type { Level } from './levels/catalogue.ts';
export { gradedDeals, hint, isDeadEnd, review } from './library/coach.ts';
export { type GameListing, listGames } from './library/games.ts';
export type { GradedDeal, GradedOptions } from './library/graded.ts';
export type { Hint, HintOptions } from './library/hint.ts';
export type { Review, ReviewNote, ReviewOptions } from './library/review.ts';
export { deal, dealLayout, isWon, legalMoves, play, refusal, replay } from './library/rules.ts';
export { solve, solveAsync } from './library/solve.ts';
export { type View, view } from './library/view.ts';
export { type Deal, IllegalMoveError } from './rules/game.ts';
export type { Pile, Position } from './rules/position.ts';
export type { Solution, SolveOptions } from './search/solution.ts';
export { winnableInterval } from './stats/winnable-interval.ts';
