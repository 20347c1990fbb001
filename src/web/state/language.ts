// The player's language. first-paint.js needs it before the database opens, so it is in localStorage.

import * as words from '../../text/compiled/switching.ts';
import { LANGUAGES } from '../../text/languages.ts';
import { siteStorage, tabStorage } from '../storage/web-storage.ts';
import { makeGameLink } from './address.ts';
import type { Parts } from './services.ts';
import { linkTo, pathOf, THIS_PAGE } from './site.ts';

const KEY = 'canfield-language';

/** The language last asked for, which a slower change must not overrule. */
let awaited: string | undefined;

export function chosenLanguage(): string | undefined {
  return siteStorage.get(KEY);
}

/** The one chosen or else the page's, unless that is only the one that anybody would get. */
export function ownLanguage(): string | undefined {
  const { language } = THIS_PAGE;
  return chosenLanguage() ?? (language === LANGUAGES[0].id ? undefined : language);
}

/** False if storage is blocked. */
export function chooseLanguage(language: string): boolean {
  return siteStorage.set(KEY, language) && tabStorage.set(KEY);
}

/** Goes to this page in another language, which takes up the same game from the store. */
export async function switchLanguage(
  language: string,
  { archive, inPlay, notices, open }: Parts<'archive' | 'inPlay' | 'notices' | 'open'>,
): Promise<void> {
  awaited = language;
  if (language === THIS_PAGE.language) return;
  const name = LANGUAGES.find(({ id }) => id === language)?.name ?? language;
  open();
  notices.message.value = { text: words.changing({ name }), isPassing: true };
  // The service worker has this page only with all its scripts. The browser's own cache may have it alone.
  const page = THIS_PAGE.root + linkTo(language, THIS_PAGE.game);
  const response = await fetch(page, { cache: 'no-cache' }).catch(() => undefined);
  await archive.flushed();
  if (awaited !== language) return;
  if (!response?.ok) return notices.tell(words.notLoaded({ name }));

  const url = new URL(THIS_PAGE.root + pathOf(language, THIS_PAGE.game), location.href);
  // A game that cannot be stored travels in the address.
  const from = archive.trouble.value ? makeGameLink(inPlay.session) : location;
  url.search = from.search;
  url.hash = from.hash;
  url.searchParams.delete('lang');
  if (archive.trouble.value) url.searchParams.set('game', inPlay.session.opening.game);
  if (!chooseLanguage(language)) url.searchParams.set('lang', language);
  location.replace(url);
}
