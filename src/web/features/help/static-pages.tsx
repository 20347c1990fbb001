// Run by the build, once in each language, for the words of that language's pages.

import { renderToString } from 'preact-render-to-string';
import { importTable, MANIFEST } from '../../../games/manifest.ts';
import { pictureOf } from '../../../text/compiled/article.ts';
import { locale } from '../../../text/compiled/language.ts';
import { say } from '../../../text/say.ts';
import { pathOf } from '../../state/site.ts';
import { Article, loadArticle } from './article.tsx';

// The build's runner imports nothing more once this module has loaded.
const TEXTS = await Promise.all(MANIFEST.map(async ({ id }) => loadArticle(await importTable(id))));

/** Each as `Page` in build/site/page.ts. */
export function pagesIn(language: string): Record<string, string>[] {
  return TEXTS.map((text) => {
    const { id: game, name } = text.game;
    const { title, heading, description } = text.facts;
    const path = pathOf(language, game);
    const root = path.replace(/[^/]+/g, '..') || './';
    const article = renderToString(<Article {...text} language={language} root={root} />);
    const picture = say(pictureOf({ name }));
    return {
      language,
      locale,
      game,
      path,
      root,
      name,
      title,
      heading,
      description,
      picture,
      article,
    };
  });
}
