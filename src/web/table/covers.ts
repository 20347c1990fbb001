// The notices at the foot of the table: folded where they would crowd the cards, and measured.

import type { Rect } from './geometry.ts';
import { LINE } from './leeway.ts';

const COVERS = '.notice, .indicator';
/** In pixels, as in folded.css: a folded notice's lines of text, and the space round them. */
const FOLDED = { line: 19, padding: 6 };
/** With room for so many, it keeps its other buttons, or a review its graph. */
const ROOMY_LINES = 7;

/** Where the notices in `foot` rest on the table, whatever their animation. */
function coversIn(foot: HTMLElement): Rect[] {
  return [...foot.querySelectorAll<HTMLElement>(COVERS)]
    .filter(({ offsetHeight }) => offsetHeight > 0)
    .map((cover) => ({
      x: foot.offsetLeft + cover.offsetLeft,
      y: foot.offsetTop + cover.offsetTop,
      width: cover.offsetWidth,
      height: cover.offsetHeight,
    }));
}

function fold(foot: HTMLElement, roomOf: () => number): void {
  foot.removeAttribute('data-folded');
  if (!foot.querySelector('.notice')) return;
  const covers = coversIn(foot);
  const top = Math.min(...covers.map(({ y }) => y));
  const room = Math.max(LINE, roomOf());
  const { offsetTop, offsetHeight } = foot;
  const dock = Number.parseFloat(getComputedStyle(foot, '::after').height);
  if (offsetTop + offsetHeight - dock - top <= room) return;
  const lines = Math.floor((room - FOLDED.padding) / FOLDED.line);
  foot.setAttribute('data-folded', lines < ROOMY_LINES ? 'tight' : 'roomy');
  foot.style.setProperty('--lines', `${lines}`);
}

/** Calls back when a notice comes, goes or moves. `roomOf` gives the height that the cards can spare. */
export function watchCovers(
  foot: HTMLElement,
  roomOf: () => number,
  onChange: (covers: Rect[]) => void,
): void {
  let last = '[]';
  let frame = 0;
  const measure = (): void => {
    frame = 0;
    // The player has chosen to read it over the cards.
    if (foot.querySelector('[aria-expanded="true"]')) return;
    fold(foot, roomOf);
    const covers = coversIn(foot);
    if (JSON.stringify(covers) === last) return;
    last = JSON.stringify(covers);
    // The cards make room once this frame is out.
    setTimeout(() => onChange(covers));
  };
  const measureSoon = (): void => {
    if (frame === 0) frame = requestAnimationFrame(measure);
  };
  const sizes = new ResizeObserver(measureSoon);
  for (const element of [foot, foot.parentElement as Element]) sizes.observe(element);
  const changes = { childList: true, characterData: true, subtree: true };
  new MutationObserver(measureSoon).observe(foot, changes);
}
