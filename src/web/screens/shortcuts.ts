import type { Store } from '../state/store.ts';
import { isGameKey } from '../table/keyboard.ts';
import type { Screen } from './toolbar.tsx';

/** Listens for the keys that stand for the toolbar's buttons. Returns a function that stops. */
export function listenForShortcuts(store: Store, open: (screen: Screen) => void): () => void {
  const actionOf = (event: KeyboardEvent): (() => void) | undefined => {
    const key = event.key.toLowerCase();
    const isPlain = isGameKey(event);
    const isChord =
      (event.ctrlKey || event.metaKey) && !event.altKey && !document.querySelector('dialog[open]');
    if (!isPlain && !isChord) return undefined;
    if (key === 'y' || (key === 'z' && isChord && event.shiftKey)) return () => store.redo();
    if (key === 'z') return () => store.undo();
    if (key === 'n' && isPlain) return () => open('new-game');
    if (key === '?' && isPlain) return () => open('help');
    return undefined;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    action();
  };
  document.addEventListener('keydown', onKeyDown);
  return () => document.removeEventListener('keydown', onKeyDown);
}
