// One game's page in one language, from the page that Vite has built.

import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { escape as escapeHtml } from 'html-escaper';
import { minify_sync } from 'terser';
import type { Plugin, Rolldown } from 'vite';
import { FLOOR } from '../browser-floor.ts';
import { type Bundle, importIn } from '../bundle.ts';
import { courtArt } from '../court-art.ts';

// Vite's own minifier cannot write ES5.
const FIRST_PAINT = minify_sync(readFileSync('src/web/app/first-paint.js', 'utf8'), { ecma: 5 })
  .code as string;
const SCRIPT_TAGS = /\s*<(script type="module".*<\/script|link rel="modulepreload".*)>/g;
const PICTURE = /<div class="picture.*?<\/span><\/div><\/div>/gs;
/** Stands for the way to the root in an article, until its page is known. */
const ROOT = '%root%';

export interface Page {
  readonly language: string;
  readonly locale: string;
  readonly game: string;
  /** From the site's root to the page, and back. */
  readonly path: string;
  readonly root: string;
  readonly name: string;
  readonly title: string;
  readonly heading: string;
  readonly description: string;
  /** What its preview shows. */
  readonly picture: string;
  /** In HTML. */
  readonly article: string;
}

/** The site in one language, as src/web/features/help/static-pages.tsx gives it. */
export interface Edition {
  /** Those that a page has before its script runs, and those of the installed app. */
  readonly words: Readonly<Record<string, string>>;
  readonly pages: readonly [home: Page, ...Page[]];
}

export async function editionIn(language: string, words = language): Promise<Edition> {
  const drawer = await importIn<{ edition(language: string, floor: object): Promise<Edition> }>(
    words,
    'src/web/features/help/static-pages.tsx',
    courtArt(),
    {
      name: 'from-root',
      enforce: 'pre',
      resolveFileUrl: ({ fileName }) => JSON.stringify(ROOT + fileName),
    },
  );
  return drawer.edition(language, { ...FLOOR, safari: FLOOR.ios_saf });
}

/** `head` is what to add to the template's. */
export function htmlOf(
  page: Page,
  { words, files }: Edition & { files: Bundle },
  languages: readonly string[],
  head: readonly string[],
): string {
  const { root, language, locale, game, article } = page;
  const styles = chunksFor(files, 'help')
    .flatMap(({ isEntry, viteMetadata }) => (isEntry ? [] : [...(viteMetadata?.importedCss ?? [])]))
    .map((path) => tag('link', { rel: 'stylesheet', href: root + path }));
  const added = [`<noscript>${styles.reverse().join('')}</noscript>`, ...head, '</head>'];
  // A browser would fetch the pictures' court figures, though hidden, and so hold up the scripts.
  const text = article.replaceAll(ROOT, root).replace(PICTURE, '<noscript>$&</noscript>');
  // first-paint.js fetches them, unless it sends the visitor on to their own language.
  const scripts = chunksFor(files, 'index', game, `${game}-deals`);
  const values = {
    scripts: scripts.map(({ fileName }) => root + fileName).join(' '),
    languages: choosesLanguage(page) ? languages.join(' ') : '',
  };
  // Only Portuguese differs enough between countries to say whose it is.
  const lang = language === 'pt' ? locale : language;
  const template = files.find(({ fileName }) => fileName === 'index.html') as Rolldown.OutputAsset;
  return withFirstPaint(filled(`${template.source}`, { ...words, ...page, ...values }))
    .replace(' lang="en"', ` lang="${lang}"`)
    .replace(SCRIPT_TAGS, '')
    .replace(/(?<= href=")\.\//g, root)
    .replace('</head>', () => added.join('\n'))
    .replace('<!-- article -->', () => text);
}

/** The development server has one page, with no article. */
export function developmentPage(language: string): Plugin {
  return {
    name: 'development-page',
    apply: 'serve',
    async transformIndexHtml(html) {
      const { words, pages } = await editionIn(language);
      const values = { root: './', languages: '', scripts: '' };
      // The server injects styles and opens a socket, which the page's policy forbids.
      const free = html.replace(/<meta\s+http-equiv="Content-Security-Policy".*?>/s, '');
      return withFirstPaint(filled(free, { ...words, ...pages[0], ...values }));
    },
  };
}

/** How a content security policy allows one inline script or style sheet. */
export function allowing(inline: string): string {
  return `'sha256-${hash('sha256', inline, 'base64')}'`;
}

/** Puts first-paint.js inside a page, so that it runs even when no other file can be found. */
export function withFirstPaint(html: string): string {
  return html
    .replace("script-src 'self'", `$& ${allowing(FIRST_PAINT)}`)
    .replace('<!-- first-paint.js -->', () => `<script>${FIRST_PAINT}</script>`);
}

/** Fills the `{names}` in a template. */
export function filled(html: string, values: Readonly<Record<string, string>>): string {
  return html.replace(/\{(\w+)\}/g, (_, key) => escapeHtml(values[key] as string));
}

export function tag(name: string, attributes: Readonly<Record<string, string>>): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escapeHtml(value)}"`,
  );
  return `<${name}${written.join('')} />`;
}

/** The root always sends a visitor on to their own language, and the English pages beside it do so for a shared link. */
export function choosesLanguage({ language, path }: Page): boolean {
  return !path.startsWith(`${language}/`);
}

/** The chunks of these names, and then all that they import. */
function chunksFor(files: Bundle, ...names: string[]): Rolldown.OutputChunk[] {
  const chunks = files.filter((file) => file.type === 'chunk');
  const needed = new Set(names.flatMap((name) => chunks.filter((chunk) => chunk.name === name)));
  for (const { imports } of needed)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  return [...needed];
}
