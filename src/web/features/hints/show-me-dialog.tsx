import type { JSX } from 'preact';
import * as words from '../../../text/compiled/show-me.ts';
import type { Services } from '../../state/services.ts';
import { showSolution } from '../../state/timeline.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';

/** Names the price of seeing the solution, before it is paid. */
export function ShowMeDialog(services: Services): JSX.Element {
  const { inPlay, hints, open } = services;
  const closeAnd = (act: () => unknown) => (): void => {
    open();
    act();
  };
  return (
    <Dialog title={words.title} onClose={() => open()}>
      <ScrollingBody name={words.whatItCosts}>
        <p>{inPlay.current.value.day ? words.costOfDaily : words.cost}</p>
        <p class="subtitle">{words.hintInstead}</p>
      </ScrollingBody>
      <footer>
        <Button onClick={closeAnd(() => showSolution(services))}>{words.showMe}</Button>
        <Button primary autofocus onClick={closeAnd(() => hints.ask())}>
          {words.justAHint}
        </Button>
      </footer>
    </Dialog>
  );
}
