import { useLayoutEffect } from 'preact/hooks';
import type { Services } from './services.ts';

/** A game that is played with the calling component on screen is an aided one. */
export function useCountAsAid({ inPlay, playback }: Services): void {
  const { hints, outcome, session } = inPlay.current.value;
  const counts =
    hints === 0 && outcome === 'open' && session.turns.length > 0 && !playback.showing.value;
  useLayoutEffect(() => {
    if (counts) inPlay.noteHelp({ hints: 1 });
  }, [counts, session]);
}
