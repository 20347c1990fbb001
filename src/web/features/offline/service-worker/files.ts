// The files of this release, and which language each belongs to.

import { LANGUAGES } from '../../../../text/languages.ts';

declare const self: ServiceWorkerGlobalScope;
/** Written in by the build. */
declare const BUILT_FILES: readonly { readonly url: string; readonly revision: string }[];

export const LISTING = BUILT_FILES;
export const FILES: readonly string[] = LISTING.map(({ url }) => url);
export const ROOT_PAGE = 'index.html';
export const IDS: readonly string[] = LANGUAGES.map(({ id }) => id);
export const ROOT_LANGUAGE = LANGUAGES[0].id;

/** An asset has a hash in its name, so any release's copy of it will do. */
export const isAsset = (path: string): boolean => path.startsWith('assets/');

export const isPage = (path: string): boolean => path.endsWith(ROOT_PAGE);

export const folderOf = (language: string): string =>
  language === ROOT_LANGUAGE ? '' : `${language}/`;

/** It is kept last, and so says that the rest of its language is there. */
export const manifestOf = (language: string): string => `${folderOf(language)}manifest.webmanifest`;

/** An address as a path from the site's root. */
export function pathOf(address: string): string {
  return new URL(address).pathname.slice(new URL(self.registration.scope).pathname.length);
}

export function languageOfPage(path: string): string {
  return IDS.find((id) => path.split('/')[0] === id) ?? ROOT_LANGUAGE;
}

/** Undefined for a file that every language needs. The root's page is one, since it leads to the others. */
export function languageOf(path: string): string | undefined {
  if (isAsset(path)) return /^assets\/(\w+)\//.exec(path)?.[1];
  const isOwn = (isPage(path) && path !== ROOT_PAGE) || path.endsWith('.webmanifest');
  return isOwn ? languageOfPage(path) : undefined;
}
