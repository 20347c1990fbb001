import { options } from 'preact';
import { afterPaint, catchUpBeforePresses, isWorkWaiting } from '../ui/after-paint.ts';
import { isDialogOpen } from '../ui/dom.ts';

/** Lets the cards set off before the bars and notices are redrawn. */
export function drawCardsFirst(): void {
  options.debounceRendering = (render): void =>
    queueMicrotask(() => {
      // A dialog that is closing must not outstay its turn and swallow a press.
      if (isWorkWaiting() && !isDialogOpen()) afterPaint(render);
      else render();
    });
  catchUpBeforePresses();
}
