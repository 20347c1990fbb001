// Where the catalogues are, and how a translation may differ from the English.

import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Pattern, Placeholder } from '../../src/text/message.ts';
import { readCatalogue } from './compile.ts';

const SOURCE = fileURLToPath(new URL('../../src', import.meta.url));
/** Its messages are each language's own grammar, so they take what they need of these. */
const GRAMMAR = { file: 'language.json', parameters: ['rank', 'suit', 'form', 'words'] };
/** What a translation may do with a parameter, by what the English does with it. */
const FORMATS_FOR: Readonly<Record<string, readonly string[]>> = {
  '': ['', 'select', 'plural', 'number'],
  select: ['select', ''],
  plural: ['plural', 'number', 'select', ''],
  number: ['plural', 'number', 'select', ''],
  rank: ['rank', 'select'],
  suit: ['suit', 'select'],
  card: ['card', 'select'],
  list: ['list'],
  node: ['node'],
};

/** The paths of one language's catalogues. */
export function cataloguesIn(language: string): string[] {
  return readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.json') && basename(dirname(path)) === language)
    .sort()
    .map((path) => join(SOURCE, path));
}

/** The same catalogue in another language. */
export function translationOf(catalogue: string, language: string): string {
  return join(catalogue, '../..', language, basename(catalogue));
}

/** A catalogue's name in any language, such as `games/yukon/text/game`. */
export function nameOf(catalogue: string): string {
  const path = join(catalogue, '../..', basename(catalogue).replace(/\.\w+$/, ''));
  return relative(SOURCE, path).replaceAll('\\', '/');
}

/** One line for each message that is missing or spare, or whose parameters are not the English ones. */
export function faultsIn(language: string): string[] {
  const read = (path: string): Map<string, Pattern> =>
    existsSync(path) ? readCatalogue(path) : new Map();
  const originals = [
    ...cataloguesIn('en'),
    ...cataloguesIn(language).map((path) => translationOf(path, 'en')),
  ];
  return [...new Set(originals)].flatMap((path) => {
    const [english, translated] = [read(path), read(translationOf(path, language))];
    return [...new Set([...english.keys(), ...translated.keys()])].flatMap((key) =>
      differences(english.get(key), translated.get(key), basename(path) === GRAMMAR.file).map(
        (fault) => `${nameOf(path)}: "${key}" ${fault}`,
      ),
    );
  });
}

export function differences(
  english: Pattern | undefined,
  translated: Pattern | undefined,
  isGrammar = false,
): string[] {
  if (!translated) return ['is missing'];
  if (!english) return ['is not in the English'];
  const [wanted, found] = [placeholdersIn(english), placeholdersIn(translated)];
  if (isGrammar && wanted.length > 0 && found.length > 0)
    return found.flatMap(([name]) =>
      GRAMMAR.parameters.includes(name) ? [] : `has no {${name}} to use`,
    );
  const lacking = wanted.filter(([name]) => !found.some(([other]) => other === name));
  const strange = found.flatMap(([name, format = '', style]) => {
    const uses = wanted.filter(([other]) => other === name);
    if (uses.length === 0) return `has no {${name}} to use`;
    if (!uses.some(([, own = '']) => FORMATS_FOR[own]?.includes(format)))
      return `cannot use {${name}} as ${format || 'text'}`;
    if (typeof style !== 'object' || format !== 'select') return [];
    // A card or a rank may be told apart by number, for its gender.
    const known = uses.flatMap(([, , cases]) =>
      typeof cases === 'object' ? Object.keys(cases) : [],
    );
    const unknown = Object.keys(style).filter(
      (each) => !known.includes(each) && !/^(\d+|other)$/.test(each),
    );
    return known.length > 0 ? unknown.map((each) => `has no case "${each}" of {${name}}`) : [];
  });
  return [...new Set([...lacking.map(([name]) => `leaves out {${name}}`), ...strange])];
}

export function placeholdersIn(pattern: Pattern): Placeholder[] {
  return pattern.flatMap((token) => {
    if (typeof token === 'string') return [];
    const [, , style] = token;
    return [
      token,
      ...(typeof style === 'object' ? Object.values(style).flatMap(placeholdersIn) : []),
    ];
  });
}
