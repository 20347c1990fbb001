// The scripts are bundled once, with a mark in each message's place, and then copied for each language.

import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import type { Pattern } from '../../src/text/message.ts';
import { cataloguesIn, nameOf } from '../text/catalogues.ts';
import { literalOf, moduleOf, type Respell, readCatalogue } from '../text/compile.ts';
import { compiling } from '../text/plugin.ts';

/** Where the marked scripts are bundled. Each language's copies lie at the same depth, so their links hold. */
export const MARKED = 'assets/marked/';
export const SCRIPT_NAMES = {
  entryFileNames: `${MARKED}[name]-[hash].js`,
  // Jekyll, and so GitHub Pages, leaves out a file whose name starts with an underscore.
  chunkFileNames: ({ name }: { name: string }): string =>
    `${MARKED}${name.replace(/^_+/, '')}-[hash].js`,
};

/** A call, which a minifier may drop but cannot fold into its neighbours. */
const MARK = /\b__message\(["'`]([^"'`]+)["'`]\)/g;

export function markedWords(): Plugin {
  return compiling((english, id) =>
    moduleOf(
      readCatalogue(english),
      id,
      (key) => `/*#__PURE__*/ __message("${nameOf(english)}:${key}")`,
    ),
  );
}

export interface Translator {
  /** It has a hash of the words, since the scripts' own names do not. */
  readonly folder: string;
  translate(script: string): string;
}

export function translatorFor(language: string, respell?: Respell): Translator {
  const messages = new Map<string, Pattern>(
    cataloguesIn(language).flatMap((path) =>
      [...readCatalogue(path, respell)].map(([key, pattern]) => [
        `${nameOf(path)}:${key}`,
        pattern,
      ]),
    ),
  );
  const hash = createHash('sha256')
    .update(JSON.stringify([...messages]))
    .digest('hex');
  return {
    folder: `assets/${language}-${hash.slice(0, 8)}/`,
    translate: (script) =>
      script.replace(MARK, (_, name) => literalOf(messages.get(name) as Pattern)),
  };
}
