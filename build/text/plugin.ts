import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { say } from '../../src/text/say.ts';
import { FLOOR } from '../browser-floor.ts';
import { moduleOf, type Respell, readCatalogue } from './compile.ts';

const PAGE = fileURLToPath(new URL('../../src/text/en/page.json', import.meta.url));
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

/** The words that the page has before its script runs, and those of the installed app. */
export function pageWords(respell?: Respell): Record<string, string> {
  const params = { ...FLOOR, safari: FLOOR.ios_saf };
  return Object.fromEntries(
    [...readCatalogue(PAGE, respell)].map(([key, pattern]) => [key, say({ pattern, params })]),
  );
}

/** Compiles each catalogue as it is imported, so that a bundle's chunk holds only the words that it uses. */
export function words(respell?: Respell): Plugin {
  return {
    name: 'words',
    enforce: 'pre',
    load: {
      filter: { id: /\/text\/compiled\// },
      handler(id) {
        const source = join(dirname(id), '../en', basename(id).replace(/ts$/, 'json'));
        this.addWatchFile(source);
        return moduleOf(readCatalogue(source, respell), id);
      },
    },
    transformIndexHtml: {
      order: 'pre',
      handler(html) {
        const page = pageWords(respell);
        return html.replace(/\{(\w+)\}/g, (_, key) => `${page[key]}`);
      },
    },
  };
}
