// npm run build:web: writes the game as static files that work from any sub-path. It is bundled once
// in each language, so a page loads no catalogue. `--pseudo FOLDER` is for the tests.

import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { LANGUAGES } from '../../src/text/languages.ts';
import { configIn } from '../../vite.config.ts';
import { bundle } from '../bundle.ts';
import { PSEUDO } from '../text/catalogues.ts';
import { faultsIn } from '../text/faults.ts';
import { manifestOf, serviceWorkerFor } from './installable-app.ts';
import { notFoundPage } from './not-found.ts';
import { editionIn, htmlOf, tag } from './page.ts';
import { headOf, parseSite, sitemapOf } from './search-engines.ts';

const { pseudo } = parseArgs({ options: { pseudo: { type: 'string' } } }).values;
const folder = pseudo ?? 'dist/web';
const site = parseSite(process.env.SITE_URL);
const languages = pseudo ? [LANGUAGES[0].id] : LANGUAGES.map(({ id }) => id);

const faults = languages.flatMap(faultsIn);
if (faults.length > 0) throw new Error(faults.join('\n'));

const editions = await Promise.all(
  languages.map(async (language) => {
    const words = pseudo ? PSEUDO : language;
    const files = await bundle(configIn(language, words));
    return { ...(await editionIn(language, words)), files };
  }),
);
const allPages = editions.flatMap(({ pages }) => pages);

rmSync(folder, { recursive: true, force: true });
cpSync('src/web/public', folder, { recursive: true });
// The typeface's licence must travel with it, and Vite collects only those of scripts.
write('licence-bitter.txt', readFileSync('node_modules/@fontsource-variable/bitter/LICENSE'));
for (const edition of editions) {
  const { files, pages, words } = edition;
  for (const file of files)
    if (file.fileName !== 'index.html')
      write(file.fileName, file.type === 'chunk' ? file.code : file.source);
  const manifest = `${pages[0].path}manifest.webmanifest`;
  write(manifest, JSON.stringify(manifestOf(words, pages[0])));
  for (const page of pages) {
    const link = tag('link', { rel: 'manifest', href: page.root + manifest });
    const head = [link, ...headOf(page, allPages, site)];
    write(`${page.path}index.html`, htmlOf(page, edition, languages, head));
  }
}
write('sw.js', await serviceWorkerFor(folder));

// The service worker has no use for the rest.
write('404.html', notFoundPage(editions, site));
if (site) write('sitemap.xml', sitemapOf(allPages, site));
// Crawlers look for it only at the top of a host.
if (site?.pathname === '/')
  write('robots.txt', `User-agent: *\nAllow: /\nSitemap: ${site.href}sitemap.xml\n`);

function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}
