// How a translation may differ from the English.

import { existsSync } from 'node:fs';
import { cataloguesIn, pathIn, placeholdersIn, readCatalogue } from './catalogues.ts';

/** Its messages are each language's own grammar, so they take what they need of these. */
const GRAMMAR = {
  file: 'language.json',
  parameters: ['rank', 'suit', 'form', 'rankName', 'suitName', 'words'],
};
/** What else a translation may do with a parameter, by what the English does with it. */
const OTHER_FORMATS: Readonly<Record<string, readonly string[]>> = {
  argument: ['select', 'plural', 'number'],
  select: ['argument'],
  plural: ['number', 'select', 'argument'],
  number: ['plural', 'select', 'argument'],
  rank: ['select'],
  suit: ['select'],
  card: ['select'],
};

/** One line for each message that is missing or spare, or whose parameters are not the English ones. */
export function faultsIn(language: string): string[] {
  const paths = [...cataloguesIn('en'), ...cataloguesIn(language)];
  return [...new Set(paths.map((path) => pathIn(language, path)))].flatMap((path) => {
    const [english = {}, translated = {}] = ['en', language].map((id) =>
      existsSync(pathIn(id, path)) ? readCatalogue(id, path) : undefined,
    );
    return Object.keys({ ...english, ...translated }).flatMap((key) =>
      differences(english[key], translated[key], path.endsWith(GRAMMAR.file)).map(
        (fault) => `${path}: "${key}" ${fault}`,
      ),
    );
  });
}

export function differences(english?: string, translated?: string, isGrammar = false): string[] {
  if (translated === undefined) return ['is missing'];
  if (english === undefined) return ['is not in the English'];
  const [wanted, found] = [placeholdersIn(english), placeholdersIn(translated)];
  if (isGrammar && wanted.length > 0 && found.length > 0)
    return found.flatMap(({ name }) =>
      GRAMMAR.parameters.includes(name) ? [] : `has no {${name}} to use`,
    );
  const lacking = wanted.filter(({ name }) => !found.some((other) => other.name === name));
  const strange = found.flatMap(({ name, format, cases }) => {
    const uses = wanted.filter((other) => other.name === name);
    if (uses.length === 0) return `has no {${name}} to use`;
    if (!uses.some((use) => use.format === format || OTHER_FORMATS[use.format]?.includes(format)))
      return `cannot use {${name}} as ${format}`;
    const known = uses.flatMap((use) => use.cases);
    if (format !== 'select' || known.length === 0) return [];
    // A card or a rank may be told apart by number, for its gender.
    const unknown = cases.filter((each) => !known.includes(each) && !/^\d+$/.test(each));
    return unknown.map((each) => `has no case "${each}" of {${name}}`);
  });
  return [...new Set([...lacking.map(({ name }) => `leaves out {${name}}`), ...strange])];
}
