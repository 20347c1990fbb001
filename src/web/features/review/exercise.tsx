import { Eye, Lightbulb, SkipForward, X } from 'lucide';
import type { JSX } from 'preact';
import { cardMovesIn } from '../../../coach/lines.ts';
import { playedTurns } from '../../../session/session.ts';
import * as common from '../../../text/compiled/common.ts';
import * as words from '../../../text/compiled/exercises.ts';
import * as noticeWords from '../../../text/compiled/notices.ts';
import type { Message } from '../../../text/message.ts';
import { sentences } from '../../../text/say.ts';
import { giveHelp, goBack, goBackBefore, restOfAnswer } from '../../state/exercises.ts';
import { adviceText, cardNamed } from '../../state/move-words.ts';
import type { Exercise, ExerciseOnShow } from '../../state/playback.ts';
import type { Services } from '../../state/services.ts';
import { useLetterKey } from '../../table/keys.ts';
import type { Notice } from '../../table/notice.ts';
import { NoticeBody } from '../../table/notice-body.tsx';
import { useInstruction } from '../../ui/announcer.tsx';
import { RestartTool, Tool, UndoTool } from '../../ui/button.tsx';
import { useLoaded } from '../../ui/hooks.ts';

type ExerciseProps = Services & { readonly showing: ExerciseOnShow };

/** Sets the task, and says how the try is going. */
export function ExercisePanel({ showing, ...services }: ExerciseProps): JSX.Element {
  const { playback, preferences } = services;
  const notice = captionOf(services, showing, useReasons(services, showing));
  useInstruction(notice.heading, notice.text);
  useLetterKey('h', preferences.value.letterKeys, () => giveHelp(playback, 'card'));
  return (
    <section
      class="notice exercise"
      aria-label={words.exercise}
      data-judgement={showing.judgement.kind}
    >
      <div class="caption">
        <NoticeBody notice={notice} />
      </div>
    </section>
  );
}

export function ExerciseBar({ playback, showing }: ExerciseProps): JSX.Element {
  const { session, first, exercise, judgement, title } = showing;
  const isAtStart = session.played === first;
  const isDone = judgement.kind === 'better';
  return (
    <nav class="toolbar" aria-label={words.exercise}>
      <Tool icon={X} name={common.closeTool} act={() => playback.leave()} />
      <RestartTool act={() => goBack(playback, first)} disabled={isAtStart} />
      <UndoTool act={() => playback.step(-1)} disabled={isAtStart} />
      <Tool
        icon={Lightbulb}
        name={words.hint}
        act={() => giveHelp(playback, 'card')}
        disabled={isDone}
      />
      <Tool
        icon={Eye}
        name={words.answer}
        act={() => giveHelp(playback, 'answer')}
        disabled={isDone}
      />
      {title && <Tool icon={SkipForward} name={words.skip} act={exercise.next.act} />}
    </nav>
  );
}

/** For each move of the answer, once it has been asked for. */
function useReasons({ coach }: Services, showing: ExerciseOnShow): readonly Message[] {
  const { exercise, help, session, first } = showing;
  const isWanted = help === 'answer';
  const load = async (): Promise<readonly [Exercise, Message[]]> => [
    exercise,
    await coach.ask({ ...session, played: first }, (api, question) =>
      api.reasons(question, exercise.answer),
    ),
  ];
  const [owner, reasons = []] =
    useLoaded(() => (isWanted ? load() : undefined), [exercise, isWanted]) ?? [];
  return owner === exercise ? reasons : [];
}

function captionOf(
  { playback }: Services,
  showing: ExerciseOnShow,
  reasons: readonly Message[],
): Notice {
  const { exercise, judgement, help, aside, session, first } = showing;
  const { task, length, lesson, next } = exercise;
  const tried = playedTurns(session)
    .slice(first)
    .flatMap(({ moves }) => cardMovesIn(moves));
  const isLooking = session.played > first && cardMovesIn(exercise.answer).length === 0;
  const isGoingWell =
    judgement.kind === 'open' && (tried.length > 0 || isLooking) && help !== 'answer';
  const heading = (isGoingWell && exercise.encouragement) || exercise.heading;
  if (judgement.kind === 'better') {
    const actions = [{ ...next, isPrimary: true }];
    return {
      heading: help === 'answer' ? words.thatIsTheAnswer : words.solved,
      text: lesson,
      actions,
    };
  }
  const startAgain = { name: words.startAgain, act: () => goBack(playback, first) };
  if (judgement.kind === 'no-better') {
    const { reason, at } = judgement;
    const undo = { name: common.undo, act: () => goBackBefore(playback, showing, at as number) };
    const [main, ...others] = at === undefined ? [startAgain] : [undo, startAgain];
    const actions = [{ ...main, isPrimary: true }, ...others];
    return { heading: words.noBetter, text: reason, actions };
  }
  // With a limit to the moves, the player soon finds out.
  if (judgement.kind === 'undecided' && length === undefined)
    return { heading, text: words.undecided, actions: [{ ...startAgain, isPrimary: true }] };
  if (judgement.kind === 'failed') return { heading, text: noticeWords.coachFailed };

  const rest = (help !== 'none' && restOfAnswer(showing)) || [];
  const [move] = rest;
  if (!move) {
    if (length === undefined) return { heading, text: task };
    const count = (tried.length === 0 ? words.allowed : words.left)({
      moves: Math.max(0, length - tried.length),
    });
    return { heading, text: sentences(task, count) };
  }
  const footnote = aside === 'took-back' ? words.tookBack : undefined;
  const [cardMove] = cardMovesIn(rest);
  const card = cardMove && cardNamed(session, cardMove.card);
  const turnsTo = move.kind === 'pile' && card;
  if (help === 'card' && card) {
    const text = sentences(task, (turnsTo ? words.lookFor : words.lookAt)({ card }));
    return { heading, text, footnote: aside === 'asked-again' ? words.answerCosts : footnote };
  }
  const moves = turnsTo ? rest.slice(0, rest.indexOf(cardMove)) : [move];
  // A second press can come before the button is drawn anew.
  const act = (): void => {
    if (playback.showing.value?.session === session) showing.play?.(moves);
  };
  const reason = reasons.at(-rest.length);
  return {
    heading,
    text: turnsTo ? words.turnTo({ card }) : adviceText(session, { move, reason }),
    footnote,
    actions: [{ name: words.doIt, act }],
  };
}
