// The article that the page came with. With scripts on it is folded away, and Help unfolds it.

import { effect } from '@preact/signals';
import type { Parts } from './services.ts';
import { THIS_PAGE } from './site.ts';

/** It stays in the page only while it is the one that Help would show. */
export function keepArticle(
  page: HTMLElement,
  { inPlay, preferences }: Parts<'inPlay' | 'preferences'>,
): void {
  effect(() => {
    const isOwn = inPlay.session.opening.game === THIS_PAGE.game && !preferences.value.localLetters;
    if (!isOwn) page.remove();
    else if (!page.isConnected) document.body.append(page);
  });
}

/** Moves its text to follow `heading`. Returns what folds it away again. */
export function unfoldArticle(page: HTMLElement, heading: Element): () => void {
  const text = page.querySelector('.article') as Element;
  heading.after(text);
  return () => page.append(text);
}
