// Serves the whole game, in the languages in use, from the browser's cache. Workbox's precache is no
// use here: it drops a release's files when the next takes over, while another tab may still be running on them.

import { FILES, folderOf, IDS, languageOfPage, pathOf, ROOT_LANGUAGE, ROOT_PAGE } from './files.ts';
import { dropEarlierReleases, findFile, keepRelease, languagesKept } from './releases.ts';

declare const self: ServiceWorkerGlobalScope;

const LANGUAGE_FOLDER = new RegExp(`^(${IDS.join('|')})/`);

self.addEventListener('install', (event) => event.waitUntil(languagesInUse().then(keepRelease)));

// The first visit's tab then works offline too, without a reload.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(self.registration.scope)) return;
  const path = pathOf(request.url).replace(/(^|\/)$/, `$1${ROOT_PAGE}`);
  const kept = path === ROOT_PAGE ? rootPage() : findFile(path);
  // If the cache was cleared or cannot be read, the network may still answer.
  const answer = kept
    .catch(() => undefined)
    .then((response) => response ?? fetchFresh(request, path));
  event.respondWith(
    request.mode === 'navigate' ? answer.catch(() => inKeptLanguage(request)) : answer,
  );
});

self.addEventListener('message', (event) => {
  const { data } = event;
  // Offline, the next visit tries again.
  event.waitUntil(data === 'take-over' ? self.skipWaiting() : renew(data).catch(() => {}));
});

/** The browser's own cache may hold a page whose scripts are gone, or out of reach. */
function fetchFresh(request: Request, path: string): Promise<Response> {
  if (request.mode !== 'navigate' || !FILES.includes(path)) return fetch(request);
  return fetch(request.url, { cache: 'no-cache', redirect: 'manual' });
}

/** It is kept for every language, since it leads to them. first-paint.js must know if it cannot also play. */
async function rootPage(): Promise<Response | undefined> {
  const page = await findFile(ROOT_PAGE);
  if (!page || (await findFile(`${ROOT_LANGUAGE}/${ROOT_PAGE}`))) return page;
  return new Response((await page.text()).replace('<html', '$& data-unkept'), page);
}

/** Those of the open pages, and all that any release has kept. */
async function languagesInUse(): Promise<string[]> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const ours = tabs.filter(({ url }) => url.startsWith(self.registration.scope));
  const open = ours.map(({ url }) => languageOfPage(pathOf(url)));
  const languages = [...open, ...(await languagesKept(true))];
  return languages.length > 0 ? [...new Set(languages)] : [ROOT_LANGUAGE];
}

/** With no network, a page in a language that is not kept gives way to the same page in one that is. */
async function inKeptLanguage({ url }: Request): Promise<Response> {
  const [language] = await languagesKept();
  const path = pathOf(url)
    .replace(/index\.html$/, '')
    .replace(/([^/])$/, '$1/');
  const target = new URL(url);
  const page = folderOf(language ?? '') + path.replace(LANGUAGE_FOLDER, '');
  if (!language || !FILES.includes(page + ROOT_PAGE) || page === pathOf(url))
    return Response.error();
  target.pathname = new URL(page, self.registration.scope).pathname;
  target.searchParams.set('lang', language);
  return Response.redirect(target);
}

/**
 * A page asks for this as it starts, since its language may be a new one or the cache may have been
 * emptied. If the page is of this release and is the only one, no tab runs an earlier release.
 */
async function renew({ keep, isCurrent }: { keep: string[]; isCurrent?: boolean }): Promise<void> {
  const { installing, waiting } = self.registration;
  await keepRelease([...keep, ...(await languagesInUse())]);
  const isAlone = (await self.clients.matchAll({ type: 'window' })).length === 1;
  if (isCurrent && isAlone && !installing && !waiting) await dropEarlierReleases();
}
