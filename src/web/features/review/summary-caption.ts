// What a review opens with: how the game went, and the moments that mattered.

import { type Note, pointOf } from '../../../coach/review.ts';
import { momentsOf, safeFrom, startOf, storyOf } from '../../../coach/summary.ts';
import { isWon } from '../../../session/session.ts';
import * as noticeWords from '../../../text/compiled/notices.ts';
import * as words from '../../../text/compiled/review.ts';
import { percent } from '../../../text/percent.ts';
import { say, sentences } from '../../../text/say.ts';
import { movedTo, type Playback, type ReviewOnShow } from '../../state/playback.ts';
import type { Services } from '../../state/services.ts';
import type { Notice, NoticeAction } from '../../table/notice.ts';

export function summaryCaption({ playback }: Services, { progress, own }: ReviewOnShow): Notice {
  const review = progress.value;
  const { stage, accuracy } = review;
  if (stage === 'failed') return { text: noticeWords.coachFailed };
  if (accuracy === undefined) return { text: words.looking, footnote: startOf(review, 'careful') };

  const moments = momentsOf(review);
  const actionOf = (note: Note): NoticeAction => ({
    name: say(
      words.moment({
        kind: note.kind === 'mistake' && !note.fall ? 'slip' : KINDS[note.kind],
        number: note.at + 1,
      }),
    ),
    act: () => playback.goTo(pointOf(note)),
    isPrimary: note === moments[0],
  });
  const actions = [...moments].sort((a, b) => a.at - b.at).map(actionOf);
  const safe = safeFrom(review);
  if (isWon(own) && actions.length === 0)
    actions.push({
      name: say(words.moment({ kind: 'safe', number: Math.max(1, safe) })),
      act: () => playback.goTo(safe - 1),
    });
  return {
    heading: words.accuracy({ accuracy: percent(accuracy) }),
    text: storyOf(review, { isWon: isWon(own), isDealt: !own.setUp, player: 'careful' }),
    footnote: sentences(
      review.firstLost !== 0 && words.isSimulated,
      review.hasUnknown && words.restsOnUnknown,
    ),
    actions,
  };
}

export function showSummary(playback: Playback): void {
  const showing = playback.showing.value;
  if (showing?.kind !== 'review') return;
  playback.showing.value = { ...movedTo(showing, Infinity), isPlaying: false, isSummary: true };
}

const KINDS: Readonly<Record<Note['kind'], string>> = {
  mistake: 'mistake',
  unlucky: 'unlucky',
  'ordinary-win-lost': 'hindsight',
  'way-on': 'wayOn',
};
