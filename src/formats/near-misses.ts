// A field that is not ours is ignored, unless both its name and its value show that it was meant as one.

import { GAMES } from '../games/registry.ts';
import { attempt, fault, quote } from '../input/error.ts';
import { type Fields, isObject } from '../input/typed.ts';
import type { Game } from '../rules/game.ts';
import { switched } from '../rules/rule-sets.ts';
import * as words from '../text/compiled/records.ts';
import { headingOf, squeeze } from './board/vocabulary.ts';
import { CARD_FIELDS } from './cards-beside.ts';
import { SWITCHES, switchesIn } from './rule-fields.ts';
import { cellsIn } from './written/arrangement.ts';
import { hasCards, isCount } from './written/cards.ts';

interface Field {
  /** Other names for it, beside slips of spelling. */
  readonly names?: RegExp;
  holds(value: unknown, game: Game): boolean;
}

const startsWithId = (value: unknown, things: readonly { readonly id: string }[]): boolean =>
  typeof value === 'string' &&
  things.some(({ id }) => squeeze(value.split('.')[0] ?? '') === squeeze(id));

const FIELDS: Readonly<Record<string, Field>> = {
  game: {
    names: /^(?:game(?:type|name|id)|type|variant|variation|solitaire)$/,
    holds: (value) => startsWithId(value, GAMES),
  },
  rules: {
    names:
      /^(?:rules?(?:et|set|id|name)|houserules|variant|variation|mode|preset|difficulty|level)$/,
    holds: (value, game) =>
      startsWithId(value, game.ruleSets) || (isObject(value) && hasRule(value)),
  },
  deal: { names: /^(?:(?:deal|game)(?:number|num|no|id)|seed|number)$/, holds: isCount },
  moves: {
    names: /^(?:moves?(?:list|made|played)|history|played)$/,
    holds: (value, game) =>
      Array.isArray(value) && attempt(() => game.parseMove(value[0])) !== undefined,
  },
  position: { holds: isObject },
  layout: { holds: isObject },
  faceDown: { names: /^(?:hidden|down)$/, holds: Array.isArray },
  pass: { names: /^(?:passnumber|currentpass)$/, holds: isCount },
  shufflesLeft: {
    names: /^(?:re)?shuffles(?:remaining)?$/,
    holds: (value, game) => isCount(value) && 'shufflesLeft' in (game.counters ?? {}),
  },
  ...Object.fromEntries(CARD_FIELDS.map((field) => [field, { holds: hasCards }])),
};

export const RECORD_FIELDS: readonly string[] = [...Object.keys(FIELDS), 'seen'];

/** What other programs call the rules of the stock and the foundations. */
const OTHER_RULES =
  /^(?:(?:draw|turn|flip)(?:count|size|mode|type|cards|by|one|three|1|3)|cards(?:per|to)(?:draw|turn)|(?:max|num)?redeals?|(?:max|num)passes|passlimit|worry(?:ing)?back)$/;

/** Throws InputError, with the right spelling. */
export function refuseNearMisses(game: Game, record: Fields): void {
  const inner = [record.layout, record.position].find(isObject);
  const fields = { ...inner, ...record };
  for (const [name, value] of Object.entries(fields)) {
    const word = squeeze(name.slice(0, 40));
    if (isOtherRule(game, name, word, value))
      throw fault(words.notARule({ field: quote(name), example: exampleOf(game) }));
    if (RECORD_FIELDS.includes(name) || value == null) continue;
    const heading = headingOf(word);
    const meant = Object.entries(FIELDS).find(([field, { names, holds }]) => {
      const isPile =
        CARD_FIELDS.includes(field) && field === (heading === 'column' ? 'tableau' : heading);
      const isLike = isPile || names?.test(word) || isSlipFor(word, field.toLowerCase());
      // A seed may be a simulated player's, beside cards that are given.
      const isGiven = (field === 'deal' ? ['deal', 'layout', 'position', 'tableau'] : [field]).some(
        (each) => fields[each] != null,
      );
      return isLike && !isGiven && holds(value, game);
    });
    if (meant) throw fault(words.nearMiss({ field: quote(name), meant: meant[0] }));
  }
}

function isOtherRule(game: Game, name: string, word: string, value: unknown): boolean {
  if (isObject(value)) return /^(?:options|settings|config)$/.test(word) && hasRule(value);
  if (Array.isArray(value) || value == null || Object.hasOwn(SWITCHES, name)) return false;
  if (/^(?:num|free)?cells$/.test(word))
    return isCount(value) && Number(value) !== cellsIn(game).length;
  return (
    OTHER_RULES.test(word) ||
    hasRule({ [word]: value }) ||
    (/^(?:turn|draws)$/.test(word) && /^[13]$/.test(`${value}`))
  );
}

function hasRule(fields: Fields): boolean {
  return (
    Object.keys(switchesIn(fields)).length > 0 ||
    Object.keys(fields).some((name) => OTHER_RULES.test(squeeze(name)))
  );
}

function exampleOf(game: Game): string {
  const [first] = game.ruleSets;
  return game.switches ? switched(game, first, { draw: 1, passes: 3 }).id : first.id;
}

/** The same but for one letter, or for two that are swapped. The first is seldom wrong. */
function isSlipFor(word: string, field: string): boolean {
  const at = [...field, ''].findIndex((letter, index) => letter !== word.charAt(index));
  if (at <= 0) return at < 0;
  const [typed, right] = [word.slice(at), field.slice(at)];
  const swapped = typed.charAt(1) + typed.charAt(0) + typed.slice(2);
  return (
    [typed, typed.slice(1)].includes(right.slice(1)) || [typed.slice(1), swapped].includes(right)
  );
}
