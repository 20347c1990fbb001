// Run by the build, once in each language, for the words of that language's pages.

import { renderToString } from 'preact-render-to-string';
import { importHelp, importTable, MANIFEST } from '../../../games/manifest.ts';
import { pictureOf } from '../../../text/compiled/article.ts';
import { locale } from '../../../text/compiled/language.ts';
import * as pageWords from '../../../text/compiled/page.ts';
import { say } from '../../../text/say.ts';
import { linkTo, pathOf } from '../../state/site.ts';
import { Article } from './article.tsx';

type Floor = Parameters<typeof pageWords.tooOld>[0];

/** An `Edition`, as in build/site/page.ts. */
export async function edition(language: string, floor: Floor): Promise<object> {
  const pages = MANIFEST.map(async ({ id, name }) => {
    const [{ game }, facts] = await Promise.all([importTable(id), importHelp(id)]);
    const { title, heading, description } = facts;
    const picture = say(pictureOf({ name }));
    const words = { language, locale, game: id, name, title, heading, description, picture };
    return [...new Set([pathOf(language, id), linkTo(language, id)])].map((path) => {
      const root = path.replace(/[^/]+/g, '..') || './';
      const article = <Article game={game} facts={facts} language={language} root={root} />;
      return { ...words, path, root, article: renderToString(article) };
    });
  });
  const words = { ...pageWords, tooOld: say(pageWords.tooOld(floor)) };
  return { words, pages: (await Promise.all(pages)).flat() };
}
