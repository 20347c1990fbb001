import { effect } from '@preact/signals';
import { isSavedGame, makeSavedGame, progressOf } from '../../formats/saved-game.ts';
import { isGivenUp } from '../../session/attempt.ts';
import * as words from '../../text/compiled/notices.ts';
import { freeze } from '../storage/database.ts';
import { isWorkWaiting, nextTask } from '../ui/later.ts';
import { until } from '../ui/waiting.ts';
import type { Parts } from './services.ts';

type Needs = Parts<'archive' | 'preferences' | 'notices' | 'inPlay' | 'switcher'>;

/** Bounds the time that a crash can take off the clock. */
const CLOCK_SAVE_MS = 5000;

/** Keeps the game on the table in step with the page's life, with the store and with other tabs. */
export function keepInStep(parts: Needs): void {
  const { archive, notices, inPlay, switcher } = parts;
  archive.onNews = (overtaken): void => void catchUp(parts, overtaken);
  archive.lull = (): Promise<void> | undefined => (isWorkWaiting() ? nextTask() : undefined);
  archive.onLate = (): void => {
    if (inPlay.session.turns.length === 0) void switcher.openAddress();
  };

  const followVisibility = (): void => {
    const isHidden = document.visibilityState === 'hidden';
    inPlay.setPaused('hidden', isHidden);
    // A phone kills a hidden page without another word, and one that was asleep has missed the news.
    if (isHidden) archive.leaveJournal();
    else void catchUp(parts, []);
  };
  document.addEventListener('visibilitychange', followVisibility);
  inPlay.setPaused('hidden', document.visibilityState === 'hidden');
  setInterval(() => inPlay.saveClock(), CLOCK_SAVE_MS);
  addEventListener('pagehide', ({ persisted }) => {
    if (persisted) void freeze();
    inPlay.saveClock();
    archive.leaveJournal();
  });

  effect(() => {
    const trouble = archive.trouble.value;
    notices.warning.value = trouble && { text: words.notSaving({ trouble }) };
  });

  // Not before there is something to lose, since some browsers ask the player.
  until(() => inPlay.current.value.change.kind === 'play')
    .then(() => navigator.storage?.persist?.())
    .catch(() => {});
}

async function catchUp(parts: Needs, overtaken: readonly string[]): Promise<void> {
  const { archive, preferences, notices, inPlay } = parts;
  const current = inPlay.current.peek();
  await preferences.catchUp();

  const saved = await archive.saved(current.id);
  const progress = progressOf(makeSavedGame(inPlay.attempt, 0));
  if (isSavedGame(saved) && progressOf(saved) !== progress) {
    const attempt = await archive.attempt(current.id).catch(() => undefined);
    // A move made meanwhile will be overtaken in its turn, and lead back here.
    if (!attempt || inPlay.current.peek() !== current) return;
    inPlay.show(attempt, { kind: 'resume' });
    if (isGivenUp(attempt)) notices.tell(words.givenUpElsewhere);
  }
  await inPlay.recallTries();
  if (overtaken.includes(current.id)) notices.tell(words.overtaken);
}
