// Which of two copies is kept when both devices have one.

import { isFinal } from '../../session/attempt.ts';
import type { SavedGame } from '../saved-game.ts';
import type { Dealt } from '../settings.ts';

/** Whether `theirs` takes the place of `ours`, which is another save of the same game. */
export function supersedes(theirs: SavedGame, ours: SavedGame): boolean {
  const isSameAttempt = (['game', 'rules', 'deal', 'mode'] as const).every(
    (field) => theirs[field] === ours[field],
  );
  if (!isSameAttempt || isFinal(ours)) return false;
  if (isFinal(theirs)) return true;
  const lead = stepsIn(theirs) - stepsIn(ours);
  // With the same moves, one of them may since have been given up, or taken up again.
  return (
    lead > 0 || (lead === 0 && theirs.outcome !== ours.outcome && theirs.savedAt > ours.savedAt)
  );
}

/** An undo counts twice, for itself and for the turn it took back, so that it too is a step on. */
function stepsIn({ played, undos }: SavedGame): number {
  return played + 2 * undos;
}

/** Counts belong to one order of the deals. Of two orders, the more used spares more repeats. */
export function mergeDealt(theirs: Dealt, ours: Dealt): Dealt {
  if (theirs.seed !== ours.seed) return totalOf(theirs) > totalOf(ours) ? theirs : ours;
  const counts = new Map(Object.entries(ours.counts));
  for (const [key, count] of Object.entries(theirs.counts)) {
    counts.set(key, Math.max(count, counts.get(key) ?? 0));
  }
  return { seed: ours.seed, counts: Object.fromEntries(counts) };
}

function totalOf({ counts }: Dealt): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}
