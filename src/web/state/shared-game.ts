// A game with its moves, as a link. They go after the "#", which no server limits or logs.

import { fault, readAt } from '../../input/error.ts';
import { plainText } from '../../input/typed.ts';
import type { Move } from '../../rules/game.ts';
import { restsOnUnknown } from '../../rules/unknown.ts';
import { type Attempt, practiceCopy, withSession } from '../../session/attempt.ts';
import { playedTurns, type Session, takeTurns } from '../../session/session.ts';
import * as inputWords from '../../text/compiled/input.ts';
import * as words from '../../text/compiled/links.ts';
import { makeAddress } from './address.ts';

export const MOST_SHARED_MOVES = 5000;
/** Room for the longest move and its separator. */
const MOST_CHARACTERS = MOST_SHARED_MOVES * 12;

export function makeDealLink({ table, deal, setUp, opening }: Session, day: string | null): URL {
  const url = day ? makeAddress(table.game) : makeAddress(table.game, deal, opening.rules);
  if (day) url.searchParams.set('daily', day);
  if (setUp) url.hash = `position=${setUp}`;
  return url;
}

export function makeGameLink(session: Session): URL {
  const { game } = session.table;
  const moves = playedTurns(session).flatMap((turn) => turn.moves.map(game.makeMove));
  const url = makeDealLink(session, null);
  url.hash += `${url.hash && '&'}moves=${moves.join('.')}`;
  return url;
}

/** Plays a link's moves on a new game, which then counts for nothing. Throws InputError. */
export function openSharedGame(fresh: Attempt, text: string): Attempt {
  const tooLong = fault(words.tooManyMoves({ most: MOST_SHARED_MOVES }));
  if (text.length > MOST_CHARACTERS) throw tooLong;
  const written = plainText(text)
    .split(/[.,\s]+/)
    .filter((move) => move !== '');
  if (written.length > MOST_SHARED_MOVES) throw tooLong;

  const { game } = fresh.session.table;
  let position = fresh.session.opening;
  const turns = written.map((name, index): Move[] =>
    readAt(inputWords.moveNumber({ number: index + 1 }), () => {
      const move = game.parseMove(name);
      if (restsOnUnknown(position, move))
        throw fault(words.restsOnUnknown({ move: game.makeMove(move) }));
      const refusal = game.refusal(position, move);
      if (refusal) throw fault(words.illegalMove({ move: game.makeMove(move), refusal }));
      position = game.play(position, move).position;
      return [move];
    }),
  );
  const session = takeTurns(fresh.session, turns);
  return withSession(practiceCopy(fresh, fresh.id), session, Date.now());
}
