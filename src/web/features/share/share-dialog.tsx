import '../../styles/menu.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MOST_SHARED_MOVES } from '../../../formats/limits.ts';
import { moveCount } from '../../../session/session.ts';
import * as words from '../../../text/compiled/share.ts';
import { say } from '../../../text/say.ts';
import { makeDealLink, makeGameLink } from '../../state/address.ts';
import { dealName } from '../../state/game-names.ts';
import type { Services } from '../../state/services.ts';
import { Button } from '../../ui/button.tsx';
import { Choices } from '../../ui/choice.tsx';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';
import { openShareSheet } from '../../ui/dom.ts';

export function ShareDialog({ inPlay, open }: Services): JSX.Element {
  const { session, day } = inPlay.current.value;
  const { game } = session.table;
  const field = useRef<HTMLInputElement>(null);
  const [shared, setShared] = useState('deal');
  const [status, setStatus] = useState('');
  const moves = moveCount(session);
  const url = (shared === 'game' ? makeGameLink(session) : makeDealLink(session, day)).href;
  const kind = { isDaily: day !== null };

  const start = session.setUp ? words.thisPosition : words.thisDeal;
  const options = [
    { id: 'deal', name: start, summary: say(words.theyGet(kind)) },
    { id: 'game', name: words.thisGame, summary: words.withTheMovesSoFar },
  ];
  const choose = (id: string): void => {
    setShared(id);
    setStatus('');
  };
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url);
      setStatus(words.copied);
    } catch {
      field.current?.focus();
      setStatus(words.notCopied);
    }
  };
  // A frame may have the function, and no leave to use it.
  const canSend = 'share' in navigator && navigator.canShare?.({ url }) !== false;
  const send = async (): Promise<void> => {
    const title = say(words.linkTitle({ name: game.name, deal: dealName({ day, session }) }));
    setStatus((await openShareSheet({ title, url })) ? '' : words.notSent);
  };

  return (
    <Dialog title={words.share} class="share" onClose={() => open()}>
      <ScrollingBody name={words.theLink}>
        {moves > 0 && moves <= MOST_SHARED_MOVES ? (
          <Choices legend={words.linkTo} options={options} chosen={shared} onChange={choose} />
        ) : (
          <p>{say(words.anyoneGets(kind))}</p>
        )}
        <div class="field">
          <label for="share-link">{words.link}</label>
          <input
            ref={field}
            id="share-link"
            type="text"
            readOnly
            value={url}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </div>
      </ScrollingBody>
      <footer>
        <p class="subtitle" role="status">
          {status}
        </p>
        {canSend && <Button onClick={send}>{words.send}</Button>}
        <Button primary autofocus onClick={copy}>
          {words.copyLink}
        </Button>
      </footer>
    </Dialog>
  );
}
