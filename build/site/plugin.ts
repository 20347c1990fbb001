import { fileURLToPath } from 'node:url';
import type { Plugin, Rolldown } from 'vite';
import { courtAddresses } from '../court-art.ts';
import { manifestOf } from '../installable-app.ts';
import { faultsIn } from '../text/catalogues.ts';
import type { Respell } from '../text/compile.ts';
import { importIn, wordsIn } from '../text/plugin.ts';
import { notFoundPage } from './not-found.ts';
import { choosesLanguage, filled, headOf, type Page, pageWords, sitemapOf, tag } from './page.ts';
import { MARKED, translatorFor } from './scripts.ts';

interface SiteOptions {
  readonly languages: readonly string[];
  readonly site: URL | undefined;
  readonly respell?: Respell;
}

const DRAWER = fileURLToPath(
  new URL('../../src/web/features/help/static-pages.tsx', import.meta.url),
);
const SCRIPT_TAG = /\s*<script type="module"[^>]* src="([^"]+)"><\/script>/;
/** Stands for the way to the root in an article, until its page is known. */
const ROOT = '%root%';

/** Writes each language's scripts and manifest, a page for each game in it, and the page for wrong addresses. */
export function staticSite({ languages, site, respell }: SiteOptions): Plugin {
  return {
    name: 'static-site',
    apply: 'build',
    buildStart(): void {
      const faults = languages.flatMap((id) => faultsIn(id).map((fault) => `${id}: ${fault}`));
      if (faults.length > 0) this.error(faults.join('\n'));
    },
    generateBundle: {
      order: 'post',
      async handler(_, bundle): Promise<void> {
        const write = (fileName: string, source: string): string =>
          this.emitFile({ type: 'asset', fileName, source });
        const files = Object.values(bundle);
        const take = (name: string): string => {
          const file = bundle[name] as Rolldown.OutputChunk | Rolldown.OutputAsset;
          const text = file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();
          delete bundle[name];
          return text;
        };
        const styles = articleStyles(bundle);
        const courts = courtAddresses(
          (name) =>
            ROOT +
            files.find((file) => file.type === 'asset' && file.names.includes(name))?.fileName,
        );
        const scripts = Object.keys(bundle)
          .filter((name) => name.startsWith(MARKED))
          .map((name) => [name, take(name)] as const);
        const template = take('index.html');

        const pages: Page[] = [];
        for (const language of languages) {
          const drawer = await importIn<{ pagesIn(language: string): Page[] }>(DRAWER, [
            wordsIn(language, respell),
            courts,
          ]);
          pages.push(...drawer.pagesIn(language));
        }
        for (const language of languages) {
          const { folder, translate } = translatorFor(language, respell);
          for (const [name, code] of scripts) write(name.replace(MARKED, folder), translate(code));
          const words = pageWords(language, respell);
          const own = pages.filter((page) => page.language === language);
          const home = own[0] as Page;
          write(`${home.path}manifest.webmanifest`, JSON.stringify(manifestOf(words, home)));
          for (const page of own) {
            const head = [
              tag('link', { rel: 'manifest', href: `./${home.path}manifest.webmanifest` }),
              `<noscript>${styles.map((href) => tag('link', { rel: 'stylesheet', href: `./${href}` })).join('')}</noscript>`,
            ];
            const html = template
              .replaceAll(MARKED, folder)
              .replace('</head>', `${head.join('\n')}\n</head>`);
            const meta = headOf(page, pages, site).join('\n');
            write(
              `${page.path}index.html`,
              pageFrom(html, page, words, languages).replace('</head>', () => `${meta}\n</head>`),
            );
          }
        }
        write('404.html', notFoundPage(languages, site, respell));
        if (!site) return;
        write('sitemap.xml', sitemapOf(pages, site));
        // Crawlers look for it only at the top of a host.
        if (site.pathname === '/')
          write('robots.txt', `User-agent: *\nAllow: /\nSitemap: ${site.href}sitemap.xml\n`);
      },
    },
  };
}

/** The development server has one page, in one language, and no article. */
export function developmentPage(language: string): Plugin {
  const words = pageWords(language);
  const values = { ...words, language, root: './', game: 'canfield', heading: '' };
  return {
    name: 'development-page',
    apply: 'serve',
    transformIndexHtml: (html) => filled(html, values),
  };
}

function pageFrom(
  template: string,
  page: Page,
  words: Record<string, string>,
  languages: readonly string[],
): string {
  const { root, language, locale, article } = page;
  let html = template.replace(/(?<= (?:href|src)=")\.\//g, root);
  if (choosesLanguage(page)) {
    // first-paint.js adds the script, unless it sends the visitor on to their own language.
    const attributes = `data-languages="${languages.join(' ')}" data-script="${SCRIPT_TAG.exec(html)?.[1]}"`;
    html = html.replace(SCRIPT_TAG, '').replace(' data-root=', ` ${attributes}$&`);
  }
  // Only Portuguese differs enough between countries to say whose it is.
  const lang = language === 'pt' ? locale : language;
  return filled(html, { ...words, ...page })
    .replace(' lang="en"', ` lang="${lang}"`)
    .replace('<!-- article -->', () => article.replaceAll(ROOT, root));
}

/** The style sheets that the article's dialog brings with it. */
function articleStyles(bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const needed = new Set(chunks.filter(({ name }) => name === 'article-dialog'));
  for (const { imports } of needed)
    for (const chunk of chunks)
      if (imports.includes(chunk.fileName) && !chunk.isEntry) needed.add(chunk);
  return [...needed]
    .reverse()
    .flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])]);
}
