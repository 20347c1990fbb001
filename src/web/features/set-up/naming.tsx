// Asks which card has turned up, in a game that was set up with unknown cards.

import './set-up.css';
import { Menu, Undo2 } from 'lucide';
import type { JSX } from 'preact';
import type { Card } from '../../../cards/card.ts';
import { type Place, unplaced, withCard } from '../../../formats/written/arrangement.ts';
import { parseCompact } from '../../../formats/written/compact.ts';
import { setUpSession } from '../../../formats/written/session.ts';
import { nameOfPile } from '../../../handling/taps.ts';
import { WASTE } from '../../../rules/piles.ts';
import { cardsIn, type Location } from '../../../rules/position.ts';
import { turnedUp } from '../../../rules/unknown.ts';
import {
  lastTurn,
  positionOf,
  type Session,
  takeTurn,
  takeTurns,
} from '../../../session/session.ts';
import * as common from '../../../text/compiled/common.ts';
import { menu } from '../../../text/compiled/frame.ts';
import * as words from '../../../text/compiled/set-up.ts';
import { cardName } from '../../../text/say.ts';
import type { Services } from '../../state/services.ts';
import { CardText } from '../../table/card-text.tsx';
import type { Table } from '../../table/table.ts';
import { announce } from '../../ui/announcer.tsx';
import { Tool } from '../../ui/tool.tsx';
import { useInstruction } from '../../ui/use-instruction.ts';
import { CardPicker } from './card-picker.tsx';
import { useMarks } from './marks.ts';

/** The game as it was before each answer, so that a slip of the finger can be taken back. */
const beforeAnswer = new WeakMap<Session, Session>();

export function Naming({
  services,
  table,
}: {
  services: Services;
  table: Table | undefined;
}): JSX.Element | null {
  const { inPlay, preferences, notices, open } = services;
  const { session } = inPlay;
  const position = positionOf(session);
  const asked = turnedUp(position);
  const left = cardsIn(position, WASTE).filter((card) => card.isUnknown).length;
  const text =
    asked?.pile === WASTE && left > 1 ? words.whichFirst({ count: left }) : words.whichCard;
  const heading = asked && words.pileHeading({ name: nameOfPile(asked.pile, 'title') });
  useMarks(
    table,
    asked ? [-1, asked.index].map((index) => ({ pile: asked.pile, index, kind: 'cursor' })) : [],
  );
  useInstruction(heading, text);
  if (!asked) return null;

  const { game } = session.table;
  const start = parseCompact(game, position.rules, session.setUp as string);
  const name = (card: Card): void => {
    if (inPlay.session !== session) return;
    const learnt = [...(start.learnt ?? []), card.id];
    const named = { ...withCard(start, placeAtStart(session, asked), card.id), learnt };
    const after = resumed(session, setUpSession(session.table, named), services);
    beforeAnswer.set(after, session);
    inPlay.skipTo(after);
    announce(cardName(card));
    const change = { name: words.change, act: inPlay.hereOnly(() => inPlay.skipTo(session)) };
    if (!turnedUp(positionOf(after))) notices.tell(words.named({ card }), change);
  };
  const undo = (): void => {
    const before = beforeAnswer.get(session);
    if (before) inPlay.skipTo(before);
    else inPlay.undo();
  };
  return (
    <section class="picking" aria-label={words.whichCard}>
      <p class="prompt">
        <CardText heading={heading} text={text} />
      </p>
      <CardPicker
        choices={unplaced(game, start)}
        onPick={name}
        takesLetters={preferences.value.letterKeys}
      />
      <nav class="toolbar" aria-label={words.whichCard}>
        <Tool icon={Undo2} name={common.undo} act={undo} />
        <Tool icon={Menu} name={menu} act={() => open('menu')} />
      </nav>
    </section>
  );
}

function placeAtStart({ opening }: Session, { card }: Location): Place {
  return Object.entries(opening.piles)
    .map(([pile, { cards }]) => ({ pile, index: cards.findIndex(({ id }) => id === card.id) }))
    .find(({ index }) => index >= 0) as Place;
}

/** The same turns from a start that knows one card more. The assists, which had to wait, go on. */
function resumed(session: Session, start: Session, { preferences }: Services): Session {
  const turns = session.turns.slice(0, session.played - 1).map(({ moves }) => moves);
  const before = { ...takeTurns(start, turns), undos: session.undos };
  return takeTurn(before, lastTurn(session).moves, preferences.value);
}
