// The only list of games. Each is a folder of that name, whose parts are loaded when they are needed.

import type { Coaching } from '../coach/coaching.ts';
import type { GameHelp } from '../handling/help.ts';
import type { TableGame } from '../handling/table-game.ts';
import { chooseById } from '../input/typed.ts';
import type { Level } from '../levels/catalogue.ts';
import type { Grader } from '../levels/grading.ts';
import type { Bank } from '../puzzles/bank.ts';
import type { Listing } from '../rules/game.ts';
import { listing as canfield } from './canfield/listing.ts';
import { listing as crescent } from './crescent/listing.ts';
import { listing as fortyThieves } from './forty-thieves/listing.ts';
import { listing as freecell } from './freecell/listing.ts';
import { listing as klondike } from './klondike/listing.ts';
import { listing as storehouse } from './storehouse/listing.ts';
import { listing as yukon } from './yukon/listing.ts';

/** The first is the default. */
export const MANIFEST: readonly Listing[] = [
  canfield,
  klondike,
  freecell,
  yukon,
  fortyThieves,
  crescent,
  storehouse,
];

/** The game at the site's bare address, and of a record that names none. */
export const DEFAULT_GAME: string = canfield.id;

/** Finds a game by name, or the default when none is named. Throws InputError. */
export function parseListing(value: unknown): Listing {
  return value === undefined ? canfield : chooseById(MANIFEST, value, 'game');
}

/** Throws InputError if there is no such game. */
export async function importTable(game: unknown): Promise<TableGame> {
  return (await import(`./${parseListing(game).id}/table.ts`)).table;
}

export function importHelp(game: string): Promise<GameHelp> {
  return import(`./${parseListing(game).id}/help.ts`);
}

/** One level's graded deals, packed. */
export async function importDeals(game: string, rules: string, level: Level): Promise<string> {
  return (await import(`./${game}/deals/${rules}/${level}.ts`)).default;
}

export async function importPuzzles(game: string): Promise<Bank> {
  return (await import(`./${parseListing(game).id}/puzzles.ts`)).bank;
}

export async function importCoaching(game: string): Promise<Coaching> {
  return (await import(`./${parseListing(game).id}/coach.ts`)).coaching;
}

export async function importGrader(game: string, rules: string): Promise<Grader> {
  return (await import(`./${parseListing(game).id}/coach.ts`)).createGrader(rules);
}
