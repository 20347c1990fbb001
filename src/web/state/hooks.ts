// For components that follow the state.

import { useLayoutEffect } from 'preact/hooks';
import { useLoaded } from '../ui/hooks.ts';
import type { Parts } from './services.ts';

/**
 * Reads from the archive, and again whenever the results or the subject change. Gives the latest
 * answer, which is undefined until there is one.
 */
export function useArchived<T>(
  parts: Parts<'archive' | 'notices' | 'open'>,
  read: () => Promise<T>,
  subject?: string,
): T | undefined {
  const inputs = [parts.archive.version.value, subject];
  return useLoaded(read, inputs, (error) => closeAndFail(parts, error));
}

/** Closes the screen, and says on the table what went wrong. */
export function closeAndFail({ notices, open }: Parts<'notices' | 'open'>, error: unknown): void {
  open();
  notices.fail(error);
}

/** A game that is played with the calling component on screen is an aided one. */
export function useCountAsAid({ inPlay, playback }: Parts<'inPlay' | 'playback'>): void {
  const { hints, outcome, session } = inPlay.current.value;
  const counts =
    hints === 0 && outcome === 'open' && session.turns.length > 0 && !playback.showing.value;
  useLayoutEffect(() => {
    if (counts) inPlay.noteHelp({ hints: 1 });
  }, [counts, session]);
}
