export interface Language {
  /** Its folder, among the catalogues and on the site. */
  readonly id: string;
  /** In its own words. */
  readonly name: string;
}

/** The first lies at the site's root, and is the one that the others are translated from. */
export const LANGUAGES: readonly [Language, ...Language[]] = [
  { id: 'en', name: 'English' },
  { id: 'de', name: 'Deutsch' },
  { id: 'es', name: 'Español' },
  { id: 'fr', name: 'Français' },
  { id: 'it', name: 'Italiano' },
  { id: 'pt', name: 'Português (Brasil)' },
];
