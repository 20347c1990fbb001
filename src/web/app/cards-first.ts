import { options } from 'preact';
import { isDialogOpen } from '../ui/dom.ts';

const PRESSES = ['pointerdown', 'keydown'];

let cardsMoved = false;
let waiting: (() => void) | undefined;

/** Lets the cards set off before the bars and notices are redrawn, which a slow phone would feel. */
export function drawCardsFirst(): void {
  options.debounceRendering = (render): void =>
    queueMicrotask(() => {
      waiting = render;
      // A dialog that is closing must not outstay its turn and swallow a press.
      if (cardsMoved && !isDialogOpen()) setTimeout(catchUp);
      else catchUp();
    });
  // No press may meet a button that is out of date.
  for (const type of PRESSES) addEventListener(type, catchUp, true);
}

/** Calls back in a task of its own, and also before the next press in case that comes first. */
export function putOff(job: () => void): void {
  setTimeout(job);
  for (const type of PRESSES) addEventListener(type, job, { capture: true, once: true });
}

export function noteCardsMoved(): void {
  cardsMoved = true;
}

function catchUp(): void {
  const render = waiting;
  [waiting, cardsMoved] = [undefined, false];
  render?.();
}
