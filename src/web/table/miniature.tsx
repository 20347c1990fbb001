import { useTurnToDraw } from '../ui/hooks.ts';
import './miniature.css';
import type { JSX } from 'preact';
import { findCard } from '../../cards/card.ts';
import { faceMarkup } from './face.ts';
import { ASPECT, type Piece } from './pieces.ts';

/** A small picture of a table, on the player's own felt and backs. Its parent gives it a width. */
export function Miniature({ pieces }: { readonly pieces: readonly Piece[] }): JSX.Element {
  const isDrawn = useTurnToDraw();
  return (
    <span class="miniature felt" aria-hidden="true">
      {isDrawn &&
        pieces.map(([shows, x, y, width, angle], index) => {
          const card = findCard(shows);
          const [, nextX, nextY = y] = pieces[index + 1] ?? [];
          const isCovered = nextX === x && nextY - y < width;
          return (
            <span
              key={`${index} ${shows}`}
              class={card ? 'card-face' : `card-${shows}`}
              style={{
                left: `${x}%`,
                top: `${y * ASPECT}%`,
                width: `${width}%`,
                transform: angle ? `rotate(${angle}deg)` : undefined,
              }}
              dangerouslySetInnerHTML={
                card && { __html: faceMarkup(card, isCovered ? 'index' : 'compact') }
              }
            />
          );
        })}
    </span>
  );
}
