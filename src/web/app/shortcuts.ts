import * as words from '../../text/compiled/notices.ts';
import type { Services } from '../state/services.ts';
import { isGameKey, keyName } from '../table/keys.ts';
import { isDialogOpen } from '../ui/dom.ts';
import { readTableAloud } from './table-runner.ts';

type Shortcuts = Readonly<Record<string, () => unknown>>;

/** Listens for the keys that stand for the toolbar's buttons. */
export function listenForShortcuts(services: Services): void {
  const { preferences, notices, inPlay, hints, playback, open } = services;
  const always: Shortcuts = {
    t: () => readTableAloud(services),
    m: () => {
      const sound = !preferences.value.sound;
      preferences.change({ sound });
      notices.tell(sound ? words.soundsOn : words.soundsOff);
    },
  };
  const whilePlaying: Shortcuts = {
    ...always,
    l: () => open('moves'),
    z: () => inPlay.undo(),
    y: () => inPlay.redo(),
    h: () => hints.ask(),
    a: () => inPlay.sendUp(),
    n: () => open('new-game'),
    p: () => open('pause'),
    '?': () => open('help'),
  };
  const inPlayback: Shortcuts = {
    ...always,
    z: () => playback.step(-1),
    y: () => playback.step(1),
  };

  const actionOf = (event: KeyboardEvent): (() => unknown) | undefined => {
    if (isDialogOpen()) return undefined;
    const isWatching = playback.showing.value !== undefined;
    const shortcuts = isWatching ? inPlayback : whilePlaying;
    const key = keyName(event);
    // The table has used it to put a card down.
    if (key === 'escape' && event.defaultPrevented) return undefined;
    if (key === 'escape') return isWatching ? () => playback.leave() : () => hints.dismiss();
    if (isGameKey(event, preferences.value.letterKeys)) return shortcuts[key];
    const isChord = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!isChord || (key !== 'z' && key !== 'y')) return undefined;
    return shortcuts[event.shiftKey ? 'y' : key];
  };
  // The window hears a key after the table has.
  addEventListener('keydown', (event) => {
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}
