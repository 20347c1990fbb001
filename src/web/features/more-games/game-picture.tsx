import pictures from 'virtual:game-pictures';
import type { JSX } from 'preact';
import { findCard } from '../../../cards/card.ts';
import { faceMarkup } from '../../table/face.ts';

/** The picture's width over its height, as games.css has it. */
const ASPECT = 1.6;

/** A game's opening in miniature, on the player's own felt and backs. */
export function GamePicture({ game }: { readonly game: string }): JSX.Element {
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
