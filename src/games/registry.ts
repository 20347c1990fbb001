import { canfield } from './canfield/game.ts';
import type { Game } from './game.ts';
import { chooseById } from './rule-sets.ts';

export const GAMES: readonly Game[] = [canfield];

/** Finds a game by name; Canfield when none is named. */
export function parseGame(value: unknown): Game {
  return value === undefined ? canfield : chooseById(GAMES, value, 'game');
}
