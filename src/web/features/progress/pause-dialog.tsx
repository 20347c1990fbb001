import '../../styles/menu.css';
import type { JSX } from 'preact';
import * as words from '../../../text/compiled/pause.ts';
import type { Services } from '../../state/services.ts';
import { keyName } from '../../table/keys.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';
import { Figures, hasWager } from './figures.tsx';

/** Covers the table, so that a pause gives no free time to think. */
export function PauseDialog({ preferences, inPlay, open }: Services): JSX.Element {
  const close = (): void => open();
  const hidesClock = !preferences.value.showClock;
  return (
    <Dialog title={words.paused} class="pause" onClose={close}>
      <ScrollingBody name={words.theGameSoFar}>
        <Figures
          inPlay={inPlay}
          session={inPlay.session}
          hidesClock={hidesClock}
          showsWager={hasWager(inPlay.attempt, preferences.value)}
        />
      </ScrollingBody>
      <footer>
        <Button
          primary
          autofocus
          onClick={close}
          onKeyDown={(event) => keyName(event) === 'p' && !event.repeat && close()}
        >
          {words.resume}
        </Button>
      </footer>
    </Dialog>
  );
}
