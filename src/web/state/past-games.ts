import { fault } from '../../input/error.ts';
import type { Attempt } from '../../session/attempt.ts';
import type { Result } from '../../stats/result.ts';
import * as words from '../../text/compiled/results.ts';
import type { Fixed } from '../../text/message.ts';
import { say } from '../../text/say.ts';
import { formatTime } from '../ui/format.ts';
import { useLoaded } from '../ui/hooks.ts';
import { playDaily } from './new-games.ts';
import type { Services } from './services.ts';
import { anotherTry } from './tries.ts';

/**
 * Reads from the archive, and again whenever the results or the subject change. Gives the latest
 * answer, which is undefined until there is one.
 */
export function useArchived<T>(
  services: Services,
  read: () => Promise<T>,
  subject?: string,
): T | undefined {
  const inputs = [services.archive.version.value, subject];
  return useLoaded(read, inputs, (error) => closeAndFail(services, error));
}

/** Closes the screen, and says on the table what went wrong. */
export function closeAndFail({ notices, open }: Services, error: unknown): void {
  open();
  notices.fail(error);
}

export type Visit = 'continue' | 'review' | 'replay';

/** Closes the screen and takes up a past game. The game on the table is kept. `goBack` follows a review. */
export async function revisit(
  services: Services,
  { id }: Result,
  visit: Visit,
  goBack: () => void,
): Promise<void> {
  const { switcher, archive, playback, open } = services;
  let attempt: Attempt | undefined;
  try {
    attempt = await archive.attempt(id);
    if (!attempt) throw fault(words.movesGone);
  } catch (error) {
    closeAndFail(services, error);
    return;
  }
  open();
  if (visit === 'continue') switcher.resume(attempt);
  else if (visit === 'review') await playback.showReview(attempt, goBack);
  else if (attempt.day) await playDaily(switcher, attempt.day);
  else switcher.resume(anotherTry(attempt));
}

export function outcomeName({ outcome, aided, mode, isRepeat }: Result): Fixed {
  if (isRepeat && outcome !== 'open') return outcome === 'won' ? words.wonAgain : words.practised;
  if (outcome === 'won') return aided ? words.wonAided : words.wonUnaided;
  if (outcome === 'lost') return mode === 'casino' ? words.cashedOut : words.notWon;
  return outcome === 'open' ? words.stillOpen : words.solutionShown;
}

/** How far a finished game went, as in "7 cards up, 31 moves in 2:05". */
export function effortOf(result: Result): string {
  return say(words.effort({ ...result, time: formatTime(result.elapsedMs) }));
}
