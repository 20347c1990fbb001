// Run by the build, once in each language, for the words of that language's pages.

import { renderToString } from 'preact-render-to-string';
import { importTable, MANIFEST } from '../../../games/manifest.ts';
import { pictureOf } from '../../../text/compiled/article.ts';
import { locale } from '../../../text/compiled/language.ts';
import { say } from '../../../text/say.ts';
import { linkTo, pathOf } from '../../state/site.ts';
import { Article, loadArticle } from './article.tsx';

// The build's runner imports nothing more once this module has loaded.
const TEXTS = await Promise.all(
  MANIFEST.map(async ({ id }) => loadArticle((await importTable(id)).game)),
);

/** Each as `Page` in build/site/page.ts. */
export function pagesIn(language: string): Record<string, string>[] {
  return TEXTS.flatMap((text) => {
    const { id: game, name } = text.game;
    const { title, heading, description } = text.facts;
    const picture = say(pictureOf({ name }));
    const words = { language, locale, game, name, title, heading, description, picture };
    return [...new Set([pathOf(language, game), linkTo(language, game)])].map((path) => {
      const root = path.replace(/[^/]+/g, '..') || './';
      const article = renderToString(<Article {...text} language={language} root={root} />);
      return { ...words, path, root, article };
    });
  });
}
