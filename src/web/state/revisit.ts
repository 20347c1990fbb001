import { fault } from '../../input/error.ts';
import type { Attempt } from '../../session/attempt.ts';
import type { Result } from '../../stats/result.ts';
import * as words from '../../text/compiled/results.ts';
import { anotherTry } from './dealer.ts';
import type { Services } from './services.ts';
import { giveUp } from './use-archived.ts';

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
    giveUp(services, error);
    return;
  }
  open();
  if (visit === 'continue') switcher.resume(attempt);
  else if (visit === 'review') await playback.showReview(attempt, goBack);
  else if (attempt.day) await switcher.playDaily(attempt.day);
  else switcher.resume(anotherTry(attempt));
}
