// A position in one word that a link can carry unescaped, which is also how a saved game holds it:
// `base-J_foundations-0.JDQD.0.0_tableau-9H.2C.7H.8D7C6D_reserve-XXXX7S_…`

import { fault, quote } from '../../input/error.ts';
import { fold } from '../../input/typed.ts';
import type { Game } from '../../rules/game.ts';
import * as words from '../../text/compiled/written.ts';
import { type Arrangement, placesIn } from './arrangement.ts';
import { refuseFaults } from './faults.ts';
import { readArrangement } from './read.ts';
import { UNKNOWN, writePosition } from './write.ts';

/** Twice what the largest game needs. */
const MOST_CHARACTERS = 1500;
const EMPTY = '0';
const PILE_LISTS = ['foundations', 'cells', 'tableau'];
const PILES = ['reserve', 'stock', 'waste', 'learnt'];
const VALUES = ['base', 'faceDown', 'pass', 'shufflesLeft', 'seen'];

export function makeCompact(game: Game, arrangement: Arrangement): string {
  const { learnt } = arrangement;
  const pileText = (pile: unknown): string =>
    [pile ?? []].flat().join('').replaceAll(UNKNOWN, 'X') || EMPTY;
  return Object.entries({ ...writePosition(game, arrangement), ...(learnt?.length && { learnt }) })
    .map(([field, value]) => {
      if (PILES.includes(field)) return `${field}-${pileText(value)}`;
      const parts = [value].flat();
      return `${field}-${(PILE_LISTS.includes(field) ? parts.map(pileText) : parts).join('.')}`;
    })
    .join('_');
}

/** Reads it in any letter case. Throws InputError unless it is a possible position. */
export function parseCompact(game: Game, rules: string, text: string): Arrangement {
  const damaged = fault(words.notCompact({ value: quote(text) }));
  if (text.length > MOST_CHARACTERS) throw damaged;
  const cardsIn = (pile: string): string[] =>
    (pile === EMPTY ? [] : (pile.match(/x|.[cdhs]b?|./gs) ?? [])).map((name) =>
      name === 'x' ? UNKNOWN : name,
    );
  const entries = fold(text)
    .split('_')
    .map((part) => {
      const [name, value, extra] = part.split('-');
      const field = [...PILE_LISTS, ...PILES, ...VALUES].find((each) => fold(each) === name);
      if (!field || !value || extra !== undefined) throw damaged;
      if (PILE_LISTS.includes(field)) return [field, value.split('.').map(cardsIn)];
      if (PILES.includes(field)) return [field, cardsIn(value)];
      return [field, field === 'faceDown' ? value.split('.') : value];
    });
  const fields = Object.fromEntries(entries);
  const arrangement = readArrangement(game, rules, fields);
  refuseFaults(game, arrangement);
  // In the order written, or the game would not be saved as the text that it was opened from.
  const places = placesIn(arrangement);
  const learnt = [...new Set<string>(fields.learnt)].flatMap(
    (name) => places.find(({ id }) => id?.toLowerCase() === name)?.id ?? [],
  );
  return learnt.length > 0 ? { ...arrangement, learnt } : arrangement;
}
