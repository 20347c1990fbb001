// Compiles a catalogue of ICU messages to a module with one typed export for each.

import { readFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse, type Token } from '@messageformat/parser';
import type { Pattern, Placeholder } from '../../src/text/message.ts';

const MESSAGE_TYPES = fileURLToPath(new URL('../../src/text/message.ts', import.meta.url));

/** What each format takes. text/say.ts renders them. */
const PARAMETER_TYPES: Readonly<Record<string, string>> = {
  select: 'string | number | boolean | undefined',
  plural: 'number',
  number: 'number',
  rank: 'number',
  suit: 'string | undefined',
  card: 'text.Face',
  list: 'readonly text.Words[]',
  node: 'unknown',
};

/** Changes a catalogue's literal text on its way in. */
export type Respell = (literal: string, key: string) => string;

export function readCatalogue(
  path: string,
  respell: Respell = (same) => same,
): Map<string, Pattern> {
  const sources: Record<string, string> = JSON.parse(readFileSync(path, 'utf8'));
  return new Map(
    Object.entries(sources).map(([key, source]) => {
      try {
        return [key, patternOf(parse(source), (literal) => respell(literal, key))];
      } catch (cause) {
        throw new Error(`${path}: "${key}" is not a valid message`, { cause });
      }
    }),
  );
}

/** A message in a script: its text if it has no parameters, and else its pattern. */
export function literalOf(pattern: Pattern): string {
  return JSON.stringify(
    pattern.every((token) => typeof token === 'string') ? pattern.join('') : pattern,
  );
}

/** `path` is where the module will stand. `mark` gives what to write in place of a message's literal. */
export function moduleOf(
  catalogue: ReadonlyMap<string, Pattern>,
  path: string,
  mark?: (key: string) => string,
): string {
  const types = relative(dirname(path), MESSAGE_TYPES).replaceAll('\\', '/');
  const exports = [...catalogue].map(([key, pattern]) => {
    const params = [...parametersOf(pattern)].map(([name, type]) => `${name}: ${type}`);
    const value = mark?.(key) ?? literalOf(pattern);
    return params.length === 0
      ? `export const ${key} = ${value} as text.Fixed;`
      : `export const ${key} = (params: { ${params.join('; ')} }): text.Message => ({ pattern: ${value}, params });`;
  });
  const heading = `// Written by \`npm run text\`.\nimport type * as text from '${types}';\n`;
  return `${[heading, ...exports].join('\n')}\n`;
}

/** `counted` is the parameter that `#` stands for. */
function patternOf(
  tokens: readonly Token[],
  respell: (text: string) => string,
  counted = '',
): Pattern {
  return tokens.map((token): string | Placeholder => {
    if (token.type === 'content') return respell(token.value);
    if (token.type === 'octothorpe') return [counted, 'number'];
    if (token.type === 'argument') return [token.arg];
    const format = token.type === 'function' ? token.key : token.type;
    if (!(format in PARAMETER_TYPES)) throw new Error(`There is no format "${format}"`);
    if (token.type === 'function') {
      const [style] = token.param ?? [];
      return style?.type === 'content'
        ? [token.arg, format, style.value.trim()]
        : [token.arg, format];
    }
    const cases = token.cases.map(({ key, tokens: inner }) => [
      key.replace(/^=/, ''),
      patternOf(inner, respell, format === 'plural' ? token.arg : counted),
    ]);
    return [token.arg, format, Object.fromEntries(cases)];
  });
}

/** Each parameter's type. One that is used in several ways must suit them all. */
function parametersOf(pattern: Pattern, found = new Map<string, string>()): Map<string, string> {
  for (const token of pattern) {
    if (typeof token === 'string') continue;
    const [name, format = '', style] = token;
    const type = `(${PARAMETER_TYPES[format] ?? 'text.Words'})`;
    const known = found.get(name);
    if (!known?.includes(type)) found.set(name, known ? `${known} & ${type}` : type);
    if (typeof style === 'object')
      for (const inner of Object.values(style)) parametersOf(inner, found);
  }
  return found;
}
