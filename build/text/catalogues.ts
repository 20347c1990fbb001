// Where the catalogues are, and what their ICU messages hold.

import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse, type Token } from '@messageformat/parser';
import { globSync } from 'tinyglobby';

/** English in letters that English lacks, so that any word which bypasses the catalogues shows. */
export const PSEUDO = 'pseudo';
/** The first of the Cyrillic capitals, and of its small letters. */
const [CAPITALS, SMALL_LETTERS] = [0x410, 0x430];

export interface Placeholder {
  readonly name: string;
  /** `argument` if it names none. */
  readonly format: string;
  readonly cases: readonly string[];
}

/** The paths of one language's catalogues. */
export function cataloguesIn(language: string): string[] {
  return globSync(`src/**/text/${language}/*.json`).sort();
}

/** The same catalogue in a language, or as a module in `compiled`. */
export function pathIn(folder: string, catalogue: string): string {
  const name = basename(catalogue).replace(/\w+$/, folder === 'compiled' ? 'ts' : 'json');
  return join(catalogue, '../..', folder, name);
}

export function readCatalogue(language: string, catalogue: string): Record<string, string> {
  if (language !== PSEUDO) return JSON.parse(readFileSync(pathIn(language, catalogue), 'utf8'));
  const english = Object.entries(readCatalogue('en', catalogue));
  return Object.fromEntries(
    english.map(([key, source]) => [key, key === 'locale' ? 'bg' : inCyrillic(source)]),
  );
}

export function placeholdersIn(source: string): Placeholder[] {
  return flatten(parse(source)).flatMap((token) => {
    if (!('arg' in token)) return [];
    const cases = 'cases' in token ? token.cases.map(({ key }) => key) : [];
    return { name: token.arg, format: token.type === 'function' ? token.key : token.type, cases };
  });
}

function inCyrillic(source: string): string {
  const texts = flatten(parse(source)).flatMap(({ type, ctx }) => (type === 'content' ? ctx : []));
  return source.replace(/[a-z]/gi, (letter, at) => {
    if (!texts.some(({ offset, text }) => at >= offset && at < offset + text.length)) return letter;
    const first = letter < 'a' ? CAPITALS : SMALL_LETTERS;
    return String.fromCharCode(first + (letter.charCodeAt(0) % 32) - 1);
  });
}

function flatten(tokens: readonly Token[]): Token[] {
  return tokens.flatMap((token) =>
    'cases' in token ? [token, ...token.cases.flatMap((each) => flatten(each.tokens))] : token,
  );
}
