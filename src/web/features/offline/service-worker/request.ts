/** What a page may ask of a service worker. Pages of older releases ask too, so these never change. */
export type WorkerRequest = 'take-over' | 'tidy' | { readonly keep: readonly string[] };
