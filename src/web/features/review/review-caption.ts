// What a review says at the point that it has reached.

import { type Chance, SLIGHTEST, unproved } from '../../../coach/chance.ts';
import type { Note } from '../../../coach/review.ts';
import { isWon } from '../../../session/session.ts';
import * as noticeWords from '../../../text/compiled/notices.ts';
import * as words from '../../../text/compiled/review.ts';
import type { Message } from '../../../text/message.ts';
import { percent } from '../../../text/percent.ts';
import { sentences } from '../../../text/say.ts';
import { giveHelp } from '../../state/exercises.ts';
import { startRetry } from '../../state/mistakes.ts';
import type { Notice, NoticeAction } from '../../state/notices.ts';
import type { ReviewOnShow } from '../../state/playback.ts';
import type { Mistake } from '../../state/puzzle-progress.ts';
import { mistakeOf, noteOn, pointOf } from '../../state/reviewing.ts';
import type { Services } from '../../state/services.ts';
import { takeOver, turnAt } from '../../state/timeline.ts';

export function reviewCaption(services: Services, showing: ReviewOnShow): Notice {
  const { stage, notes } = showing.progress.value;
  const { played } = showing.session;
  const text = moveText(showing, played);
  if (stage !== 'done')
    return { text, footnote: stage === 'failed' ? noticeWords.coachFailed : words.looking };

  const points = notes
    .map(pointOf)
    .filter((point) => point !== played)
    .sort((a, b) => a - b);
  const later = points.find((point) => point > played) ?? points[0];
  const onward = (name: string): NoticeAction[] =>
    later === undefined ? [] : [{ name, act: () => services.playback.goTo(later) }];
  const note = noteOn(showing);
  if (!note) {
    const hasWayOn = isAlive(showing);
    const actions = [...(hasWayOn ? [wayOn(services, showing)] : []), ...onward(words.nextLesson)];
    return { text, footnote: standing(showing), actions };
  }
  const mistake = mistakeOf(showing, note);
  const retries = mistake ? retryActions(services, showing, mistake) : [];
  return {
    ...noteCaption(showing, note),
    actions: [...retries, ...onward(mistake ? words.next : words.nextLesson)],
  };
}

function moveText(showing: ReviewOnShow, played: number): Message {
  const session = { ...showing.session, played };
  const move = session.turns[played]?.moves[0];
  if (!move) return isWon(session) ? words.theWin : words.theLastPosition;
  const last = turnAt({ ...showing, session }).made.at(-1);
  const isAutomatic = last && move.kind === 'card';
  return (isAutomatic ? words.automaticMove : words.nextMove)({
    number: played + 1,
    move: session.table.describe(move),
  });
}

function noteCaption(showing: ReviewOnShow, { kind, at, reason, drop = 0 }: Note): Notice {
  const { chances } = showing.progress.value;
  const text = sentences(moveText(showing, at), reason);
  if (kind === 'ordinary-win-lost')
    return { heading: words.inHindsight, text, footnote: words.notAMistake };
  if (!chances) return { heading: words.moveLost, text };
  const [before = 0, after = 0] = [chances[at], chances[at + 1]];
  if (kind === 'mistake') {
    const best = before === 1 ? 1 : unproved(Math.max(drop, before));
    const kept = before === 1 ? after : unproved(best - drop);
    return { heading: words.mistake({ before: percent(best), after: percent(kept) }), text };
  }
  return {
    heading: words.unlucky({ before: percent(unproved(after + drop)), after: percent(after) }),
    text: reason,
    footnote: words.notYourFault,
  };
}

/** Whether a careful player would go on from where the game stopped, or this is the last win that is known. */
function isAlive({ session, progress }: ReviewOnShow): boolean {
  const { chances, lastWinnable } = progress.value;
  const { played, turns } = session;
  if (!chances) return lastWinnable === played && !isWon(session);
  return (chances[played] ?? 0) > SLIGHTEST && played === turns.length && !isWon(session);
}

function standing(showing: ReviewOnShow): Message {
  const { played, turns } = showing.session;
  const { chances, notes, lastWinnable = -1, firstLost = Infinity } = showing.progress.value;
  const isOver = isWon({ ...showing.session, played: turns.length });
  if (chances) {
    const isAtAnEnd = played === (isOver ? 0 : turns.length);
    const isClean =
      isAtAnEnd && !chances.includes(undefined) && !notes.some(({ kind }) => kind === 'mistake');
    const told = chanceText(chances[played], isAlive(showing));
    return sentences(!isWon(showing.session) && told, isClean && words.noMistakes);
  }
  if (showing.progress.value.hasUnknown) return words.restsOnUnknown;
  if (lastWinnable === turns.length) return isOver ? words.heldWin : words.stillWinnable;
  if (firstLost === 0) return showing.session.setUp ? words.lostAtStart : words.neverWinnable;
  if (played === lastWinnable) return words.lastKnownWin;
  if (played < lastWinnable) return words.winnableHere;
  return played >= firstLost ? words.lostHere : words.undecidedHere;
}

function chanceText(chance: Chance, isStillAlive: boolean): Message {
  if (chance === undefined) return words.undecidedHere;
  if (chance <= SLIGHTEST) return chance === 0 ? words.lostHere : words.noWayOn;
  return (isStillAlive ? words.stillAlive : words.chance)({ chance: percent(chance) });
}

function wayOn(services: Services, { progress }: ReviewOnShow): NoticeAction {
  const act = (): void => {
    takeOver(services);
    void services.hints.ask(progress.value.chances ? 'fair' : 'winning', true, 'move');
  };
  return { name: words.showMeHow, act, isPrimary: true };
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
