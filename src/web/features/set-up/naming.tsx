// Asks which card has turned up, in a game that was set up with unknown cards.

import './set-up.css';
import { Menu, Pencil, Undo2 } from 'lucide';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Card, makeCard } from '../../../cards/card.ts';
import { arrangementOf, placesIn } from '../../../formats/written/arrangement.ts';
import { WASTE } from '../../../rules/piles.ts';
import { cardsIn } from '../../../rules/position.ts';
import { turnedUp } from '../../../rules/unknown.ts';
import { positionOf, type Session } from '../../../session/session.ts';
import * as common from '../../../text/compiled/common.ts';
import { menu } from '../../../text/compiled/frame.ts';
import * as words from '../../../text/compiled/set-up.ts';
import { cardName } from '../../../text/say.ts';
import type { Services } from '../../state/services.ts';
import { nameCard, undoNaming, unnamedIn } from '../../state/set-up-game.ts';
import { CardText } from '../../table/card-text.tsx';
import { isUndoKey, useKeys } from '../../table/keys.ts';
import { announce, useInstruction } from '../../ui/announcer.tsx';
import { Tool } from '../../ui/button.tsx';
import { CardPicker } from './card-picker.tsx';
import { pick } from './edits.ts';
import { cursorSpots, useMarks } from './marks.ts';
import { editGame } from './open-editor.ts';

export function Naming(services: Services): JSX.Element | null {
  const { inPlay, preferences, notices, open } = services;
  const { session } = inPlay;
  const { letterKeys } = preferences.value;
  const [refused, setRefused] = useState<{ readonly session: Session; readonly card: Card }>();
  /** The card that was picked, though it has been entered already. */
  const clash = refused?.session === session ? refused.card : undefined;
  const position = positionOf(session);
  const asked = turnedUp(position);
  const left = cardsIn(position, WASTE).filter((card) => card.isUnknown).length;
  const question =
    asked?.pile === WASTE && left > 1 ? words.whichFirst({ count: left }) : words.whichCard;
  const text = clash ? words.alreadyNamed({ card: clash }) : question;
  const heading =
    asked && !clash
      ? words.pileHeading({ name: session.table.nameOf(asked.pile, 'title') })
      : undefined;
  useMarks(services.table.value, {
    cursor: asked ? cursorSpots(asked) : [],
    fault: placesIn(arrangementOf(position)).filter(({ id }) => clash && id?.startsWith(clash.id)),
  });
  useInstruction(heading, text);
  const undo = (): void => (clash ? setRefused(undefined) : undoNaming(services));
  useKeys((key, event) => {
    const isUndo = key === 'backspace' || isUndoKey(key, event, letterKeys);
    if (isUndo) undo();
    return isUndo;
  });
  if (!asked) return null;

  const unused = unnamedIn(session);
  const name = (face: Card): void => {
    if (inPlay.session !== session) return;
    const card = unused.find((each) => makeCard(each) === face.id);
    if (!card) {
      setRefused({ session, card: face });
      return;
    }
    nameCard(services, card);
    announce(cardName(card));
    const change = { name: words.change, act: inPlay.hereOnly(() => undoNaming(services)) };
    if (!turnedUp(positionOf(inPlay.session))) notices.tell(words.named({ card }), change);
  };
  const correct = (): void =>
    editGame(services)?.edit((game, draft) => {
      const here = { ...draft, cursor: { pile: asked.pile, index: asked.index } };
      return clash ? pick(game, here, clash) : here;
    });
  return (
    <section class="picking" aria-label={words.whichCard}>
      <p class={clash ? 'prompt problem' : 'prompt'}>
        <CardText heading={heading} text={text} />
      </p>
      <CardPicker unused={unused} onPick={name} takesLetters={letterKeys} />
      <nav class="toolbar" aria-label={words.whichCard}>
        <Tool icon={Undo2} name={common.undo} act={undo} />
        <Tool icon={Pencil} name={words.correct} act={correct} />
        <Tool icon={Menu} name={menu} act={() => open('menu')} />
      </nav>
    </section>
  );
}
