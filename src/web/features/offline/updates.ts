import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import * as words from '../../../text/compiled/updates.ts';
import { sentences } from '../../../text/say.ts';
import { chosenLanguage } from '../../state/language.ts';
import { THIS_PAGE } from '../../state/site.ts';
import type { Store } from '../../state/store.ts';

/** An installed app may stay open for weeks, and a browser looks only when a page is opened. */
const CHECK_EVERY_MS = 60 * 60 * 1000;

const WORKER = `${THIS_PAGE.root}sw.js`;

/** Installs the service worker, and offers the player any release after the one that `servedBy` holds. */
export async function followReleases(store: Store, servedBy: ServiceWorker | null): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register(WORKER);
  // A copy of the game in a folder above this one has a worker too, which controls a first visit.
  const isOurs = (worker: ServiceWorker | null): boolean =>
    worker?.scriptURL === `${registration.scope}sw.js`;
  const isOutdated = signal(isOurs(servedBy) && servedBy !== serviceWorker.controller);
  // A worker sees which pages are open, but not what the player chose.
  const keep = [THIS_PAGE.language, chosenLanguage() ?? THIS_PAGE.language];
  registration.active?.postMessage({ keep, isCurrent: !isOutdated.value });

  const watch = (worker: ServiceWorker | null): void => {
    const look = (): void => {
      if (worker?.state !== 'installed') return;
      worker.postMessage({ keep });
      if (isOurs(serviceWorker.controller)) isOutdated.value = true;
    };
    worker?.addEventListener('statechange', look);
    look();
  };
  watch(registration.waiting);
  watch(registration.installing);
  registration.addEventListener('updatefound', () => watch(registration.installing));

  offerOnceAGame(store, isOutdated, registration);
  checkNowAndThen(registration);
}

function offerOnceAGame(
  store: Store,
  isOutdated: ReadonlySignal<boolean>,
  registration: ServiceWorkerRegistration,
): void {
  const game = computed(() => store.inPlay.current.value.id);
  let offeredIn: string | undefined;
  effect(() => {
    const isBadMoment = store.notices.message.value || wouldLoseGame(store);
    if (!isOutdated.value || isBadMoment || offeredIn === game.value) return;
    offeredIn = game.value;
    const text = sentences(words.ready, !store.archive.trouble.value && words.gameKept);
    store.notices.tell(text, { name: words.update, act: () => update(store, registration) });
  });
}

/** A game that is not being saved would not outlast a reload. If the store is newer, only an update helps. */
function wouldLoseGame({ archive: { trouble } }: Store): boolean {
  return trouble.value !== undefined && trouble.value !== 'newer';
}

async function update(store: Store, { waiting }: ServiceWorkerRegistration): Promise<void> {
  // If none is waiting, another tab has let it in already.
  if (waiting) {
    await new Promise((resolve) => {
      waiting.addEventListener('statechange', resolve);
      waiting.postMessage('take-over');
    });
  }
  await store.archive.flushed();
  if (!wouldLoseGame(store)) location.reload();
}

function checkNowAndThen(registration: ServiceWorkerRegistration): void {
  let checkedAt = Date.now();
  const check = (): void => {
    // A first download that was cut short leaves no worker, and is taken up again at once.
    const isInstalled = registration.active !== null;
    if (document.hidden || (isInstalled && Date.now() - checkedAt < CHECK_EVERY_MS)) return;
    checkedAt = Date.now();
    const checking = isInstalled ? registration.update() : navigator.serviceWorker.register(WORKER);
    checking.catch(() => {});
  };
  document.addEventListener('visibilitychange', check);
  addEventListener('online', check);
}
