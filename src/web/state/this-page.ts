import { DEFAULT_TABLE } from '../../games/tables.ts';

const {
  root = './',
  language = 'en',
  game = DEFAULT_TABLE.game.id,
} = globalThis.document?.documentElement.dataset ?? {};

/** Which of the site's pages this is. `root` leads from it to the site's root. */
export const THIS_PAGE = { root, language, game };
