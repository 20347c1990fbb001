import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Hint } from '../../../coach/coach.ts';
import { importHelp } from '../../../games/manifest.ts';
import type { Move } from '../../../rules/game.ts';
import { type Location, locate } from '../../../rules/position.ts';
import { positionOf, type Session } from '../../../session/session.ts';
import { undo as undoName } from '../../../text/compiled/common.ts';
import { hint as hintName } from '../../../text/compiled/frame.ts';
import * as words from '../../../text/compiled/guide.ts';
import type { Message } from '../../../text/message.ts';
import { sentence, sentences } from '../../../text/say.ts';
import { endGuide } from '../../state/guides.ts';
import { useCountAsAid } from '../../state/hooks.ts';
import { adviceText, cardNamed, moveWords } from '../../state/move-words.ts';
import type { Services } from '../../state/services.ts';
import { keyOfPile } from '../../table/keys.ts';
import type { Notice } from '../../table/notice.ts';
import { NoticeBody } from '../../table/notice-body.tsx';
import { useInstruction } from '../../ui/announcer.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { type Lesson, lessonAt, rulePointsOf } from './lesson.ts';
import './guide.css';

/** After so many, the player knows how to move a card. */
const STEPS_WITH_GESTURE = 3;

/** What the guide has to say about one state of the game. */
interface Stage {
  readonly session: Session;
  readonly lesson: Lesson;
  readonly total: number;
  readonly hint: Hint;
}

/** Tells the rules from the game's help, one with each of the coach's moves. Every other move stays open. */
export function Guide(services: Services): JSX.Element | null {
  const { inPlay, preferences, notices, hints, playback } = services;
  const { session } = inPlay;
  // The last stage stays up until the next is ready.
  const stage = useLoaded(
    () => stageAt(services, session),
    [session],
    () => notices.fail(),
  );
  const isOver = stage?.lesson.kind === 'over';
  const notice = stage && !isOver ? noticeOf(stage, services) : undefined;
  const move =
    stage?.session === session && stage.lesson.kind === 'step' && 'move' in stage.hint
      ? stage.hint.move
      : undefined;
  const keys = move && preferences.value.letterKeys && keysFor(move, session);
  useInstruction(
    notice?.heading && sentence(notice.heading),
    notice?.text,
    notice?.footnote,
    keys || undefined,
  );
  useCountAsAid(services);
  useEffect(() => {
    if (isOver) endGuide(services);
  }, [isOver]);

  const table = services.table.value;
  const current = inPlay.current.value;
  // Afresh for any change to the game, since each one wipes the table's marks.
  useEffect(() => {
    if (!move) return undefined;
    let isCurrent = true;
    const dealt = current.change.kind === 'deal' ? table?.settled() : undefined;
    void Promise.resolve(dealt).then(() => isCurrent && table?.suggest({ move }));
    return () => {
      isCurrent = false;
      if (!hints.hint.peek() && !playback.showing.peek()) table?.suggest(undefined);
    };
  }, [move, current, table]);
  usePointAtTools(stage?.lesson.kind === 'hand-over');

  if (!stage || !notice) return null;
  const kind =
    stage.lesson.kind === 'step' && !('move' in stage.hint) ? 'astray' : stage.lesson.kind;
  return (
    <section class="notice guide footnoted" data-lesson={kind} aria-label={words.guidedGame}>
      <NoticeBody notice={notice} dismissal={words.leaveTheGuide} />
    </section>
  );
}

async function stageAt({ coach, inPlay }: Services, session: Session): Promise<Stage | undefined> {
  const [{ help }, hint] = await Promise.all([
    importHelp(session.opening.game),
    coach.ask<Hint | undefined>(session, (api, question) => api.hint(question)),
  ]);
  if (!hint) return undefined;
  if ('plan' in hint) inPlay.advise(positionOf(session), hint.plan);
  const points = rulePointsOf(help(session.opening));
  const lesson = lessonAt(points, session, 'move' in hint ? hint.move : undefined);
  return { session, lesson, total: points.length, hint };
}

function noticeOf({ session, lesson, total, hint }: Stage, services: Services): Notice {
  const { inPlay, switcher } = services;
  // The guided deal stays on the table as an ordinary game.
  const dismiss = (): void => {
    endGuide(services);
    switcher.offerWayBack(words.earlierKept);
  };
  const here = (act: () => void) => (): unknown => inPlay.session === session && act();
  if (lesson.kind !== 'step') {
    const actions = [{ name: words.playOn, act: dismiss, isPrimary: true }];
    return { heading: words.overToYou, text: words.handOver, actions, dismiss };
  }
  if (!('move' in hint)) {
    const played = ('lastWinnable' in hint ? hint.lastWinnable : undefined) ?? session.played - 1;
    const back = { name: words.stepBack, act: here(() => inPlay.rewind(played)), isPrimary: true };
    return { heading: words.anotherWay, text: words.astray, actions: [back], dismiss };
  }
  const { move } = hint;
  const { point, number } = lesson;
  const actions = [{ name: words.doItForMe, act: here(() => inPlay.play([move])) }];
  const isNew = session.played < STEPS_WITH_GESTURE || move.kind === 'pile';
  const gesture = isNew ? gestureFor(move, session) : undefined;
  if (!point)
    return {
      text: adviceText(session, hint),
      footnote: gesture ?? words.moreRules,
      actions,
      dismiss,
    };
  return {
    heading: words.countedTitle({ number, total, title: point.title }),
    text: point.text,
    footnote: sentences(words.now({ move: moveWords(session, move) }), gesture),
    actions,
    dismiss,
  };
}

/** The last step points at the two buttons that it names. */
function usePointAtTools(isPointing: boolean): void {
  useEffect(() => {
    const tools = [...document.querySelectorAll('.tool')].filter(
      ({ textContent }) => isPointing && (textContent === hintName || textContent === undoName),
    );
    const mark = (isOn: boolean): void => {
      for (const tool of tools) tool.toggleAttribute('data-pointed-at', isOn);
    };
    mark(true);
    return () => mark(false);
  }, [isPointing]);
}

/** How to make a move with a finger or a mouse. */
function gestureFor(move: Move, session: Session): Message {
  return move.kind === 'pile'
    ? words.tapPile
    : words.tapCard({ card: cardNamed(session, move.card) });
}

/** The keys that make a marked move, in order. They are only spoken. */
function keysFor(move: Move, session: Session): Message {
  if (move.kind === 'pile') return words.keys({ keys: [keyOfPile(move.pile).toUpperCase()] });
  const { pile } = locate(positionOf(session), move.card) as Location;
  return words.keys({ keys: [keyOfPile(pile).toUpperCase(), words.enter] });
}
