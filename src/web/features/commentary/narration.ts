// What a screen reader is told about the table. It names only cards that lie face up.

import { isColumn } from '../../../rules/piles.ts';
import { locate, type PileId, type VisibleCards, viewOf } from '../../../rules/position.ts';
import { lastTurn, positionOf, type Session, type Turn } from '../../../session/session.ts';
import * as words from '../../../text/compiled/narration.ts';
import type { Message } from '../../../text/message.ts';
import { say, sentence, sentences } from '../../../text/say.ts';
import { slotsOf } from '../../state/scene-of.ts';
import { describePile, showingIn } from '../../table/pile-words.ts';
import type { Change } from '../../table/scene.ts';

/** Past this many, moves or changed piles are counted instead of told one by one. */
const MOST_TOLD = 4;

/** Every pile in turn. */
export function readTable(session: Session): Message {
  const view = viewOf(positionOf(session));
  return asSentences(
    slotsOf(session).map((slot) =>
      describePile(session.table.nameOf(slot.pile, 'title'), slot, view[slot.pile] ?? []),
    ),
  );
}

/** What has just happened: the moves, then the cards that they uncovered. */
export function narrate(
  before: Session,
  after: Session,
  change: Change,
  isStaked = false,
): Message {
  const { game } = after.table;
  // Its number would let a casino deal be solved elsewhere.
  const deal = { name: game.name, deal: isStaked ? 'casino' : after.deal };
  if (change.kind === 'deal') return words.newGame(deal);
  // Naming a card, or undoing that, gives the same game another opening.
  const isNamed = after.setUp && change.kind !== 'resume';
  if (before.opening !== after.opening && !isNamed) return words.otherGame(deal);
  const by = after.played - before.played;
  if (by === 0) return sentences();
  if (Math.abs(by) > 1) return (by > 0 ? words.forward : words.back)({ turns: Math.abs(by) });

  const turn = lastTurn(by > 0 ? after : before);
  const told = movesOf(by > 0 ? after : before, turn);
  const first = told[0] as Message;
  const news = [...uncovered(before, after, turn), ...newNotes(before, after)];
  if (by < 0) return asSentences([words.undone({ first }), ...news]);
  const ending = game.isWon(positionOf(after)) ? [words.allUp] : [];
  const moves =
    told.length > MOST_TOLD ? [first, words.moreMoves({ count: told.length - 1 })] : told;
  return asSentences([...moves, ...news, ...ending]);
}

/** The moves of a session's last turn, and the fills that the rules added to them. */
function movesOf(session: Session, { moves, steps, position }: Turn): Message[] {
  const carried = (id: string): number =>
    (steps.find(({ kind, cards }) => kind === 'move' && cards[0]?.id === id)?.cards.length ?? 1) -
    1;
  const chosen = moves.map((move) => {
    const more = move.kind === 'card' ? carried(move.card) : 0;
    const described = session.table.describe(move);
    return more > 0 ? words.withRun({ move: described, more }) : described;
  });
  const fills = steps.flatMap(({ kind, cards: [card] }) => {
    const at = kind === 'fill' && card ? locate(position, card.id) : undefined;
    if (at?.index !== 0 || at.card.isUnknown || !isColumn(at.pile)) return [];
    return words.fills({ card: at.card, pile: session.table.nameOf(at.pile, 'inSentence') });
  });
  return [...chosen, ...fills];
}

/** The piles with a new card on top, leaving out those that the moves have accounted for. */
function uncovered(before: Session, after: Session, { moves, steps }: Turn): Message[] {
  const was = viewOf(positionOf(before));
  const now = viewOf(positionOf(after));
  const isForward = after.played > before.played;
  const carried = new Set(
    steps
      .filter(({ kind, cards: [first] }) =>
        kind === 'move'
          ? moves.some((move) => 'card' in move && move.card === first?.id)
          : kind === 'fill',
      )
      .flatMap(({ cards }) => cards.map(({ id }) => id)),
  );
  const topIn = (view: VisibleCards, pile: PileId): string | undefined => {
    const top = view[pile]?.at(-1);
    return top === null ? 'face down' : top?.id;
  };
  const changes = slotsOf(after).flatMap((slot) => {
    const top = topIn(now, slot.pile);
    if (top === topIn(was, slot.pile) || (isForward && top && carried.has(top))) return [];
    const pile = after.table.nameOf(slot.pile, 'title');
    if (top === undefined) return words.isEmpty({ pile });
    const isDraw = slot.fan.kind === 'waste' && moves[0]?.kind === 'pile';
    const [first, ...under] = showingIn(slot, now[slot.pile] ?? []).reverse();
    if (!first) return [];
    return isDraw && under[0]
      ? words.showsOver({ pile, first, under })
      : words.shows({ pile, first });
  });
  return changes.length > MOST_TOLD ? [words.manyChanged({ count: changes.length })] : changes;
}

/** Such as the passes that are left, when they change. */
function newNotes(before: Session, after: Session): Message[] {
  const notesOf = (session: Session): Message[] =>
    slotsOf(session).flatMap(({ note }) => note ?? []);
  const known = notesOf(before).map((note) => say(note));
  return notesOf(after).filter((note) => !known.includes(say(note)));
}

function asSentences(phrases: readonly Message[]): Message {
  return sentences(...phrases.map(sentence));
}
