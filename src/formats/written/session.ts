// A game that was set up. Naming or correcting a card gives it another start, and the same moves.

import type { Card } from '../../cards/card.ts';
import type { TableGame } from '../../handling/table-game.ts';
import type { Move } from '../../rules/game.ts';
import { cardsIn, type Position } from '../../rules/position.ts';
import { playedTurns, positionOf, type Session, takeTurns } from '../../session/session.ts';
import {
  type Arrangement,
  arrangementOf,
  mapCards,
  placesIn,
  positionFrom,
} from './arrangement.ts';
import { makeCompact, parseCompact } from './compact.ts';
import { faultsOf } from './faults.ts';
import { follow } from './moves.ts';

/** By the id that a card or its stand-in has now. Null makes it unknown. */
type Names = ReadonlyMap<string, string | null>;

/** A game that starts from an arrangement, which must have no fault. */
export function setUpSession(table: TableGame, arrangement: Arrangement): Session {
  const setUp = makeCompact(table.game, arrangement);
  const opening = positionFrom(table.game, arrangement);
  return { table, deal: 0, setUp, forget, opening, turns: [], played: 0, undos: 0 };
}

/** The same from a link or a saved game. Throws InputError. */
export function parseSetUp(table: TableGame, rules: string, text: string): Session {
  return setUpSession(table, parseCompact(table.game, rules, text));
}

export function startOf({ table, opening, setUp }: Session): Arrangement {
  return parseCompact(table.game, opening.rules, setUp as string);
}

/**
 * The game with other names for some cards, and its moves up to the first that they rule out.
 * Undefined if it could not have started so.
 */
export function renamed(session: Session, names: Names): Session | undefined {
  const { table, opening, undos } = session;
  const start = startWith(session, names);
  if (!faultsOf(table.game, start).next().done) return undefined;
  const fresh = setUpSession(table, start);
  const [before, after] = [opening, fresh.opening].map(idsIn) as [string[], string[]];
  const turns: (readonly Move[])[] = [];
  let position = fresh.opening;
  for (const turn of playedTurns(session)) {
    const moves = turn.moves.map((move) =>
      move.kind === 'card' ? { ...move, card: after[before.indexOf(move.card)] as string } : move,
    );
    const { made, position: reached } = follow(table.game, position, moves);
    position = reached;
    if (made.length > 0) turns.push(made);
    if (made.length < moves.length) break;
  }
  return { ...takeTurns(fresh, turns), undos };
}

/** The game with the cards where an edit of its table has them. Undefined unless all its moves still lead there. */
export function corrected(session: Session, edited: Arrangement): Session | undefined {
  const { game } = session.table;
  const position = positionOf(session);
  const names = placesIn(edited).flatMap(({ pile, index, id }): [string, string | null][] => {
    const card = cardsIn(position, pile)[index];
    return card ? [[card.id, id]] : [];
  });
  const after = renamed(session, new Map(names));
  if (after?.played !== session.played || edited.rules !== position.rules) return undefined;
  const [reached, wanted] = [positionOf(after), positionFrom(game, edited)].map((each) =>
    makeCompact(game, arrangementOf(each)),
  );
  return reached === wanted ? after : undefined;
}

/** The cards that were named last, for as far back as the last turn was the first to show them. */
export function lastNamed(session: Session): string[] {
  const { learnt = [] } = startOf(session);
  const [before, now] = [session.played - 1, session.played].map((played) =>
    shownIn({ ...session, played: Math.max(0, played) }),
  ) as [Set<string>, Set<string>];
  return learnt.slice(learnt.findLastIndex((id) => before.has(id) || !now.has(id)) + 1);
}

/** Redo can bring back the turn, and its cards are then asked for again. */
function forget(session: Session): Session {
  const names = new Map(lastNamed(session).map((id) => [id, null]));
  return (names.size > 0 && renamed(session, names)) || session;
}

function startWith(session: Session, names: Names): Arrangement {
  const start = startOf(session);
  const shown = shownIn(session);
  const learnt = (start.learnt ?? []).map((id) => (names.has(id) ? names.get(id) : id));
  const named = mapCards(start, (was: string | null, { pile, index }) => {
    const { id, isUnknown } = cardsIn(session.opening, pile)[index] as Card;
    // A card that is named while it is still face down was known all along.
    if (was === null && (shown.has(id) || !isUnknown)) learnt.push(names.get(id));
    return names.has(id) ? (names.get(id) ?? null) : was;
  });
  return { ...named, learnt: learnt.filter((id) => typeof id === 'string') };
}

function idsIn({ piles }: Position): string[] {
  return Object.values(piles).flatMap(({ cards }) => cards.map(({ id }) => id));
}

/** Every card that has lain face up, named or not. */
function shownIn(session: Session): Set<string> {
  const positions = [session.opening, ...playedTurns(session).map(({ position }) => position)];
  return new Set(
    positions.flatMap(({ piles }) =>
      Object.values(piles).flatMap(({ cards, faceDown }) =>
        cards.slice(faceDown).map(({ id }) => id),
      ),
    ),
  );
}
