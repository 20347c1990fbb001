// Has @messageformat/core compile each catalogue, to a module with one typed export for each message.

import { dirname, relative } from 'node:path';
import MessageFormat from '@messageformat/core';
import type { Plugin } from 'vite';
import { PSEUDO, pathIn, placeholdersIn, readCatalogue } from './catalogues.ts';

const PARAMETER_TYPES: Readonly<Record<string, string>> = {
  argument: 'Words',
  select: '(string | number | boolean | undefined)',
  plural: 'number',
  number: 'number',
  rank: 'number',
  suit: '(string | undefined)',
  card: 'Face',
  list: '(readonly Words[])',
  node: 'unknown',
};
/** Those that ICU lacks. The compiler needs only their names, which src/text/formats.ts exports. */
const OWN_FORMATS = ['rank', 'suit', 'card', 'list', 'node'];

/** `path` is where the module stands, in a folder `compiled`. */
export function moduleOf(language: string, path: string): string {
  const { locale = '' } = readCatalogue(language, 'src/text/en/language.json');
  const compiler = new MessageFormat(locale, {
    returnType: 'values',
    customFormatters: Object.fromEntries(OWN_FORMATS.map((name) => [name, String])),
  });
  const messages = Object.entries(readCatalogue(language, path)).map(([key, source]) => {
    try {
      // Under its own name, a message might hide a format.
      return `const $${key} = ${expressionOf(source, compiler)};\nexport { $${key} as ${key} };`;
    } catch (cause) {
      throw new Error(`${pathIn(language, path)}: "${key}" is not a valid message`, { cause });
    }
  });
  const text = relative(dirname(path), 'src/text').replaceAll('\\', '/');
  // The formats are made of language.json's messages, which must not import them in turn.
  const formats = path.endsWith('language.ts')
    ? ''
    : `import { ${OWN_FORMATS} } from '${text}/formats.ts';`;
  return `// @ts-nocheck: written by \`npm run text\`.
import { number, plural } from '@messageformat/runtime';
import { ${new Intl.Locale(locale).language} } from '@messageformat/runtime/lib/cardinals';
import { defineMessage, type Face, type Fixed, select, type Words } from '${text}/message.ts';
${formats}
${messages.join('\n')}\n`;
}

/** Has a bundle speak one language. Each chunk holds only the words that it uses. */
export function wordsIn(language: string): Plugin {
  return {
    name: 'words',
    enforce: 'pre',
    load: {
      filter: { id: /\/text\/compiled\// },
      handler(id) {
        this.addWatchFile(pathIn(language === PSEUDO ? 'en' : language, id));
        return moduleOf(language, id);
      },
    },
  };
}

function expressionOf(source: string, compiler: MessageFormat<'values'>): string {
  const compiled = compiler.compile(source);
  // A parameter that is used in several ways must suit them all.
  const types = new Map<string, Set<string>>();
  for (const { name, format } of placeholdersIn(source)) {
    const type = PARAMETER_TYPES[format];
    if (!type) throw new Error(`There is no format "${format}"`);
    types.set(name, new Set(types.get(name)).add(type));
  }
  if (types.size === 0) return `${JSON.stringify(compiled().join(''))} as Fixed`;
  const params = [...types].map(([name, all]) => `${name}: ${[...all].join(' & ')}`);
  return `/*#__PURE__*/ defineMessage<{ ${params.join('; ')} }>(${compiled})`;
}
