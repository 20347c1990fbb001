// Asks the coach for a line of play, and puts it on show.

import type { Walkthrough } from '../../coach/coach.ts';
import { takeTurns } from '../../session/session.ts';
import * as words from '../../text/compiled/notices.ts';
import type { Change } from '../table/scene.ts';
import type { PlaybackParts } from './playback-parts.ts';

export { showReview } from './reviewing.ts';

const RESUME: Change = { kind: 'resume' };

export async function showSolution({
  playback,
  store,
  coach,
  hints,
}: PlaybackParts): Promise<void> {
  const { session } = store.inPlay;
  if (store.inPlay.isStaked.value) return;
  store.notices.clear();
  const { answer: thinking } = hints.show({ kind: 'thinking' });
  const advice = await coach
    .ask<Walkthrough | undefined>(session, (api, question) => api.solution(question))
    .catch(() => 'failed' as const);
  if (advice === undefined || hints.hint.value !== thinking) return;
  hints.dismiss();
  if (advice === 'failed') {
    store.notices.tell(words.coachFailed);
  } else if (typeof advice === 'string') {
    // The hint says what is known, and offers the way back to a win.
    await hints.ask('winning');
  } else {
    const first = session.played;
    const line = takeTurns(
      session,
      advice.map(({ move }) => [move]),
    );
    store.inPlay.noteHelp({ sawSolution: true });
    const start = { session: { ...line, played: first }, first, change: RESUME, isPlaying: true };
    playback.showing.value = {
      ...start,
      kind: 'solution',
      advice,
      suggest: (shown) => advice[shown.session.played - first],
    };
  }
}
