export function addDiv(parent: Element | undefined, className: string): HTMLDivElement {
  const div = document.createElement('div');
  div.className = className;
  parent?.append(div);
  return div;
}

export function setRect({ style }: HTMLElement, { x, y, width, height }: DOMRectInit): void {
  Object.assign(style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
}

/** Sets or removes an attribute, touching the page only if that changes it. */
export function setAttribute(element: Element, name: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

const SLOWNESS: Readonly<Record<string, number>> = { slow: 1.9, fast: 0.5, instant: 0 };

/** How long something takes at the speed that the player chose. */
export function paced(ms: number): number {
  return ms * (SLOWNESS[document.documentElement.dataset.speed ?? ''] ?? 1);
}

let reducedMotion: MediaQueryList | undefined;

export function prefersReducedMotion(): boolean {
  reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)');
  return paced(1) === 0 || reducedMotion.matches;
}

export function isApple(): boolean {
  return navigator.vendor.startsWith('Apple');
}

export function isDialogOpen(): boolean {
  return document.querySelector('dialog') !== null;
}

/**
 * Whether a screen reader made this press. It means the pile, though it lands on whichever card
 * is in the pile's middle. No real pointer can hit a pile's own element, and VoiceOver's has no size,
 * as a real finger's may not on other makers' tablets.
 */
export function isAssistive({ target, width, height }: PointerEvent): boolean {
  const hasNoSize = width === 0 && height === 0 && isApple();
  return hasNoSize || (target instanceof Element && target.matches('.pile'));
}

/** After a click by pointer, the keys should still play the game. Says whether it was one. */
export function blurIfPointed({ detail, currentTarget }: MouseEvent): boolean {
  if (detail > 0) (currentTarget as HTMLElement).blur();
  return detail > 0;
}

/** The buttons round the table take no focus from a pointer, so that the keys still play the game. */
export function leaveFocus(event: MouseEvent): void {
  if ((event.target as Element).closest('.tool, .notice button')) event.preventDefault();
}

/** False if the device refuses. A player who closes the sheet has met no fault. */
export function openShareSheet(data: ShareData): Promise<boolean> {
  return navigator.share(data).then(
    () => true,
    (error) => error.name === 'AbortError',
  );
}

/**
 * When the control that has the focus is removed, as a notice's button is once pressed, the focus
 * goes to the open dialog or else to `fallBack`.
 */
export function keepFocus(fallBack: () => void): void {
  let focused: Element | null = null;
  const observer = new MutationObserver(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    focused = null;
    const dialog = document.querySelector<HTMLElement>('dialog[open]');
    if (dialog) dialog.focus();
    else fallBack();
  });
  observer.observe(document.body, { childList: true, subtree: true });
  document.addEventListener('focusin', () => {
    focused = document.activeElement;
  });
}
