// Each tab remembers its own game, so that a reload does not swap it for another tab's.

const RECENT = 'canfield-recent';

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

/** The ids of the last two games on this tab's table, or on any tab's if it is new. The latest first. */
export function recentGames(): string[] {
  try {
    return (sessionStorage.getItem(RECENT) ?? localStorage.getItem(RECENT))?.match(/\S+/g) ?? [];
  } catch {
    return [];
  }
}

export function rememberRecent(...ids: (string | undefined)[]): void {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(RECENT, ids.join(' '));
  } catch {
    // Your games still lists them.
  }
}

/** Remembered like a game: the puzzle or retry that this tab has open. */
export const EXERCISE = 'exercise';
