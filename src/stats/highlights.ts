// What is special about a win, beside the player's other games.

import type { Result } from './result.ts';
import { isFinished, isWin, withoutRepeats } from './result.ts';
import { select, statisticsOf } from './statistics.ts';

export type Highlight =
  | { readonly kind: 'firstWin' | 'firstAtLevel' | 'bestTime' | 'fewestMoves' }
  | { readonly kind: 'streak'; readonly length: number; readonly isBest: boolean };

/** Takes one game's results, oldest first. Bests are among the wins of the same rules and level. */
export function highlightsOf(results: readonly Result[], id: string): Highlight[] {
  const finished = withoutRepeats(results).filter(isFinished);
  const at = finished.findIndex((result) => result.id === id);
  const win = finished[at];
  if (!win || !isWin(win)) return [];
  const earlier = finished.slice(0, at);
  const { count, streak, bestStreak } = statisticsOf(earlier).wins;
  if (count === 0) return [{ kind: 'firstWin' }];

  const found: Highlight[] = [];
  if (win.level && !select(earlier, { level: win.level }).some(isWin))
    found.push({ kind: 'firstAtLevel' });
  const { bestTimeMs = 0, fewestMoves = 0 } = statisticsOf(select(earlier, win)).wins;
  if (win.elapsedMs < bestTimeMs) found.push({ kind: 'bestTime' });
  if (win.moves < fewestMoves) found.push({ kind: 'fewestMoves' });
  if (streak > 0) found.push({ kind: 'streak', length: streak + 1, isBest: streak >= bestStreak });
  return found;
}
