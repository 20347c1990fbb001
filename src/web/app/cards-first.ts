import { options } from 'preact';
import { isDialogOpen } from '../ui/dom.ts';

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
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, catchUp, true);
}

export function noteCardsMoved(): void {
  cardsMoved = true;
}

function catchUp(): void {
  const render = waiting;
  [waiting, cardsMoved] = [undefined, false];
  render?.();
}
