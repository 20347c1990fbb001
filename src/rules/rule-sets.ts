// A rule set is a named one with any of its game's switches changed: `classic.draw-1.passes-3`.

import { fault, quote } from '../input/error.ts';
import { chooseById, fold } from '../input/typed.ts';
import * as words from '../text/compiled/input.ts';
import type { Fixed } from '../text/message.ts';

/** The values of each switch. A rule set's id lists its switches in this order. */
type Switches = Readonly<Record<string, readonly (string | number)[]>>;

/** Each switch is a field of its own. A game may add others, which only a name can choose. */
export interface RuleSet {
  readonly id: string;
  readonly name: Fixed;
  readonly summary: Fixed;
  /** In a game whose levels differ in their rules, the level that is played under these. */
  readonly level?: string;
  /** Too few of its deals can be won to sort them into levels. */
  readonly hasNoLevels?: boolean;
  /** In house rules, the switches that differ from the set whose name and summary these bear. */
  readonly changes?: readonly string[];
}

export interface RuleBook<R extends RuleSet = RuleSet> {
  /** The named sets. The first is the default, and new ones go last: ids depend on the order. */
  readonly ruleSets: readonly [R, ...R[]];
  readonly switches?: Switches;
}

const DESCRIPTIVE_FIELDS = ['id', 'name', 'summary', 'hasNoLevels', 'changes'];

/** The rule sets that have been read, by their game's named sets and then by id. */
const KNOWN = new Map<readonly RuleSet[], Map<unknown, RuleSet>>();

/** Reads a rule set as people write it, or gives the default for none. Throws InputError. */
export function parseRules<R extends RuleSet>(book: RuleBook<R>, value: unknown): R {
  const { ruleSets } = book;
  if (value === undefined || value === ruleSets[0].id) return ruleSets[0];
  const known = KNOWN.get(ruleSets)?.get(value);
  if (known) return known as R;
  const rules = readRules(book, value);
  KNOWN.set(ruleSets, (KNOWN.get(ruleSets) ?? new Map()).set(rules.id, rules));
  return rules;
}

function readRules<R extends RuleSet>(book: RuleBook<R>, value: unknown): R {
  const { ruleSets, switches } = book;
  if (!switches || typeof value !== 'string') return chooseById(ruleSets, value, 'rules');

  const [name = '', ...written] = value.split('.');
  const all = Object.entries(switches).flatMap(([field, values]) =>
    values.map((each) => ({ id: `${field}-${each}`, field, value: each })),
  );
  if (all.some(({ id }) => id === fold(name)))
    throw fault(
      words.switchFirst({ value: quote(name), example: `${ruleSets[0].id}.${fold(name)}` }),
    );
  const named = chooseById(ruleSets, name, 'rules');
  const chosen = written.map((text) => chooseById(all, text, 'switch'));
  const values = Object.fromEntries(chosen.map(({ field, value }) => [field, value]));
  const loser = chosen.find(({ field, value }) => values[field] !== value);
  if (loser)
    throw fault(
      words.switchesClash({ one: loser.id, other: `${loser.field}-${values[loser.field]}` }),
    );
  return switched(book, named, values);
}

/** The rules with some switches set, under their one spelling: from the nearest named set. */
export function switched<R extends RuleSet>(
  { ruleSets, switches = {} }: RuleBook<R>,
  rules: R,
  values: Readonly<Record<string, unknown>>,
): R {
  const wanted: Record<string, unknown> = { ...(rules as object), ...values };
  const differences = (named: R): string[] =>
    Object.keys({ ...switches, ...wanted }).filter(
      (field) => !DESCRIPTIVE_FIELDS.includes(field) && named[field as keyof R] !== wanted[field],
    );
  const nearest = ruleSets
    .filter((named) => differences(named).every((field) => field in switches))
    .reduce((best, named) => (differences(named).length < differences(best).length ? named : best));
  const changes = differences(nearest);
  if (changes.length === 0) return nearest;
  const { id, name, summary } = nearest;
  const spelt = [id, ...changes.map((field) => `${field}-${wanted[field]}`)].join('.');
  return { ...rules, ...values, id: spelt, name, summary, hasNoLevels: false, changes };
}

/** A switch's value in a rule set. */
export function valueIn(rules: RuleSet, field: string): string {
  return `${rules[field as keyof RuleSet]}`;
}

/** The id of the named set that a rule set is written from. */
export function namedSetOf(rules: string): string {
  return rules.split('.')[0] as string;
}
