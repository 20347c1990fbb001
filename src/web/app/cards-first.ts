import { options } from 'preact';
import { catchUpBeforePresses, isWorkWaiting, later } from '../ui/later.ts';

/** Lets the cards set off before the bars and notices are redrawn. */
export function drawCardsFirst(): void {
  options.debounceRendering = (render): void =>
    queueMicrotask(() => {
      if (isWorkWaiting()) later(render);
      else render();
    });
  catchUpBeforePresses();
}
