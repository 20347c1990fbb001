import { InputError } from '../../cards/input-error.ts';
import { makeSavedGame, parseSavedGame, type SavedGame } from '../../play/saved-game.ts';
import type { Store } from '../state/store.ts';
import type { Database } from './database.ts';

export const NOT_SAVING = 'This browser cannot save your game just now. You can still play.';

/** Bounds the time that a crash can take off the clock. */
const CLOCK_SAVE_MS = 5000;

/** Saves every move and setting, and keeps tabs that show the same game in step. */
export function autosave(store: Store, database: Database, leftId: string | undefined): void {
  const otherTabs = new BroadcastChannel('canfield');
  let lastId = leftId;
  let isFollowing = false;
  let isFailing = false;

  const watch = (write: Promise<void>): void => {
    write.then(
      () => {
        isFailing = false;
      },
      () => {
        if (!isFailing) store.message.value = { text: NOT_SAVING };
        isFailing = true;
      },
    );
  };
  const save = (): SavedGame => {
    const saved = makeSavedGame(store.sitting, Date.now());
    watch(database.saveCurrent(saved));
    return saved;
  };
  const saveClock = (): void => {
    if (store.clock.peek().runningSince !== undefined) save();
  };

  store.current.subscribe(({ id }) => {
    if (isFollowing) return;
    otherTabs.postMessage(save());
    if (lastId !== undefined && lastId !== id) watch(database.forgetIfUntouched(lastId));
    lastId = id;
  });
  const opened = store.settings.peek();
  store.settings.subscribe((settings) => {
    if (settings !== opened) watch(database.saveSettings(settings));
  });

  otherTabs.onmessage = ({ data }: MessageEvent<SavedGame>): void => {
    if (data.id !== store.sitting.id) return;
    isFollowing = true;
    try {
      store.follow(parseSavedGame(store.session.table, data));
    } catch (error) {
      // A tab running a newer release may write what this one cannot read.
      if (!(error instanceof InputError)) throw error;
    } finally {
      isFollowing = false;
    }
  };

  setInterval(saveClock, CLOCK_SAVE_MS);
  // In the capture phase, so as to come before the page stops the clock.
  addEventListener('visibilitychange', saveClock, { capture: true });
  addEventListener('pagehide', saveClock);
}
