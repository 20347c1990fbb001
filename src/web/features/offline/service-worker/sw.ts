// Serves the whole game from the browser's cache. Workbox's precache is no use here: it drops a
// release's files when the next takes over, while another tab may still be running on them.

import { dropEarlierReleases, findFile, findPage, keepRelease } from './releases.ts';
import type { WorkerRequest } from './request.ts';

declare const self: ServiceWorkerGlobalScope;

self.addEventListener('install', (event) => event.waitUntil(keepRelease()));

// The first visit's tab then works offline too, without a reload.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { scope } = self.registration;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = new URL(request.url).pathname.slice(new URL(scope).pathname.length);
  const kept = path === '' ? findPage() : findFile(path);
  // If the cache was cleared or cannot be read, the network may still answer.
  event.respondWith(kept.catch(() => undefined).then((response) => response ?? fetch(request)));
});

self.addEventListener('message', (event) => {
  const request: WorkerRequest = event.data;
  if (request === 'take-over') event.waitUntil(self.skipWaiting());
  if (request === 'tidy') event.waitUntil(tidy());
});

/** A page asks for this as it starts. If it is the only one, no tab runs an earlier release. */
async function tidy(): Promise<void> {
  const { installing, waiting } = self.registration;
  const tabs = await self.clients.matchAll({ type: 'window' });
  if (tabs.length === 1 && !installing && !waiting) await dropEarlierReleases();
  // The browser or the player may have emptied the cache. Offline, the next visit tries again.
  await keepRelease().catch(() => {});
}
