import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Hint } from '../../../coach/coach.ts';
import { importHelp } from '../../../games/manifest.ts';
import type { Move } from '../../../rules/game.ts';
import { type Location, locate } from '../../../rules/position.ts';
import { positionOf, type Session } from '../../../session/session.ts';
import { undo as undoName } from '../../../text/compiled/common.ts';
import { hint as hintName } from '../../../text/compiled/frame.ts';
import * as words from '../../../text/compiled/guide.ts';
import type { Message } from '../../../text/message.ts';
import { sentence } from '../../../text/say.ts';
import { endGuide, readingKey } from '../../state/guides.ts';
import { adviceText, cardNamed } from '../../state/move-words.ts';
import type { Services } from '../../state/services.ts';
import { tabStorage } from '../../storage/web-storage.ts';
import { keyOfPile } from '../../table/keys.ts';
import type { Notice } from '../../table/notice.ts';
import { foldAgain, NoticeBody } from '../../table/notice-body.tsx';
import { useInstruction } from '../../ui/announcer.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { type Lesson, lessonAt, pilesOf, type Reading, type Step, stepsOf } from './lesson.ts';
import './guide.css';

/** What the guide knows of one state of the game. */
interface Stage {
  readonly session: Session;
  readonly steps: readonly Step[];
  readonly hint: Hint;
}

/** Tells the rules from the game's help, between the coach's moves. Every other move stays open. */
export function Guide(services: Services): JSX.Element | null {
  const { inPlay, preferences, notices } = services;
  const { session } = inPlay;
  // The last stage stays up until the next is ready.
  const stage = useLoaded(
    () => stageAt(services, session),
    [session],
    () => notices.fail(),
  );
  const [reading, setReading] = useState(() => readingIn(session));
  const advised = stage && 'move' in stage.hint ? stage.hint.move : undefined;
  const lesson = stage && lessonAt(stage.steps, reading, stage.session, advised);
  const step = lesson?.kind === 'rule' ? stage?.steps[lesson.at] : undefined;
  const readOn = (at: number): void => {
    const next = { read: [...new Set([...reading.read, at])], played: session.played };
    tabStorage.set(readingKey(session), JSON.stringify(next));
    setReading(next);
  };
  const notice = stage && lesson && noticeOf(services, stage, lesson, reading, readOn);
  const move = stage?.session === session && lesson?.kind === 'move' ? advised : undefined;
  const keys = move && preferences.value.letterKeys ? keysFor(move, session) : undefined;

  useInstruction(notice?.heading && sentence(notice.heading), notice?.text, notice?.footnote, keys);
  // The moves are help, so a win here is not an unaided one.
  useEffect(() => {
    if (move && inPlay.attempt.hints === 0) inPlay.noteHelp({ hints: 1 });
  }, [move]);
  useMarks(services, move, step);
  usePointAtTools(lesson?.kind === 'hand-over');
  useEffect(() => {
    foldAgain();
    if (lesson?.kind === 'over') endGuide(services);
  }, [lesson?.kind]);

  if (!notice) return null;
  return (
    <section class="notice guide" data-lesson={lesson?.kind} aria-label={words.guidedGame}>
      <NoticeBody notice={notice} dismissal={words.leaveTheGuide} staysOpen={Boolean(step)} />
    </section>
  );
}

function readingIn(session: Session): Reading {
  return JSON.parse(tabStorage.get(readingKey(session)) ?? '{"read":[],"played":0}');
}

async function stageAt({ coach, inPlay }: Services, session: Session): Promise<Stage | undefined> {
  const [{ help }, hint] = await Promise.all([
    importHelp(session.opening.game),
    coach.ask<Hint | undefined>(session, (api, question) => api.hint(question)),
  ]);
  if (hint && 'plan' in hint) inPlay.advise(positionOf(session), hint.plan);
  return hint && { session, steps: stepsOf(help(session.opening)), hint };
}

function noticeOf(
  services: Services,
  { session, steps, hint }: Stage,
  lesson: Lesson,
  { read }: Reading,
  readOn: (at: number) => void,
): Notice | undefined {
  const { inPlay, switcher } = services;
  // The guided deal stays on the table as an ordinary game.
  const dismiss = (): void => {
    endGuide(services);
    switcher.offerWayBack(words.earlierKept);
  };
  const offering = (name: string, act: () => void, isPrimary = true): Omit<Notice, 'text'> => ({
    actions: [{ name, act: () => inPlay.session === session && act(), isPrimary }],
    dismiss,
  });
  if (lesson.kind === 'over') return undefined;
  if (lesson.kind === 'hand-over')
    return { heading: words.overToYou, text: words.handOver, ...offering(words.playOn, dismiss) };
  if (lesson.kind === 'rule') {
    const { title, text } = steps[lesson.at] as Step;
    const heading = words.countedTitle({ number: read.length + 1, total: steps.length, title });
    return { heading, text, ...offering(words.next, () => readOn(lesson.at)) };
  }
  if ('move' in hint) {
    const doIt = offering(words.doItForMe, () => inPlay.play([hint.move]), false);
    return { text: adviceText(session, hint), footnote: gestureFor(hint.move, session), ...doIt };
  }
  const played = ('lastWinnable' in hint ? hint.lastWinnable : undefined) ?? session.played - 1;
  const stepBack = offering(words.stepBack, () => inPlay.rewind(played));
  return { heading: words.anotherWay, text: words.astray, ...stepBack };
}

/** Marks the move to make, or the piles that a rule is about. */
function useMarks(services: Services, move: Move | undefined, step: Step | undefined): void {
  const { inPlay, hints, playback } = services;
  const table = services.table.value;
  const current = inPlay.current.value;
  // Afresh for any change to the game, since each one wipes the table's marks.
  useEffect(() => {
    if (!move && !step) return undefined;
    let isCurrent = true;
    const marks = { move, about: step && pilesOf(step, current.session) };
    const dealt = current.change.kind === 'deal' ? table?.settled() : undefined;
    void Promise.resolve(dealt).then(() => isCurrent && table?.suggest(marks));
    return () => {
      isCurrent = false;
      if (!hints.hint.peek() && !playback.showing.peek()) table?.suggest(undefined);
    };
  }, [move, step, current, table]);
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
