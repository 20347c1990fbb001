// A game with its moves, as a link. They go after the "#", which no server limits or logs.

import { MOST_SHARED_MOVES } from '../../formats/limits.ts';
import { fault, readAt } from '../../input/error.ts';
import { plainText } from '../../input/typed.ts';
import type { Move } from '../../rules/game.ts';
import { restsOnUnknown } from '../../rules/unknown.ts';
import { type Attempt, practiceCopy, withSession } from '../../session/attempt.ts';
import { playedTurns, type Session, takeTurns } from '../../session/session.ts';
import * as inputWords from '../../text/compiled/input.ts';
import * as words from '../../text/compiled/links.ts';
import { LANGUAGES } from '../../text/languages.ts';
import { pathOf } from './site.ts';
import { THIS_PAGE } from './this-page.ts';

/** Room for the longest move and its separator. */
const MOST_CHARACTERS = MOST_SHARED_MOVES * 12;

/**
 * The same in every language. It leads to the game's own page, for that page's preview, and names the
 * game as well, which lets whoever opens it have their own language.
 */
export function makeDealLink(
  { table: { game }, deal, setUp, opening }: Session,
  day: string | null,
): URL {
  const page = pathOf(LANGUAGES[0].id, game.id);
  const url = new URL(THIS_PAGE.root + page, location.href);
  const query = {
    game: page && game.id,
    daily: day,
    deal: !day && deal,
    rules: !day && opening.rules !== game.ruleSets[0].id && opening.rules,
  };
  for (const [name, value] of Object.entries(query))
    if (value) url.searchParams.set(name, `${value}`);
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
