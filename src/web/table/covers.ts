import type { Rect } from './geometry.ts';

const COVERS = ':scope > :not(.notice-region), .notice';

/** Where the notices in `foot` rest on the table, whatever their animation. */
function coversIn(foot: HTMLElement): Rect[] {
  return [...foot.querySelectorAll<HTMLElement>(COVERS)].map((cover) => ({
    x: foot.offsetLeft + cover.offsetLeft,
    y: foot.offsetTop + cover.offsetTop,
    width: cover.offsetWidth,
    height: cover.offsetHeight,
  }));
}

/** Calls back when a notice comes, goes or moves. */
export function watchCovers(foot: HTMLElement, onChange: (covers: Rect[]) => void): void {
  let last = '[]';
  let timer = 0;
  // It reports after layout, when measuring is free. The cards make room once that frame is out.
  const sizes = new ResizeObserver(() => {
    const covers = coversIn(foot);
    if (JSON.stringify(covers) === last) return;
    last = JSON.stringify(covers);
    clearTimeout(timer);
    timer = setTimeout(() => onChange(covers));
  });
  const watch = (): void => {
    sizes.disconnect();
    const all = [foot.parentElement as Element, foot, ...foot.querySelectorAll(COVERS)];
    for (const element of all) sizes.observe(element);
  };
  new MutationObserver(watch).observe(foot, { childList: true, subtree: true });
  watch();
}
