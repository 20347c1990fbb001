import { InputError } from '../../cards/input-error.ts';
import { makeSavedGame, parseSavedGame, type SavedGame } from '../../play/saved-game.ts';
import type { Store } from '../state/store.ts';
import type { Database } from './database.ts';

export const NOT_SAVING = 'This browser cannot save your game just now. You can still play.';

/** Bounds the time that a crash can take off the clock. */
const CLOCK_SAVE_MS = 5000;

/** What one tab tells the others that it has saved. */
interface News {
  readonly game?: SavedGame;
  readonly dealt?: unknown;
}

/** Saves every move and setting, and keeps tabs that show the same game in step. */
export function autosave(store: Store, database: Database, leftId: string | undefined): void {
  const otherTabs = new BroadcastChannel('canfield');
  const tell = (news: News): void => otherTabs.postMessage(news);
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
    tell({ game: save() });
    if (lastId !== undefined && lastId !== id) watch(database.forgetIfUntouched(lastId));
    lastId = id;
  });
  store.dealer.dealt.subscribe((dealt) => {
    if (isFollowing) return;
    watch(database.write('dealt', dealt));
    tell({ dealt });
  });
  const opened = store.settings.peek();
  store.settings.subscribe((settings) => {
    if (settings !== opened) watch(database.write('settings', settings));
  });

  otherTabs.onmessage = ({ data: { game, dealt } }: MessageEvent<News>): void => {
    isFollowing = true;
    try {
      store.dealer.follow(dealt);
      if (game?.id === store.sitting.id) store.follow(parseSavedGame(store.session.table, game));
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
