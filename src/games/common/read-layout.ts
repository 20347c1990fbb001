// Checks for the parts of a layout that comes from outside. Each throws InputError.
import { type Card, parseCard } from '../../cards/card.ts';
import { InputError, isObject, listWords, quote, readAt } from '../../cards/input-error.ts';

export function field(layout: unknown, name: string): unknown {
  if (!isObject(layout)) throw new InputError(`a layout must be an object, not ${quote(layout)}`);
  if (layout[name] === undefined) throw new InputError(`the layout has no "${name}"`);
  return layout[name];
}

export function parseList(value: unknown, place: string, size: number, what: string): unknown[] {
  const wanted = `${size} ${what}${size === 1 ? '' : 's'}`;
  if (!Array.isArray(value)) {
    throw new InputError(`${place} must be a list of ${wanted}, not ${quote(value)}`);
  }
  if (value.length !== size) {
    throw new InputError(`${place} must hold ${wanted}, not ${value.length}`);
  }
  return Array.from(value);
}

export function parseCards(value: unknown, place: string, size: number): string[] {
  return parseList(value, place, size, 'card').map((card, index) =>
    parseCardAt(card, `card ${index + 1} of ${place}`),
  );
}

export function parseCardAt(value: unknown, place: string): string {
  return readAt(place, () => parseCard(value).id);
}

/** Checks that the cards are those of the pack, given that there are as many. */
export function checkPack(ids: readonly string[], pack: readonly Card[]): void {
  const tallies = [...new Set(pack)].map((card) => ({
    id: card.id,
    found: ids.filter((id) => id === card.id).length,
    due: pack.filter((other) => other === card).length,
  }));
  const missing = tallies
    .filter(({ found, due }) => found < due)
    .map(({ id, found }) => (found > 0 ? `one ${id}` : id));
  if (missing.length === 0) return;
  const repeats = tallies
    .filter(({ found, due }) => found > due)
    .map(({ id, found }) => `${id} appears ${found === 2 ? 'twice' : `${found} times`}`);
  const absent = `${listWords(missing, 'and')} ${missing.length === 1 ? 'is' : 'are'} missing`;
  throw new InputError(`${repeats.join(', ')} and ${absent}`);
}
