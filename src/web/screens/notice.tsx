import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { canUndo } from '../../play/session.ts';
import type { Store } from '../state/store.ts';
import { CloseButton } from './dialog.tsx';

interface Action {
  readonly name: string;
  readonly act: () => void;
  readonly isPrimary?: boolean;
}

interface Content {
  readonly text: string;
  readonly actions: readonly Action[];
  readonly dismiss?: () => void;
}

interface NoticeProps {
  readonly store: Store;
  /** Told how much of the table's foot the notice covers. */
  readonly onResize: (height: number) => void;
}

/** The one line at the foot of the table. It never blocks play. */
export function Notice({ store, onResize }: NoticeProps): JSX.Element {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = area.current as HTMLElement;
    const observer = new ResizeObserver(() => onResize(element.offsetHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, [onResize]);

  const content = useContent(store);
  return (
    <div ref={area} class="notice-area" role="status">
      {content && (
        <div class="notice" key={content.text}>
          <p>{content.text}</p>
          {content.actions.length > 0 && (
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
          {content.dismiss && <CloseButton name="Dismiss" onClick={content.dismiss} />}
        </div>
      )}
    </div>
  );
}

function useContent(store: Store): Content | undefined {
  const { id, session } = store.current.value;
  const message = store.message.value;
  const outlook = store.outlook.value;
  // A dismissed outlook stays away until the game has had another.
  const situation = `${id} ${outlook.kind}`;
  const dismissed = useSignal('');
  if (dismissed.peek() !== situation) dismissed.value = '';

  if (message) {
    return {
      text: message.text,
      actions: message.offersWayBack ? [{ name: 'Go back', act: () => store.goBack() }] : [],
      dismiss: () => {
        store.message.value = undefined;
      },
    };
  }
  if (dismissed.value === situation) return undefined;
  if (outlook.kind === 'certain') {
    const finish = { name: 'Finish', act: () => store.play(outlook.line), isPrimary: true };
    return { text: 'The rest is certain.', actions: [finish] };
  }
  if (outlook.kind !== 'dead-end') return undefined;
  const wayBack = [
    { name: 'Undo', act: () => store.undo() },
    { name: 'Restart', act: () => store.restart() },
  ];
  return {
    text: 'No useful moves are left.',
    actions: [
      ...(canUndo(session) ? wayBack : []),
      { name: 'New game', act: () => store.newGame(), isPrimary: true },
    ],
    dismiss: () => {
      dismissed.value = situation;
    },
  };
}
