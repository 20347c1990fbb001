import { options } from 'preact';
import { isDialogOpen } from '../ui/dom.ts';
import { catchUpBeforePresses, isWorkWaiting, later } from '../ui/later.ts';

/** Lets the cards set off before the bars and notices are redrawn. */
export function drawCardsFirst(): void {
  options.debounceRendering = (render): void =>
    queueMicrotask(() => {
      // A dialog that is closing must not outstay its turn and swallow a press.
      if (isWorkWaiting() && !isDialogOpen()) later(render);
      else render();
    });
  catchUpBeforePresses();
}
