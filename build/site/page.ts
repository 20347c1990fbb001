// One game's page in one language, from the page that Vite has built.

import { fileURLToPath } from 'node:url';
import { escape as escapeHtml } from 'html-escaper';
import { say } from '../../src/text/say.ts';
import { FLOOR } from '../browser-floor.ts';
import { translationOf } from '../text/catalogues.ts';
import { type Respell, readCatalogue } from '../text/compile.ts';

/** What src/web/features/help/static-pages.tsx gives. */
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

const CATALOGUE = fileURLToPath(new URL('../../src/text/en/page.json', import.meta.url));

/** The words that a page has before its script runs, and those of the installed app. */
export function pageWords(language: string, respell?: Respell): Record<string, string> {
  const params = { ...FLOOR, safari: FLOOR.ios_saf };
  const catalogue = readCatalogue(translationOf(CATALOGUE, language), respell);
  return Object.fromEntries(
    [...catalogue].map(([key, pattern]) => [key, say({ pattern, params })]),
  );
}

/** Fills the `{names}` in index.html, but for those in its script. */
export function filled(html: string, values: Readonly<Record<string, string>>): string {
  return html.replace(/<script>.*?<\/script>|\{(\w+)\}/gs, (whole, key) =>
    key ? escapeHtml(values[key] as string) : whole,
  );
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

/** The root is in no one language, so the English for its game has a page of its own. */
function alternatesOf({ game }: Page, pages: readonly Page[], site: URL): Record<string, string>[] {
  return pages
    .filter((page) => page.game === game)
    .flatMap((page) =>
      [page.path && page.language, choosesLanguage(page) && 'x-default'].flatMap((hreflang) =>
        hreflang ? { rel: 'alternate', hreflang, href: new URL(page.path, site).href } : [],
      ),
    );
}

/** What search engines and link previews read. Some of it needs the site's address. */
export function headOf(page: Page, pages: readonly Page[], site: URL | undefined): string[] {
  const { game, path, root, locale, language, title, heading, description, picture } = page;
  const url = site && new URL(path, site).href;
  const image = `${site?.href ?? root}previews/${game}.jpg`;
  const preview = {
    type: 'website',
    title,
    description,
    locale: locale.replace('-', '_'),
    image,
    'image:width': '1200',
    'image:height': '630',
    'image:alt': picture,
    ...(url && { url }),
  };
  const data = {
    '@context': 'https://schema.org',
    // Every kind of application must give a rating or a review, and we have neither.
    '@type': 'Game',
    name: heading,
    description,
    inLanguage: language,
    url,
    image,
    isAccessibleForFree: true,
  };
  const links =
    site && url ? [{ rel: 'canonical', href: url }, ...alternatesOf(page, pages, site)] : [];
  return [
    ...links.map((link) => tag('link', link)),
    ...Object.entries(preview).map(([name, content]) =>
      tag('meta', { property: `og:${name}`, content }),
    ),
    tag('meta', { name: 'twitter:card', content: 'summary_large_image' }),
    `<script type="application/ld+json">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`,
  ];
}

export function sitemapOf(pages: readonly Page[], site: URL): string {
  const entries = pages.map((page) => {
    const links = alternatesOf(page, pages, site).map((link) => tag('xhtml:link', link));
    return `<url><loc>${escapeHtml(new URL(page.path, site).href)}</loc>${links.join('')}</url>`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ...entries,
    '</urlset>\n',
  ].join('\n');
}

/** The site's address as it was given to the build. Throws if it is none. */
export function parseSite(address: string | undefined): URL | undefined {
  if (!address) return undefined;
  const site = URL.parse(address.trim().replace(/\/*$/, '/'));
  if (site && /^https?:$/.test(site.protocol) && !site.search && !site.hash) return site;
  throw new Error(
    `SITE_URL must be an address such as https://example.org/canfield/, not "${address}"`,
  );
}
