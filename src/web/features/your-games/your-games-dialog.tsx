import './your-games.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as words from '../../../text/compiled/your-games.ts';
import { discardDraft } from '../../state/drafts.ts';
import { useArchived } from '../../state/hooks.ts';
import type { Services } from '../../state/services.ts';
import { giveUp, isDraft, listUnfinished, type Unfinished } from '../../state/your-games.ts';
import { Done } from '../../ui/button.tsx';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';
import { Entry } from './entry.tsx';

export function YourGamesDialog(services: Services): JSX.Element | null {
  const { switcher, archive, playback, notices, open } = services;
  // Practice and drafts have no results, so the archive does not tell when they go.
  const [ended, setEnded] = useState(0);
  const entries = useArchived(services, () => listUnfinished(services), `${ended}`);
  const list = useRef<HTMLUListElement>(null);
  const lastPlace = useRef<number | undefined>(undefined);
  useLayoutEffect(() => {
    // The keyboard goes on from the place of the entry that has gone.
    const buttons = [...(list.current?.querySelectorAll<HTMLElement>('[data-moves]') ?? [])];
    if (lastPlace.current !== undefined) (buttons[lastPlace.current] ?? buttons.at(-1))?.focus();
    lastPlace.current = undefined;
  }, [entries?.length]);
  if (!entries) return null;

  const resume = (entry: Unfinished): void => {
    playback.close();
    if (isDraft(entry)) open('draft', entry.id);
    // Open until the cards are there, so that no key reaches the old game.
    else void switcher.returnTo(entry.id).then(() => open());
  };
  const end = async (entry: Unfinished): Promise<void> => {
    lastPlace.current = entries.indexOf(entry);
    if (isDraft(entry)) {
      // An editor that stayed open would store it again.
      playback.close();
      discardDraft(archive, entry.id);
    } else await giveUp(services, entry.id).catch((error) => notices.fail(error));
    setEnded((count) => count + 1);
  };

  return (
    <Dialog title={words.yourGames} class="your-games" onClose={() => open()}>
      <ScrollingBody name={words.unfinished}>
        {entries.length === 0 ? (
          <p class="subtitle">{words.none}</p>
        ) : (
          <ul ref={list}>
            {entries.map((entry) => (
              <Entry
                key={entry.id}
                services={services}
                entry={entry}
                onResume={() => resume(entry)}
                onEnd={() => end(entry)}
              />
            ))}
          </ul>
        )}
      </ScrollingBody>
      {entries.length === 0 && (
        <footer>
          <Done onClick={() => open()} />
        </footer>
      )}
    </Dialog>
  );
}
