// Rules that are given one by one, as in `"draw": 1`. To ignore one would answer for another game.

import { GAMES } from '../games/registry.ts';
import { fault, quote } from '../input/error.ts';
import { type Fields, fold } from '../input/typed.ts';
import type { Game } from '../rules/game.ts';
import { namedSetOf, parseRules, switched, valueIn } from '../rules/rule-sets.ts';
import * as words from '../text/compiled/records.ts';

/** Values that can only be meant as that rule, right or wrong. A `move` or a `back` may be anything. */
const MEANT: Readonly<Record<string, RegExp>> = {
  draw: /\d|one|three/,
  passes: /./,
  gaps: /[a-z]/,
  build: /suit|colo|alternat/,
};
const SPELLINGS: Fields = {
  one: 1,
  three: 3,
  true: 'yes',
  false: 'no',
  unlimited: 'any',
  colors: 'colours',
};

export const SWITCHES: NonNullable<Game['switches']> = Object.fromEntries(
  GAMES.flatMap(({ switches = {} }) => Object.entries(switches)),
);

/** The fields that set a rule of any game. */
export function switchesIn(fields: Fields): Fields {
  const given = Object.entries(SWITCHES).flatMap(([field, values]) => {
    if (fields[field] === undefined || typeof fields[field] === 'object') return [];
    const text = fold(`${fields[field]}`);
    const spelt = Object.hasOwn(SPELLINGS, text) ? `${SPELLINGS[text]}` : text;
    const value = values.find((each) => `${each}` === spelt);
    return value !== undefined || MEANT[field]?.test(text) ? [[field, value ?? fields[field]]] : [];
  });
  return Object.fromEntries(given);
}

/** The id of a rule set with some rules changed. Throws InputError. */
export function withSwitches(game: Game, rules: unknown, switches: Fields): string {
  let set = parseRules(game, rules);
  for (const [field, value] of Object.entries(switches)) {
    // Klondike's draw is no switch, but its named sets differ in it.
    const named = game.switches ? game.ruleSets.filter((each) => field in each) : [];
    const values = game.switches?.[field] ?? named.map((each) => valueIn(each, field));
    if (values.length === 0) throw fault(words.noSuchRule({ name: game.name, field }));
    if (!values.some((each) => `${each}` === `${value}`))
      throw fault(words.badRule({ field, values, value: quote(value) }));
    set = switched(game, set, { [field]: value });
  }
  return set.id;
}

/** The games that have the named set which these rules start with. */
export function ownersOf(rules: string): Game[] {
  return GAMES.filter(({ ruleSets }) => ruleSets.some(({ id }) => id === fold(namedSetOf(rules))));
}
