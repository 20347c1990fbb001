import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { moveCount } from '../../play/session.ts';
import { makeAddress } from '../state/address.ts';
import { MOST_SHARED_MOVES, makeGameLink } from '../state/shared-game.ts';
import { Choice } from './choice.tsx';
import { Dialog } from './dialog.tsx';
import type { Services } from './services.ts';
import '../styles/menu.css';

export function ShareDialog({ store, open }: Services): JSX.Element {
  const { session } = store;
  const { game } = session.table;
  const field = useRef<HTMLInputElement>(null);
  const [hasMoves, setHasMoves] = useState(false);
  const [status, setStatus] = useState('');
  const moves = moveCount(session);
  const url = (
    hasMoves ? makeGameLink(session) : makeAddress(game, session.deal, session.opening.rules)
  ).href;

  const choose = (withMoves: boolean) => (): void => {
    setHasMoves(withMoves);
    setStatus('');
  };
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url);
      setStatus('Copied. Paste it into a message.');
    } catch {
      field.current?.focus();
      setStatus('This browser would not copy it. Copy the selected link yourself.');
    }
  };
  // It rejects when the player closes the device's sheet, which is no fault.
  const send = (): Promise<void> =>
    navigator.share({ title: `${game.name}, deal ${session.deal}`, url }).catch(() => {});

  return (
    <Dialog title="Share" class="share" onClose={() => open()}>
      <div class="dialog-body">
        {moves > 0 && moves <= MOST_SHARED_MOVES ? (
          <fieldset>
            <legend>Link to</legend>
            <Choice
              group="share"
              name="This deal"
              detail="The same cards, from the start."
              checked={!hasMoves}
              onChange={choose(false)}
            />
            <Choice
              group="share"
              name="This game"
              detail="With the moves so far."
              checked={hasMoves}
              onChange={choose(true)}
            />
          </fieldset>
        ) : (
          <p>Anyone who opens this link gets the same cards, from the start.</p>
        )}
        <div class="field">
          <label for="share-link">Link</label>
          <input
            ref={field}
            id="share-link"
            type="text"
            readOnly
            value={url}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </div>
        <p class="subtitle" role="status">
          {status}
        </p>
      </div>
      <footer>
        {'share' in navigator && (
          <button type="button" class="button" onClick={send}>
            Send…
          </button>
        )}
        <button type="button" class="button primary" autofocus onClick={copy}>
          Copy link
        </button>
      </footer>
    </Dialog>
  );
}
