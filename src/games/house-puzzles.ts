// The house game's puzzles, which are too many to travel with its other extras.

export { PUZZLES } from './canfield/puzzles.ts';
