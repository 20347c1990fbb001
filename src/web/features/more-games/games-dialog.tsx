import { switchGame } from '../../state/new-games.ts';
import './games.css';
import pictures from 'virtual:game-pictures';
import type { JSX } from 'preact';
import { isSavedGame } from '../../../formats/saved-game.ts';
import { MANIFEST } from '../../../games/manifest.ts';
import * as words from '../../../text/compiled/more-games.ts';
import { say } from '../../../text/say.ts';
import type { Services } from '../../state/services.ts';
import type { Archive } from '../../storage/archive.ts';
import { Miniature } from '../../table/miniature.tsx';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';
import { useLoaded } from '../../ui/hooks.ts';

export function GamesDialog(services: Services): JSX.Element {
  const { inPlay, archive, open } = services;
  const onTable = inPlay.session.table.game.id;
  const waiting = useLoaded(() => gamesUnderWay(archive), []) ?? [];
  const choose = (game: string): void => {
    open();
    void switchGame(services, game);
  };

  return (
    <Dialog title={words.moreGames} class="games" onClose={() => open()}>
      <ScrollingBody name={words.games}>
        {MANIFEST.map(({ id, name, summary }) => {
          const status =
            id === onTable ? words.onTheTable : waiting.includes(id) && words.inProgress;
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
    </Dialog>
  );
}

async function gamesUnderWay(archive: Archive): Promise<string[]> {
  await archive.flushed();
  const games = await Promise.all(
    MANIFEST.map(async ({ id }) => {
      const current = await archive.state(`current:${id}`);
      const saved = typeof current === 'string' ? await archive.saved(current) : undefined;
      const isOwn = isSavedGame(saved) && saved.game === id;
      return isOwn && saved.outcome === 'open' && saved.played > 0 ? [id] : [];
    }),
  );
  return games.flat();
}
