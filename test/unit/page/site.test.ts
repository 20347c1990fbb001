import { describe, expect, test } from 'vitest';
import { headOf, parseSite, sitemapOf } from '../../../build/site/search-engines.ts';
import { readCatalogue } from '../../../build/text/catalogues.ts';
import { MANIFEST } from '../../../src/games/manifest.ts';
import { LANGUAGES } from '../../../src/text/languages.ts';
import { readBuild } from '../../browser/host.ts';

const BUILD = readBuild();
const pageAt = (path, language, game) => ({
  language,
  game,
  path,
  html: String(BUILD.get(`${path}index.html`)),
});
const OWN_PAGES = LANGUAGES.flatMap(({ id: language }) =>
  MANIFEST.map(({ id: game }) =>
    pageAt(`${language}/${game}/`.replace(/^en\/|canfield\//g, ''), language, game),
  ),
);
const PAGES = [...OWN_PAGES, pageAt('en/', 'en', 'canfield')];

const contentOf = (html, name) =>
  new RegExp(`(?:name|property)="${name}" content="([^"]+)"`).exec(html)?.[1];

describe.each(PAGES)('/$path', ({ language, path, html }) => {
  test('is whole, and all that it names is in the folder', () => {
    expect(html).toMatch(new RegExp(`<html lang="${language}`));
    expect(html.match(/<h2>/g)).toHaveLength(6);
    expect(html).toContain('class="picture felt"');
    expect(html.replace(/<noscript>.*?<\/noscript>/gs, '')).not.toMatch(/pictured-pile|<image/);
    expect(html.replace(/<script.*?<\/script>/gs, '')).not.toMatch(
      /\{\w+\}|%root%|undefined|NaN|rel="canonical"/,
    );
    expect(JSON.parse(/ld\+json">(.*?)<\/script>/.exec(html)[1])).toMatchObject({
      '@type': 'Game',
      inLanguage: language,
    });

    const named = [...html.matchAll(/ (?:href|src|data-scripts)="([^"]+)"/g)].flatMap(
      ([, addresses]) => addresses.split(' '),
    );
    const files = [...named, contentOf(html, 'og:image')].map((address) =>
      new URL(address, `https://example.org/site/${path}`).pathname
        .replace('/site/', '')
        .replace(/(^|\/)$/, '$1index.html'),
    );
    expect(files.filter((file) => !BUILD.has(file))).toEqual([]);
    expect(files.filter((file) => file.endsWith('index.html'))).toHaveLength(
      MANIFEST.length + LANGUAGES.length - 2,
    );
  });
});

test('no two pages have the same title or description', () => {
  for (const name of ['og:title', 'description'])
    expect(new Set(OWN_PAGES.map(({ html }) => contentOf(html, name))).size).toBe(OWN_PAGES.length);
});

test.each(LANGUAGES)('the scripts in $name have no other language’s words', ({ id }) => {
  const scripts = [...BUILD].filter(([path]) => path.startsWith(`assets/${id}/`));
  const spoken = LANGUAGES.filter((language) => {
    const { drawFirst } = readCatalogue(language.id, 'src/text/en/taps.json');
    return scripts.some(([, file]) => file.includes(drawFirst));
  });
  expect(spoken.map((language) => language.id)).toEqual([id]);
});

test('no file has a name that Jekyll leaves out', () => {
  expect([...BUILD.keys()].filter((path) => /(^|\/)[_.#~]/.test(path))).toEqual([]);
});

test('no script imports the worker’s entry, which WebKit would then run twice', () => {
  const scripts = [...BUILD].filter(([path]) => path.startsWith('assets/en/'));
  const [[starter, code]] = scripts.filter(([, file]) => file.includes('new Worker('));
  const [entry] = /worker-[\w-]+\.js/.exec(code);
  expect(scripts.filter(([, file]) => file.includes(entry)).map(([path]) => path)).toEqual([
    starter,
  ]);
});

test('the site’s address gives canonical and hreflang links, and a sitemap', () => {
  const site = parseSite('https://example.org/cards');
  const pages = PAGES.map((page) => ({
    ...page,
    locale: 'de-DE',
    title: '"<',
    heading: '</script>',
    description: 'd',
    picture: 'p',
  }));
  const head = headOf(
    pages.find(({ path }) => path === 'de/freecell/'),
    pages,
    site,
  ).join('');
  expect(head).toContain('rel="canonical" href="https://example.org/cards/de/freecell/"');
  expect(head).toContain('hreflang="x-default" href="https://example.org/cards/freecell/"');
  expect(head.match(/hreflang/g)).toHaveLength(LANGUAGES.length + 1);
  expect(contentOf(head, 'og:image')).toBe('https://example.org/cards/previews/freecell.jpg');
  expect(head.match(/<\/script>/g)).toHaveLength(1);
  for (const page of pages.filter(({ game }) => game === 'canfield')) {
    const links = headOf(page, pages, site).filter((link) =>
      /hreflang="(en|x-default)"/.test(link),
    );
    expect(links.map((link) => /hreflang="(.*)" href="(.*)"/.exec(link).slice(1))).toEqual([
      ['x-default', 'https://example.org/cards/'],
      ['en', 'https://example.org/cards/en/'],
    ]);
  }
  expect(sitemapOf(pages, site).match(/<loc>/g)).toHaveLength(PAGES.length);
  expect(() => parseSite('example.org')).toThrow('SITE_URL must be');
});
