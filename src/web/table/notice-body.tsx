import { type Signal, signal } from '@preact/signals';
import { ChevronUp } from 'lucide';
import type { JSX, RenderableProps } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import * as words from '../../text/compiled/frame.ts';
import { Button, CloseButton, Icon } from '../ui/button.tsx';
import { CardText } from './card-text.tsx';
import type { Notice } from './notice.ts';

/** A folded notice has been opened, and lies over the cards until the player turns back to them. */
export const isUnfolded: Signal<boolean> = signal(false);

interface NoticeBodyProps {
  readonly notice: Notice;
  /** For a panel that stays while its words change. */
  readonly live?: 'polite' | 'off';
  readonly dismissal?: string;
  /** Its button leads to more to read, and not back to the cards. */
  readonly staysOpen?: boolean;
}

/** A notice's words and buttons. Folded, it shows the start of the words and the main button. */
export function NoticeBody(props: RenderableProps<NoticeBodyProps>): JSX.Element {
  const { notice, live, dismissal = words.dismiss, staysOpen, children } = props;
  const { actions = [], dismiss } = notice;
  const main = actions.find(({ isPrimary }) => isPrimary) ?? actions[0];
  useLayoutEffect(() => foldAgain, []);
  return (
    <>
      <p aria-live={live}>
        <CardText {...notice} />
      </p>
      <button
        type="button"
        class="unfold"
        aria-label={words.readAll}
        aria-expanded={isUnfolded.value}
        onClick={() => {
          isUnfolded.value = !isUnfolded.value;
        }}
      >
        <Icon of={ChevronUp} />
      </button>
      {children}
      {main && (
        <div class="notice-actions" onClickCapture={staysOpen ? undefined : foldAgain}>
          {actions.map((action) => (
            <Button
              key={action.name}
              primary={action.isPrimary}
              data-main={action === main || undefined}
              onClick={action.act}
            >
              {action.name}
            </Button>
          ))}
        </div>
      )}
      {dismiss && <CloseButton name={dismissal} onClick={dismiss} />}
    </>
  );
}

export function foldAgain(): void {
  isUnfolded.value = false;
}
