import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import * as words from '../../text/compiled/frame.ts';
import { say } from '../../text/say.ts';
import { hintContent } from '../features/hints/hint-notice.ts';
import type { Notice } from '../state/notices.ts';
import type { Services } from '../state/services.ts';
import { CardText } from '../table/card-text.tsx';
import { CloseButton } from '../ui/close-button.tsx';
import { outlookContent } from './outlook-notice.ts';

/** The one line at the foot of the table. It never blocks play. */
export function NoticeLine(services: Services): JSX.Element {
  const content = useContent(services);
  return (
    <div class="notice-region" role="status">
      {content && (
        <div class={classOf(content)} key={say(content.text)}>
          <p>
            <CardText text={content.text} footnote={content.footnote} />
          </p>
          {content.actions?.[0] && (
            <div class="notice-actions">
              {content.actions.map(({ name, act, isPrimary }) => (
                <button
                  key={name}
                  type="button"
                  class={isPrimary ? 'button primary' : 'button'}
                  onClick={act}
                >
                  {name}
                </button>
              ))}
            </div>
          )}
          {content.dismiss && <CloseButton name={words.dismiss} onClick={content.dismiss} />}
        </div>
      )}
    </div>
  );
}

function classOf({ isPassing, footnote, actions }: Notice): string {
  const kinds = [isPassing && 'passing', footnote && 'footnoted', actions?.[1] && 'many-actions'];
  return ['notice', ...kinds].filter(Boolean).join(' ');
}

function useContent(services: Services): Notice | undefined {
  const { notices, inPlay, hints } = services;
  const message = dismissible(notices.message);
  const warning = dismissible(notices.warning);
  const hint = hints.hint.value;
  const outlook = inPlay.outlook.value;
  const { id, outcome } = inPlay.current.value;
  // A dismissed outlook stays away until the game has had another.
  const situation = `${id} ${outcome} ${outlook.kind}`;
  const dismissed = useSignal('');
  if (dismissed.peek() !== situation) dismissed.value = '';

  if (message) return message;
  if (hint) return hintContent(services, hint);
  if (warning) return warning;
  if (dismissed.value === situation) return undefined;
  return outlookContent(services, outlook, () => {
    dismissed.value = situation;
  });
}

function dismissible(notice: Signal<Notice | undefined>): Notice | undefined {
  const dismiss = (): void => {
    notice.value = undefined;
  };
  return notice.value && { ...notice.value, dismiss };
}
