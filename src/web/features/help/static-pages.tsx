// Run by the build, once in each language, for the words of that language's pages.

import { renderToString } from 'preact-render-to-string';
import { importTable, MANIFEST } from '../../../games/manifest.ts';
import { pictureOf } from '../../../text/compiled/article.ts';
import { locale } from '../../../text/compiled/language.ts';
import * as pageWords from '../../../text/compiled/page.ts';
import { say } from '../../../text/say.ts';
import { linkTo, pathOf } from '../../state/site.ts';
import { Article, loadArticle } from './article.tsx';

type Floor = Parameters<typeof pageWords.tooOld>[0];

/** An `Edition`, as in build/site/page.ts. */
export async function edition(language: string, floor: Floor): Promise<object> {
  const texts = await Promise.all(
    MANIFEST.map(async ({ id }) => loadArticle((await importTable(id)).game)),
  );
  const pages = texts.flatMap((text) => {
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
  return { words: { ...pageWords, tooOld: say(pageWords.tooOld(floor)) }, pages };
}
