// The site's pages: one for each game in each language. build/site/ writes them.

import { DEFAULT_GAME } from '../../games/manifest.ts';
import { LANGUAGES } from '../../text/languages.ts';

const {
  root = './',
  language = 'en',
  game = DEFAULT_GAME,
} = globalThis.document?.documentElement.dataset ?? {};

/** Which of the site's pages this is. `root` leads from it to the site's root. */
export const THIS_PAGE = { root, language, game };

/** From the site's root: '', `freecell/`, `de/` or `de/freecell/`. */
export function pathOf(language: string, game: string): string {
  const folders = [language !== LANGUAGES[0].id && language, game !== DEFAULT_GAME && game];
  return folders.map((folder) => (folder ? `${folder}/` : '')).join('');
}

/** The same for a link that must stay in its language, which the bare root would not. */
export function linkTo(language: string, game: string): string {
  return pathOf(language, game) || `${language}/`;
}
