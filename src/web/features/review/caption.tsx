import type { JSX, RenderableProps } from 'preact';
import type { Notice } from '../../state/notices.ts';
import { CardText } from '../../table/card-text.tsx';
import { Actions } from '../../ui/button.tsx';

/** A notice's words and buttons, inside a panel that stays while they change. */
export function Caption({
  notice,
  isQuiet,
  children,
}: RenderableProps<{ notice: Notice; isQuiet?: boolean }>): JSX.Element {
  return (
    <div class="caption">
      <p aria-live={isQuiet ? 'off' : 'polite'}>
        <CardText {...notice} />
      </p>
      {children}
      <Actions of={notice.actions} />
    </div>
  );
}
