import { casino } from '../../../text/compiled/common.ts';
import { moreGames } from '../../../text/compiled/frame.ts';
import { switchGame } from '../../state/new-games.ts';
import { Button } from '../../ui/button.tsx';
import './games.css';
import pictures from 'virtual:game-pictures';
import type { JSX } from 'preact';
import { MANIFEST } from '../../../games/manifest.ts';
import * as words from '../../../text/compiled/more-games.ts';
import { say } from '../../../text/say.ts';
import type { Services } from '../../state/services.ts';
import { Miniature } from '../../table/miniature.tsx';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';
import { useLoaded } from '../../ui/hooks.ts';

export function GamesDialog(services: Services): JSX.Element {
  const { inPlay, archive, open } = services;
  const onTable = inPlay.session.table.game.id;
  const waiting = useLoaded(() => archive.unfinished(), []) ?? [];
  const choose = (game: string): void => {
    open();
    void switchGame(services, game);
  };

  return (
    <Dialog title={moreGames} class="games" onClose={() => open()}>
      <ScrollingBody name={words.games}>
        {MANIFEST.map(({ id, name, summary }) => {
          const status =
            id === onTable
              ? words.onTheTable
              : waiting.some(({ game }) => game === id) && words.inProgress;
          return (
            <button
              key={id}
              type="button"
              class="game-tile"
              aria-label={status ? say(words.withStatus({ name, status })) : name}
              aria-description={summary}
              aria-current={id === onTable}
              onClick={() => choose(id)}
            >
              <Miniature pieces={pictures[id] ?? []} />
              <span>
                <span class="game-heading">
                  <strong>{name}</strong>
                  {status && <span class="game-status">{status}</span>}
                </span>
                <small>{summary}</small>
              </span>
            </button>
          );
        })}
        <p class="subtitle">{words.eachWaits}</p>
      </ScrollingBody>
      <footer>
        <Button data-screen="your-games" onClick={() => open('your-games')}>
          {words.yourGames}
        </Button>
        <Button data-screen="casino" onClick={() => open('casino')}>
          {casino}
        </Button>
      </footer>
    </Dialog>
  );
}
