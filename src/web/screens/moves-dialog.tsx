import type { JSX } from 'preact';
import type { Move } from '../../games/game.ts';
import { locate } from '../../games/position.ts';
import { positionOf } from '../../play/session.ts';
import { slotsOf } from '../comfort/narration.ts';
import { sceneOf } from '../state/scene-of.ts';
import { CardText } from './card-text.tsx';
import { Dialog, ScrollingBody } from './dialog.tsx';
import type { Services } from './services.ts';
import '../styles/moves.css';

/** Every legal move as a button, so that any of them can be made without aiming at a card. */
export function MovesDialog({ store, open }: Services): JSX.Element {
  const { session } = store;
  const position = positionOf(session);
  const slots = slotsOf(session);
  const sourceOf = (move: Move): string | undefined => {
    const pile = move.kind === 'card' ? locate(position, move.card)?.pile : undefined;
    return slots.find((slot) => slot.pile === pile)?.name.toLowerCase();
  };
  // Moves that read alike, such as to each free cell, are one choice.
  const wording = (move: Move): string => `${session.table.describe(move)} ${sourceOf(move)}`;
  const moves = sceneOf(session.table, position).moves.filter(
    (move, index, all) => all.findIndex((other) => wording(other) === wording(move)) === index,
  );
  const chooser = (move: Move): (() => void) => {
    const play = store.offer([move]);
    return () => {
      play();
      open();
    };
  };
  const title = `${moves.length || 'No'} legal ${moves.length === 1 ? 'move' : 'moves'}`;
  return (
    <Dialog title={title} class="moves" onClose={() => open()}>
      <ScrollingBody name="Moves">
        {moves.length === 0 && <p>Undo a move, or start a new game.</p>}
        {moves.map((move, index) => (
          <button
            key={wording(move)}
            type="button"
            class="choice"
            autofocus={index === 0}
            onClick={chooser(move)}
            onKeyDown={stepByArrow}
          >
            <strong>
              <CardText text={session.table.describe(move)} />
            </strong>{' '}
            {sourceOf(move) && <small>from {sourceOf(move)}</small>}
          </button>
        ))}
      </ScrollingBody>
    </Dialog>
  );
}

function stepByArrow(event: KeyboardEvent): void {
  const { nextElementSibling, previousElementSibling } = event.currentTarget as HTMLElement;
  const next = { ArrowDown: nextElementSibling, ArrowUp: previousElementSibling }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}
