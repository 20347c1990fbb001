// Each tab remembers its own game, so that a reload does not swap it for another tab's.

/** Remembered like a game: the ids of the last two that were played in this tab, the latest first. */
export const RECENT = 'recent';

export function ownGameId(game: string): string | undefined {
  try {
    return sessionStorage.getItem(`canfield-current:${game}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberOwnGame(game: string, id: string): void {
  try {
    sessionStorage.setItem(`canfield-current:${game}`, id);
  } catch {
    // Storage is blocked, so a reload has nothing to resume anyway.
  }
}

/** Remembered like a game: the editor that this tab has open. */
export const SETTING_UP = 'set-up';
