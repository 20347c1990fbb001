import { undo as undoName } from '../../../text/compiled/common.ts';
import { hint as hintName } from '../../../text/compiled/frame.ts';
import './guide.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { parseCard } from '../../../cards/card.ts';
import type { Move } from '../../../rules/game.ts';
import { type Location, locate } from '../../../rules/position.ts';
import { positionOf, type Session } from '../../../session/session.ts';
import * as words from '../../../text/compiled/guide.ts';
import type { Message } from '../../../text/message.ts';
import { say, sentence, sentences } from '../../../text/say.ts';
import { isGuidedDeal } from '../../state/new-games.ts';
import type { NoticeAction } from '../../state/notices.ts';
import type { Services } from '../../state/services.ts';
import { CardText } from '../../table/card-text.tsx';
import { keyOfPile } from '../../table/keys.ts';
import { useInstruction } from '../../ui/announcer.tsx';
import { Button, CloseButton } from '../../ui/button.tsx';
import { blurIfPointed } from '../../ui/dom.ts';
import { hintAt, type Lesson, lessonAt, STEP_COUNT } from './lesson.ts';

interface Wording {
  readonly title: string;
  readonly count?: string;
  readonly text: Message;
  readonly gesture?: Message;
  readonly keys?: string;
  readonly action: NoticeAction;
}

/** The guided game's panel at the foot of the table. It only advises: every move stays open. */
export function Guide(services: Services): JSX.Element | null {
  const { inPlay, preferences, hints, playback } = services;
  const table = services.table.value;
  const current = inPlay.current.value;
  // Afresh for any change to the game, since each one wipes the table's marks.
  const lesson = useMemo(() => lessonAt(current.session), [current]);
  const hint = hints.hint.value;
  // A player who turns to the hints, away from the steps, needs the guide no more.
  const isOver = lesson.kind === 'over' || (lesson.kind !== 'step' && hint !== undefined);
  const isHidden = isOver || hint !== undefined;
  const wording = isHidden ? undefined : wordingOf(lesson, services);

  useInstruction(wording && speechOf(wording));
  useLayoutEffect(() => {
    hints.scripted = hintAt;
    return () => {
      hints.scripted = undefined;
    };
  }, [hints]);

  // A tab that never showed the guided deal must not end the guide in the one that does.
  const hasShown = useRef(false);
  hasShown.current ||= isGuidedDeal(current.session);
  useEffect(() => {
    if (isOver && hasShown.current) preferences.change({ guide: 'off' });
  }, [isOver]);
  useEffect(() => {
    if (lesson.kind !== 'step' || hint) return undefined;
    let isCurrent = true;
    const dealt = inPlay.current.peek().change.kind === 'deal' ? table?.settled() : undefined;
    void Promise.resolve(dealt).then(() => isCurrent && table?.suggest({ move: lesson.move }));
    return () => {
      isCurrent = false;
      if (!hints.hint.peek() && !playback.showing.peek()) table?.suggest(undefined);
    };
  }, [lesson, hint, table]);

  const isHandOver = !isHidden && lesson.kind === 'hand-over';
  useEffect(() => {
    const tools = [...document.querySelectorAll('.tool')].filter(
      ({ textContent }) => isHandOver && (textContent === hintName || textContent === undoName),
    );
    const mark = (isOn: boolean): void => {
      for (const tool of tools) tool.toggleAttribute('data-pointed-at', isOn);
    };
    mark(true);
    return () => mark(false);
  }, [isHandOver]);

  if (!wording) return null;
  const { title, count, text, gesture, keys, action } = wording;
  const act = (event: MouseEvent): void => {
    blurIfPointed(event);
    action.act();
  };
  return (
    <section class="guide" data-lesson={lesson.kind} aria-label={words.guidedGame}>
      <div class="guide-words">
        <h2>
          {title} {count && <span>{count}</span>}
        </h2>
        <p>
          <CardText text={text} />
        </p>
        {gesture && (
          <small>
            <CardText text={gesture} /> {keys && <span class="guide-keys">{keys}</span>}
          </small>
        )}
      </div>
      <Button primary={action.isPrimary} onClick={act}>
        {action.name}
      </Button>
      <CloseButton name={words.leaveTheGuide} onClick={() => leave(services)} />
    </section>
  );
}

function speechOf({ title, count, text, gesture, keys }: Wording): Message {
  const heading = count ? words.countedTitle({ count, title }) : sentence(title);
  return sentences(heading, text, gesture, keys);
}

function wordingOf(lesson: Lesson, services: Services): Wording {
  const { preferences, inPlay } = services;
  if (lesson.kind === 'step') {
    const { title, text, number, move } = lesson;
    const hasKeys = preferences.value.letterKeys;
    return {
      title,
      count: say(words.stepOf({ number, total: STEP_COUNT })),
      text,
      gesture: gestureFor(move),
      keys: hasKeys ? say(words.keys({ keys: keysFor(move, inPlay.session) })) : '',
      action: { name: words.doItForMe, act: inPlay.offer([move]) },
    };
  }
  if (lesson.kind === 'astray') {
    const act = inPlay.hereOnly(() => inPlay.rewind(lesson.played));
    return {
      title: words.anotherWay,
      text: words.astray,
      action: { name: words.stepBack, act, isPrimary: true },
    };
  }
  return {
    title: words.overToYou,
    text: words.handOver,
    action: { name: words.playOn, act: () => leave(services), isPrimary: true },
  };
}

/** The guided deal stays on the table as an ordinary game. */
function leave({ preferences, switcher }: Services): void {
  preferences.change({ guide: 'off' });
  switcher.offerWayBack(words.earlierKept);
}

/** How to make a move with a finger or a mouse. */
function gestureFor(move: Move): Message {
  return move.kind === 'pile' ? words.tapPile : words.tapCard({ card: parseCard(move.card) });
}

/** The keys that make a marked move, in order. */
function keysFor(move: Move, session: Session): string[] {
  if (move.kind === 'pile') return [keyOfPile(move.pile).toUpperCase()];
  const { pile } = locate(positionOf(session), move.card) as Location;
  return [keyOfPile(pile).toUpperCase(), words.enter];
}
