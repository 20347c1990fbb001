import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface DialogProps {
  readonly title: string;
  readonly class?: string;
  readonly onClose: () => void;
  /** A press outside the dialog leaves it open. */
  readonly isSticky?: boolean;
  readonly children: ComponentChildren;
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, onClose, isSticky, children, ...rest }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removal, hands the focus back to where it came from.
    return () => element?.close();
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a modal dialog by itself.
    <dialog
      ref={dialog}
      class={rest.class}
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onPointerDown={({ target }) => {
        pressedOutside.current = target === dialog.current;
      }}
      onClick={() => pressedOutside.current && !isSticky && onClose()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <CloseButton name="Close" onClick={onClose} />
      </header>
      {children}
    </dialog>
  );
}

export function CloseButton({ name, onClick }: { name: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="close" aria-label={name} onClick={onClick}>
      <X aria-hidden="true" />
    </button>
  );
}
