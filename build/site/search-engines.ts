// What search engines and link previews read. Some of it needs the site's address.

import { escape as escapeHtml } from 'html-escaper';
import { choosesLanguage, type Page, tag } from './page.ts';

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
