import { ChevronDown } from 'lucide';
import type { ComponentChildren, JSX, RenderableProps } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as common from '../../text/compiled/common.ts';
import { announce } from './announcer.tsx';
import { CloseButton, Icon } from './button.tsx';
import { later } from './later.ts';

interface DialogProps {
  readonly title: string;
  readonly class?: string;
  readonly onClose: () => void;
  /** A press outside the dialog leaves it open. */
  readonly isSticky?: boolean;
  /** It is open, but cannot be seen yet and holds nothing. */
  readonly isVeiled?: boolean;
  readonly children: ComponentChildren;
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({
  title,
  onClose,
  isSticky,
  isVeiled,
  children,
  ...rest
}: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    // Laying it out is enough for one task on a slow phone, and so is opening, which restyles the page.
    later(() => element.offsetHeight);
    later(() => element.isConnected && show(element, titleId));
    // Closing, unlike removal, hands the focus back to where it came from.
    return () => {
      // Or it would be laid out once more.
      element.style.display = 'none';
      element.close();
    };
  }, [titleId]);
  useEffect(() => {
    if (isVeiled === false) dialog.current?.querySelector<HTMLElement>('[autofocus]')?.focus();
  }, [isVeiled]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a modal dialog by itself.
    <dialog
      ref={dialog}
      class={rest.class}
      data-veiled={isVeiled || undefined}
      aria-labelledby={titleId}
      // Escape, or a phone's Back. The `close` event comes later, and could undo the next key's work.
      onCancel={(event) => {
        if (event.target !== dialog.current) return;
        event.preventDefault();
        onClose();
      }}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onPointerDown={({ target }) => {
        pressedOutside.current = target === dialog.current;
      }}
      onClick={() => pressedOutside.current && !isSticky && onClose()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <CloseButton name={common.close} onClick={onClose} />
      </header>
      {!isVeiled && children}
    </dialog>
  );
}

function show(dialog: HTMLDialogElement, titleId: string): void {
  // The last announcement would be made again when the page behind comes back.
  announce('');
  dialog.showModal();
  // Orca often names only the control that takes the focus, and not the dialog round it.
  const first = dialog.querySelector(':focus');
  const description = [titleId, first?.getAttribute('aria-describedby')].join(' ');
  first?.setAttribute('aria-describedby', description.trim());
}

/** A dialog's long content. It says when there is more below, since phones hide their scroll bars. */
export function ScrollingBody({ name, children }: RenderableProps<{ name: string }>): JSX.Element {
  const body = useRef<HTMLElement>(null);
  const [hasMore, setHasMore] = useState(false);
  useLayoutEffect(() => {
    const element = body.current as HTMLElement;
    const measure = (): void => {
      const hidden = element.scrollHeight - element.clientHeight;
      // The keyboard must be able to scroll it, and has no other reason to stop there.
      element.tabIndex = hidden > 0 ? 0 : -1;
      setHasMore(hidden - element.scrollTop > 24);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    const contents = new MutationObserver(measure);
    contents.observe(element, { childList: true, subtree: true });
    element.addEventListener('scroll', measure);
    return () => {
      observer.disconnect();
      contents.disconnect();
    };
  }, []);
  const scrollOn = (): void => body.current?.scrollBy(0, body.current.clientHeight * 0.75);

  return (
    <>
      <section ref={body} class="dialog-body" aria-label={name}>
        {children}
      </section>
      <div class="more" hidden={!hasMore}>
        <button type="button" tabIndex={-1} data-repeats onClick={scrollOn}>
          {common.more} <Icon of={ChevronDown} />
        </button>
      </div>
    </>
  );
}
