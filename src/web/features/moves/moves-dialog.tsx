import '../../styles/moves.css';
import type { JSX } from 'preact';
import type { Move } from '../../../rules/game.ts';
import { locate } from '../../../rules/position.ts';
import { positionOf } from '../../../session/session.ts';
import * as words from '../../../text/compiled/moves.ts';
import { say } from '../../../text/say.ts';
import { sceneOf } from '../../state/scene-of.ts';
import type { Services } from '../../state/services.ts';
import { CardText } from '../../table/card-text.tsx';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';

/** Every legal move as a button, so that any of them can be made without aiming at a card. */
export function MovesDialog({ inPlay, open }: Services): JSX.Element {
  const { session } = inPlay;
  const position = positionOf(session);

  const sourceOf = (move: Move): string | undefined => {
    const pile = move.kind === 'card' ? locate(position, move.card)?.pile : undefined;
    return pile && say(words.from({ pile: session.table.nameOf(pile, 'inSentence') }));
  };
  // Moves that read alike, such as to each free cell, are one choice.
  const wording = (move: Move): string => `${say(session.table.describe(move))} ${sourceOf(move)}`;
  const moves = sceneOf(session.table, position).moves.filter(
    (move, index, all) => all.findIndex((other) => wording(other) === wording(move)) === index,
  );
  const chooser = (move: Move): (() => void) => {
    const play = inPlay.offer([move]);
    return () => {
      play();
      open();
    };
  };
  const title = say(words.title({ count: moves.length }));
  return (
    <Dialog title={title} class="moves" onClose={() => open()}>
      <ScrollingBody name={words.moves}>
        {moves.length === 0 && <p>{words.noMoves}</p>}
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
            {sourceOf(move) && <small>{sourceOf(move)}</small>}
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
