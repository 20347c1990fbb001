// A line of play on show, to be watched or taken over: a solution, or the game under review.

import { batch } from '@preact/signals';
import type { Walkthrough } from '../../coach/coach.ts';
import type { Move } from '../../rules/game.ts';
import { canRedo, playedTurns, positionOf, takeMoves } from '../../session/session.ts';
import { isDialogOpen } from '../ui/dom.ts';
import { practise } from './new-games.ts';
import type { Playback, ReviewOnShow } from './playback.ts';
import type { Parts, Services } from './services.ts';

/** Time to read a move's reason, and less for a turn of the stock. */
const PAUSE_MS = { card: 1300, pile: 450 };

export async function showSolution(parts: Services): Promise<void> {
  const { notices, inPlay, hints, playback } = parts;
  const { session } = inPlay;
  if (inPlay.isStaked.value) return;
  notices.clear();
  const advice = await hints.consult<Walkthrough>((api, question) => api.solution(question));
  if (advice === undefined) return;
  hints.dismiss();
  // The hint says what is known, and offers the way back to a win.
  if (typeof advice === 'string') return hints.ask('winning');

  const first = session.played;
  const moves = advice.map(({ move }) => move);
  inPlay.noteHelp({ sawSolution: true });
  playback.showing.value = {
    kind: 'solution',
    session: { ...takeMoves(session, moves), played: first },
    first,
    advice,
    change: { kind: 'resume' },
    // The player may have opened a screen while it was looked for.
    isPlaying: !isDialogOpen(),
    suggest: (shown) => advice[shown.session.played - first],
  };
}

/** Plays or pauses. At the end, plays again from the start. */
export function toggle(playback: Playback): void {
  const showing = playback.showing.value;
  if (!showing) return;
  const { session, first, isPlaying } = showing;
  playback.goTo(canRedo(session) ? session.played : first, !isPlaying);
}

/** If it is playing, makes the next step after a pause. Returns what stops that. */
export function keepPlaying(playback: Playback): (() => void) | undefined {
  const { isPlaying, session } = playback.showing.value ?? {};
  const next = isPlaying && session?.turns[session.played]?.moves[0];
  if (!next) return undefined;
  const timer = setTimeout(() => playback.goTo(session.played + 1, true), PAUSE_MS[next.kind]);
  return () => clearTimeout(timer);
}

/** Makes the position on show the player's own. */
export function takeOver(parts: Parts<'inPlay' | 'switcher' | 'playback'>): void {
  const { inPlay, switcher, playback } = parts;
  const showing = playback.showing.value;
  if (!showing) return;
  const { session, first } = showing;
  batch(() => {
    playback.close();
    if (showing.kind === 'review') {
      const { played, made } = turnAt(showing);
      // The assists must not make the same mistake again.
      const { better = [] } =
        showing.progress.value.notes.find(({ at }) => at === session.played) ?? {};
      if (better.length > 0)
        inPlay.advise(positionOf({ ...showing.own, played }), [...made, ...better]);
      if (showing.past) practise(switcher, showing.past, played);
      else inPlay.rewind(played);
    } else if (session.played > first) inPlay.skipTo({ ...session, turns: playedTurns(session) });
  });
}

/** How many of the player's own turns a review has got through, and the moves it has made of the next. */
export function turnAt({ own, session }: ReviewOnShow): { played: number; made: readonly Move[] } {
  let left = session.played;
  for (const [played, { moves }] of playedTurns(own).entries()) {
    if (left < moves.length) return { played, made: moves.slice(0, left) };
    left -= moves.length;
  }
  return { played: own.played, made: [] };
}
