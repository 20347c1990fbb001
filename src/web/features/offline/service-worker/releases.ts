// Each release has a cache of its own, named after the list of its files.

import { FILES, IDS, isAsset, isPage, LISTING, languageOf, manifestOf } from './files.ts';

declare const self: ServiceWorkerGlobalScope;

/** Copies of the game at other paths of one site share its caches. */
const PREFIX = `canfield ${self.registration.scope} `;

const cacheName = crypto.subtle
  .digest('SHA-256', new TextEncoder().encode(JSON.stringify(LISTING)))
  .then((digest) => PREFIX + new BigUint64Array(digest)[0]?.toString(36));

/** Licences, icons and manifests. Some hosts refuse such files, and the game plays without them. */
const isExtra = (path: string): boolean => !isAsset(path) && !isPage(path);

/** Fetches every file of these languages that is not here yet. If one fails, the release is not installed. */
export async function keepRelease(languages: readonly string[]): Promise<void> {
  const cache = await caches.open(await cacheName);
  const keep = async (path: string): Promise<void> => {
    if (await cache.match(path, { ignoreVary: true })) return;
    const response = (isAsset(path) && (await findFile(path))) || (await download(path));
    if (isPage(path)) await checkPage(path, response);
    if (response.ok) await cache.put(path, response);
  };
  const wanted = FILES.filter((path) => [undefined, ...languages].includes(languageOf(path)));
  const manifests = languages.map(manifestOf);
  await Promise.all(wanted.filter((path) => !isPage(path) && !manifests.includes(path)).map(keep));
  // So that a page is never served from a cache that lacks its files.
  await Promise.all(wanted.filter(isPage).map(keep));
  await Promise.all(manifests.map(keep));
}

export async function findFile(path: string, anyRelease = false): Promise<Response | undefined> {
  const where = anyRelease || isAsset(path) ? {} : { cacheName: await cacheName };
  return caches.match(path, { ...where, ignoreVary: true });
}

/** Those that this release has whole or, with `anyRelease`, that any has. */
export async function languagesKept(anyRelease = false): Promise<string[]> {
  const found = await Promise.all(IDS.map((id) => findFile(manifestOf(id), anyRelease)));
  return IDS.filter((_, at) => found[at]);
}

export async function dropEarlierReleases(): Promise<void> {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  // Caches are listed oldest first, and a later one may be an update on its way in.
  const earlier = ours.slice(0, Math.max(0, ours.indexOf(await cacheName)));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

async function download(path: string): Promise<Response> {
  const cache = isAsset(path) ? 'default' : 'no-cache';
  const response = await fetch(path, { cache, priority: 'low' });
  // Some hosts answer for a missing file with the front page.
  const isStandIn = isAsset(path) && response.headers.get('Content-Type')?.includes('text/html');
  if (isStandIn || (!response.ok && !isExtra(path)))
    throw new Error(`${path} could not be fetched`);
  // Others redirect index.html to its folder, and a redirected response cannot open a page.
  return response.redirected ? new Response(response.body, response) : response;
}

/** While a host is being updated, it may serve one release's page with another's assets. */
async function checkPage(path: string, page: Response): Promise<void> {
  // Only relative links: the site's own address may have a folder of that name too.
  const named = [...(await page.clone().text()).matchAll(/"(?:\.\.?\/)+(assets\/[\w./-]+)/g)];
  if (named.length === 0 || !named.every(([, asset]) => FILES.includes(asset as string)))
    throw new Error(`${path} belongs to another release`);
}
