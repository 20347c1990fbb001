import { basename, dirname, join } from 'node:path';
import { type Plugin, runnerImport } from 'vite';
import { translationOf } from './catalogues.ts';
import { moduleOf, type Respell, readCatalogue } from './compile.ts';

/** The first of the Cyrillic capitals, and of its small letters. */
const [CAPITALS, SMALL_LETTERS] = [0x410, 0x430];

/** A language that shares no letter with English, so that any word which bypasses the catalogues shows. */
export const pseudoLanguage: Respell = (literal, key) =>
  key === 'locale'
    ? 'bg'
    : literal.replace(/[a-z]/gi, (letter) =>
        String.fromCharCode(
          (letter < 'a' ? CAPITALS : SMALL_LETTERS) + (letter.charCodeAt(0) % 32) - 1,
        ),
      );

/** Stands `moduleFor` in for each compiled catalogue, so that a bundle's chunk holds only the words that it uses. */
export function compiling(moduleFor: (english: string, id: string) => string): Plugin {
  return {
    name: 'words',
    enforce: 'pre',
    load: {
      filter: { id: /\/text\/compiled\// },
      handler(id) {
        const english = join(dirname(id), '../en', basename(id).replace(/ts$/, 'json'));
        this.addWatchFile(english);
        return moduleFor(english, id);
      },
    },
  };
}

export function wordsIn(language: string, respell?: Respell): Plugin {
  return compiling((english, id) =>
    moduleOf(readCatalogue(translationOf(english, language), respell), id),
  );
}

/** Vite's runner fails on a style sheet, and has no use for one. */
const NO_STYLES: Plugin = {
  name: 'no-styles',
  enforce: 'pre',
  resolveId: (id) => (id.endsWith('.css') ? '\0no-styles' : undefined),
  load: (id) => (id === '\0no-styles' ? '' : undefined),
};

/** Runs a module of the source with its words in another language. */
export async function importIn<T>(path: string, plugins: Plugin[]): Promise<T> {
  return (await runnerImport<T>(path, { plugins: [NO_STYLES, ...plugins] })).module;
}
