// Moves along the line of play that is on show.

import { batch, type Signal } from '@preact/signals';
import type { Move } from '../../rules/game.ts';
import { lastTurn, playedTurns, positionOf } from '../../session/session.ts';
import { goBack } from './exercises.ts';
import { practise } from './new-games.ts';
import type { ReviewOnShow, Showing } from './showing.ts';
import type { Store } from './store.ts';

type OnShow = { readonly showing: Signal<Showing | undefined> };

/** Time to read a move's reason, and less for a turn of the stock. */
const PAUSE_MS = { card: 1300, pile: 450 };

export function goTo(playback: OnShow, point: number, keepsPlaying = false): void {
  const showing = playback.showing.value;
  if (!showing) return;
  const { session: from, first } = showing;
  const played = Math.max(first, Math.min(from.turns.length, point));
  const session = played === from.played ? from : { ...from, played };
  const isForward = played > from.played;
  const isOneStep = Math.abs(played - from.played) === 1;
  const steps = isOneStep ? lastTurn(isForward ? session : from).steps : [];
  playback.showing.value = {
    ...showing,
    session,
    change: { kind: isForward ? 'play' : 'undo', steps },
    isPlaying: keepsPlaying && played < from.turns.length,
  };
}

export function step(playback: OnShow, by: 1 | -1): void {
  const showing = playback.showing.value;
  const point = (showing?.session.played ?? 0) + by;
  if (showing?.kind === 'exercise') goBack(playback, point);
  else goTo(playback, point);
}

/** Plays or pauses. At the end, plays again from the start. */
export function toggle(playback: OnShow): void {
  const showing = playback.showing.value;
  if (!showing) return;
  const { played, turns } = showing.session;
  goTo(playback, played === turns.length ? showing.first : played, !showing.isPlaying);
}

/** If it is playing, makes the next step after a pause. Returns what stops that. */
export function keepPlaying(playback: OnShow): (() => void) | undefined {
  const showing = playback.showing.value;
  const next = showing?.isPlaying
    ? showing.session.turns[showing.session.played]?.moves[0]
    : undefined;
  if (!showing || !next) return undefined;
  const timer = setTimeout(
    () => goTo(playback, showing.session.played + 1, true),
    PAUSE_MS[next.kind],
  );
  return () => clearTimeout(timer);
}

/** Makes the position on show the player's own. */
export function takeOver(playback: OnShow & { close(): void }, { switcher, inPlay }: Store): void {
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
