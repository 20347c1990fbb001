import { effect } from '@preact/signals';
import { isSavedGame, makeSavedGame, progressOf } from '../../formats/saved-game.ts';
import { isGivenUp } from '../../session/attempt.ts';
import * as words from '../../text/compiled/notices.ts';
import { freeze } from '../storage/freezing.ts';
import type { Store } from './store.ts';

/** Bounds the time that a crash can take off the clock. */
const CLOCK_SAVE_MS = 5000;

/** Keeps the game on the table in step with the page's life, with the store and with other tabs. */
export function keepInStep(store: Store): void {
  const { archive } = store;
  archive.onNews = (overtaken): void => void catchUp(store, overtaken);
  archive.onLate = (): void => {
    if (store.inPlay.session.turns.length === 0) void store.switcher.openAddress();
  };

  const followVisibility = (): void => {
    const isHidden = document.visibilityState === 'hidden';
    store.inPlay.setPaused('hidden', isHidden);
    // A phone kills a hidden page without another word, and one that was asleep has missed the news.
    if (isHidden) archive.leaveJournal();
    else void catchUp(store, []);
  };
  document.addEventListener('visibilitychange', followVisibility);
  store.inPlay.setPaused('hidden', document.visibilityState === 'hidden');
  setInterval(() => store.inPlay.saveClock(), CLOCK_SAVE_MS);
  addEventListener('pagehide', ({ persisted }) => {
    if (persisted) freeze();
    store.inPlay.saveClock();
    archive.leaveJournal();
  });

  effect(() => {
    const trouble = archive.trouble.value;
    store.notices.warning.value = trouble && { text: words.notSaving({ trouble }) };
  });

  // Not before there is something to lose, since some browsers ask the player.
  let hasAsked = false;
  effect(() => {
    if (hasAsked || store.inPlay.current.value.change.kind !== 'play') return;
    hasAsked = true;
    navigator.storage?.persist?.().catch(() => {});
  });
}

async function catchUp(store: Store, overtaken: readonly string[]): Promise<void> {
  const { archive } = store;
  const current = store.inPlay.current.peek();
  await store.preferences.catchUp();

  const saved = await archive.saved(current.id);
  const progress = progressOf(makeSavedGame(store.inPlay.attempt, 0));
  if (isSavedGame(saved) && progressOf(saved) !== progress) {
    const attempt = await archive.attempt(current.id).catch(() => undefined);
    // A move made meanwhile will be overtaken in its turn, and lead back here.
    if (!attempt || store.inPlay.current.peek() !== current) return;
    store.inPlay.show(attempt, { kind: 'resume' });
    if (isGivenUp(attempt)) store.notices.tell(words.givenUpElsewhere);
  }
  await store.inPlay.recallTries();
  if (overtaken.includes(current.id)) store.notices.tell(words.overtaken);
}
