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
