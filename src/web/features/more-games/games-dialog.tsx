import { switchGame } from '../../state/new-games.ts';
import './games.css';
import pictures from 'virtual:game-pictures';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { findCard } from '../../../cards/card.ts';
import { isSavedGame } from '../../../formats/saved-game.ts';
import { MANIFEST } from '../../../games/manifest.ts';
import * as words from '../../../text/compiled/more-games.ts';
import { say } from '../../../text/say.ts';
import type { Services } from '../../state/services.ts';
import type { Archive } from '../../storage/archive.ts';
import { faceMarkup } from '../../table/face.ts';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';

export function GamesDialog({ inPlay, switcher, archive, open }: Services): JSX.Element {
  const onTable = inPlay.session.table.game.id;
  const [waiting, setWaiting] = useState<readonly string[]>([]);
  useEffect(() => void gamesUnderWay(archive).then(setWaiting), [archive]);
  const choose = (game: string): void => {
    open();
    void switchGame(switcher, game);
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
              <GamePicture game={id} />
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

/** The picture's width over its height, as games.css has it. */
const ASPECT = 1.6;

/** A game's opening in miniature, on the player's own felt and backs. */
function GamePicture({ game }: { readonly game: string }): JSX.Element {
  return (
    <span class="game-picture felt" aria-hidden="true">
      {pictures[game]?.map(([shows, x, y, width, angle]) => {
        const card = findCard(shows);
        return (
          <span
            key={`${x} ${y}`}
            class={card ? 'card-face' : `card-${shows}`}
            style={{
              left: `${x}%`,
              top: `${y * ASPECT}%`,
              width: `${width}%`,
              transform: `rotate(${angle}deg)`,
            }}
            dangerouslySetInnerHTML={card && { __html: faceMarkup(card, 'compact') }}
          />
        );
      })}
    </span>
  );
}
