import type { JSX } from 'preact';
import * as words from '../../../text/compiled/show-me.ts';
import type { Services } from '../../state/services.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';

/** Names the price of seeing the solution, before it is paid. */
export function ShowMeDialog({ inPlay, hints, playback, open }: Services): JSX.Element {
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
        <Button onClick={closeAnd(() => playback.showSolution())}>{words.showMe}</Button>
        <Button primary autofocus onClick={closeAnd(() => hints.ask())}>
          {words.justAHint}
        </Button>
      </footer>
    </Dialog>
  );
}
