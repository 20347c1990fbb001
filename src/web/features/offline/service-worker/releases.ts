// Each release has a cache of its own, named after the list of its files.

declare const self: ServiceWorkerGlobalScope & {
  /** Written in by the build. */
  readonly __WB_MANIFEST: readonly { readonly url: string; readonly revision: string | null }[];
};

const FILES = self.__WB_MANIFEST;
const PAGE = 'index.html';
/** Copies of the game at other paths of one site share its caches. */
const PREFIX = `canfield ${self.registration.scope} `;

const cacheName = crypto.subtle
  .digest('SHA-256', new TextEncoder().encode(JSON.stringify(FILES)))
  .then((digest) => PREFIX + new BigUint64Array(digest)[0]?.toString(36));

/** An asset has a hash in its name, so any release's copy of it will do. */
const isAsset = (path: string): boolean => path.startsWith('assets/');

/** Licences and icons. Some hosts refuse such files, and the game plays without them. */
const isExtra = (path: string): boolean => !isAsset(path) && path !== PAGE;

/** Fetches every file that is not here yet. If one fails, the release is not installed. */
export async function keepRelease(): Promise<void> {
  const cache = await caches.open(await cacheName);
  const keep = async (path: string): Promise<void> => {
    if (await cache.match(path, { ignoreVary: true })) return;
    const response = (isAsset(path) && (await findFile(path))) || (await download(path));
    if (path === PAGE) await checkPage(response);
    if (response.ok) await cache.put(path, response);
  };
  await Promise.all(FILES.filter(({ url }) => url !== PAGE).map(({ url }) => keep(url)));
  // Last, so that a page is never served from a cache that lacks its files.
  await keep(PAGE);
}

export const findPage = (): Promise<Response | undefined> => findFile(PAGE);

export async function findFile(path: string): Promise<Response | undefined> {
  const where = isAsset(path) ? {} : { cacheName: await cacheName };
  return caches.match(path, { ...where, ignoreVary: true });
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
async function checkPage(page: Response): Promise<void> {
  const named = (await page.clone().text()).match(/assets\/[\w.-]+/g);
  if (!named?.every((path) => FILES.some(({ url }) => url === path))) {
    throw new Error(`${PAGE} belongs to another release`);
  }
}
