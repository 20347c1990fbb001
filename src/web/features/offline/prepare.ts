import { effect } from '@preact/signals';
import type { Store } from '../../state/store.ts';

/** By then even a slow phone has loaded and dealt, and a visitor who only looks gets the whole game too. */
const QUIET_MS = 5000;

/** Starts to keep the game for offline play, once that cannot hold up the first move. */
export async function prepareOffline(store: Store): Promise<void> {
  if (!import.meta.env.PROD) return;
  const { controller } = navigator.serviceWorker;
  const { session } = store.inPlay;
  await new Promise<void>((resolve) => {
    setTimeout(resolve, QUIET_MS);
    effect(() => {
      if (store.inPlay.session !== session) resolve();
    });
  });
  await (await import('./updates.ts')).followReleases(store, controller);
}
