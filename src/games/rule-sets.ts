import { InputError, listWords, quote } from '../cards/input-error.ts';
import type { Game, RuleSet } from './game.ts';

/** Finds a game's rule set by name, or its default when none is named. */
export function parseRules(game: Game, value: unknown): RuleSet {
  if (value === undefined) return game.ruleSets[0];
  return chooseById(game.ruleSets, value, 'rule set');
}

/** Picks one of a few named things, whatever the letter case, or lists the names that exist. */
export function chooseById<T extends { readonly id: string }>(
  choices: readonly T[],
  value: unknown,
  what: string,
): T {
  const id = typeof value === 'string' ? value.trim().toLowerCase() : undefined;
  const found = choices.find((choice) => choice.id === id);
  if (found) return found;
  const ids = choices.map((choice) => choice.id);
  throw new InputError(`${quote(value)} is not a known ${what} (use ${listWords(ids, 'or')})`);
}
