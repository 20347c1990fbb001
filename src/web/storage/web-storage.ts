// The browser's small stores, which answer at once. Either may be blocked or full, and play goes on.

export interface WebStorage {
  get(key: string): string | undefined;
  /** With no text, removes the key. False if the browser refuses. */
  set(key: string, text?: string): boolean;
}

/** Each tab has its own, so that a reload does not swap its game for another tab's. */
export const tabStorage: WebStorage = guarded(() => sessionStorage);
export const siteStorage: WebStorage = guarded(() => localStorage);

/** In `tabStorage`: the editor, and the puzzle or retry, that this tab has open. */
export const SETTING_UP = 'canfield-current:set-up';
export const EXERCISE = 'canfield-current:exercise';

/** Even to name a store that is blocked throws. */
function guarded(storage: () => Storage): WebStorage {
  const get = (key: string): string | undefined => unlessBlocked(() => storage().getItem(key));
  const write = (key: string, text?: string): true => {
    if (text === undefined) storage().removeItem(key);
    else storage().setItem(key, text);
    return true;
  };
  return {
    get,
    set: (key, text) => get(key) === text || (unlessBlocked(() => write(key, text)) ?? false),
  };
}

export function unlessBlocked<T>(use: () => T | null): T | undefined {
  try {
    return use() ?? undefined;
  } catch {
    return undefined;
  }
}
