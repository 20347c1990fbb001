import { canfield } from './canfield/game.ts';
import { crescent } from './crescent/game.ts';
import { fortyThieves } from './forty-thieves/game.ts';
import { freecell } from './freecell/game.ts';
import type { Game } from './game.ts';
import { klondike } from './klondike/game.ts';
import { chooseById } from './rule-sets.ts';
import { yukon } from './yukon/game.ts';

/** For the library and the command. The page loads one game at a time, through `tables.ts`. */
export const GAMES: readonly Game[] = [canfield, klondike, freecell, yukon, fortyThieves, crescent];

/** Finds a game by name; Canfield when none is named. */
export function parseGame(value: unknown): Game {
  return value === undefined ? canfield : chooseById(GAMES, value, 'game');
}
