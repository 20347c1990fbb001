import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { isCircling } from '../../session/session.ts';
import { say } from '../../text/say.ts';
import type { Services } from '../state/services.ts';
import type { Notice } from '../table/notice.ts';
import { NoticeBody } from '../table/notice-body.tsx';
import { loader } from './screens.tsx';

const hintNotices = loader(() => import('../features/hints/hint-notice.ts'));
const outlookNotices = loader(() => import('../features/progress/outlook-notice.ts'));

/** The one line at the foot of the table. It never blocks play. */
export function NoticeLine({
  hasGuide,
  ...services
}: Services & { hasGuide: boolean }): JSX.Element {
  const content = useContent(services);
  return (
    <div class="notice-region" role="status">
      {content && !hasGuide && (
        <div class={classOf(content)} key={say(content.text)}>
          <NoticeBody notice={content} />
        </div>
      )}
    </div>
  );
}

function classOf({ text, isPassing, footnote, actions = [] }: Notice): string {
  // Beside a button on a narrow phone, so many letters would stand in a tall, thin column.
  // A footnote's small print still takes less height beside a short button than above it.
  const button = actions[0]?.name ?? '';
  const letters = (say(footnote ?? text) + button).length;
  const isWordy = footnote ? button.length > 5 && letters > 80 : button && letters > 26;
  const kinds = [
    isPassing && 'passing',
    footnote && 'footnoted',
    actions[1] && 'many-actions',
    isWordy && 'wordy',
  ];
  return ['notice', ...kinds].filter(Boolean).join(' ');
}

function useContent(services: Services): Notice | undefined {
  const { notices, inPlay, hints } = services;
  // Read first, or each move would have the outlook worked out before the cards set off.
  const { id, outcome, session } = inPlay.current.value;
  const message = dismissible(notices.message);
  const warning = dismissible(notices.warning);
  const hint = hints.hint.value;
  const { kind } = inPlay.outlook.value;
  const circles = isCircling(session);
  // A dismissed outlook stays away until the game has had another.
  const situation = `${id} ${outcome} ${kind} ${circles}`;
  const dismissed = useSignal('');
  if (dismissed.peek() !== situation) dismissed.value = '';

  if (message) return message;
  if (hint) return hintNotices(services)?.hintContent(services, hint);
  if (warning) return warning;
  const dismiss = (): void => {
    dismissed.value = situation;
  };
  const isNews =
    (kind !== 'open' || outcome !== 'open' || circles) && dismissed.value !== situation;
  const said = isNews && outlookNotices(services)?.outlookContent(services, dismiss);
  return said || (hints.aimed.value && hintNotices(services)?.aimContent(services));
}

function dismissible(notice: Signal<Notice | undefined>): Notice | undefined {
  const dismiss = (): void => {
    notice.value = undefined;
  };
  return notice.value && { ...notice.value, dismiss };
}
