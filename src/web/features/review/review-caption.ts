// What a review says at the point that it has reached.

import { EVEN, SLIGHTEST } from '../../../coach/chance.ts';
import type { Note } from '../../../coach/review.ts';
import { pointOf } from '../../../coach/review.ts';
import { losesAt, verdictAt } from '../../../coach/turning-point.ts';
import { isWon } from '../../../session/session.ts';
import * as noticeWords from '../../../text/compiled/notices.ts';
import * as words from '../../../text/compiled/review.ts';
import type { Message } from '../../../text/message.ts';
import { percent } from '../../../text/percent.ts';
import { sentences } from '../../../text/say.ts';
import { giveHelp } from '../../state/exercises.ts';
import { startRetry } from '../../state/mistakes.ts';
import { moveWords } from '../../state/move-words.ts';
import type { ReviewOnShow } from '../../state/playback.ts';
import type { Mistake } from '../../state/puzzle-progress.ts';
import { lessonOf, noteOn } from '../../state/reviewing.ts';
import type { Services } from '../../state/services.ts';
import { turnAt } from '../../state/timeline.ts';
import type { Notice, NoticeAction } from '../../table/notice.ts';
import { showSummary, summaryCaption } from './summary-caption.ts';

export function reviewCaption(services: Services, showing: ReviewOnShow): Notice {
  if (showing.isSummary) return summaryCaption(services, showing);
  const { playback } = services;
  const { stage, notes } = showing.progress.value;
  const { played } = showing.session;
  const text = moveText(showing, played);
  if (stage !== 'done')
    return { text, footnote: stage === 'failed' ? noticeWords.coachFailed : words.looking };

  const later = Math.min(...notes.map(pointOf).filter((point) => point > played));
  const summary = { name: words.summary, act: () => showSummary(playback) };
  const next = later < Infinity ? { name: words.next, act: () => playback.goTo(later) } : summary;
  const note = noteOn(showing);
  if (!note) return { text, footnote: standing(showing), actions: [summary] };
  const lesson = lessonOf(showing, note);
  const retries = lesson ? retryActions(services, showing, lesson) : [];
  return { ...noteCaption(showing, note), actions: [...retries, next] };
}

function moveText(showing: ReviewOnShow, played: number): Message {
  const session = { ...showing.session, played };
  const move = session.turns[played]?.moves[0];
  if (!move) return isWon(session) ? words.theWin : words.theLastPosition;
  const last = turnAt({ ...showing, session }).made.at(-1);
  const isAutomatic = last && move.kind === 'card';
  return (isAutomatic ? words.automaticMove : words.nextMove)({
    number: played + 1,
    move: moveWords(session, move),
  });
}

function noteCaption(
  showing: ReviewOnShow,
  { kind, at, reason, detail, cause, fall }: Note,
): Notice {
  const text = sentences(moveText(showing, at), reason);
  const [before, after] = [percent(fall?.[0] ?? 0), percent(fall?.[1] ?? 0)];
  switch (kind) {
    case 'ordinary-win-lost':
      return { heading: words.inHindsight, text, footnote: words.notAMistake };
    case 'unlucky':
      return {
        heading: words.unlucky({ before, after }),
        text: reason,
        footnote: words.notYourFault,
      };
    case 'way-on':
      return { heading: words.wayOn, text: reason };
    case 'mistake':
      if (cause?.kind === 'lost') return { heading: words.moveLost, text, footnote: detail };
      return {
        heading: fall ? words.mistake({ before, after }) : words.slip,
        text,
        footnote: sentences(detail, losesAt(showing.progress.value, at) && words.lostInHindsight),
      };
  }
}

/** The chance rests on what had been seen, so where a hint would know better, that is said too. */
function standing({ session, progress }: ReviewOnShow): Message | undefined {
  if (isWon(session)) return undefined;
  const chance = progress.value.chances[session.played];
  const verdict = verdictAt(progress.value, session.played);
  if (chance === 0) return words.lostHere;
  if (chance === undefined) return words.undecidedHere;
  return sentences(
    chance <= SLIGHTEST ? words.noWayOn : words.chance({ chance: percent(chance) }),
    verdict === 'unwinnable' && words.lostInHindsight,
    verdict === 'winnable' && chance < EVEN && words.winnableHere,
  );
}

function retryActions(services: Services, showing: ReviewOnShow, mistake: Mistake): NoticeAction[] {
  const { playback } = services;
  const start = (): void =>
    startRetry(services, mistake, showing.past, () => {
      playback.showing.value = {
        ...showing,
        isPlaying: false,
        change: { kind: 'undo', steps: [] },
      };
    });
  const show = (): void => {
    start();
    giveHelp(playback, 'answer');
  };
  return [
    { name: words.tryAgain, act: start, isPrimary: true },
    { name: words.showMe, act: show },
  ];
}
