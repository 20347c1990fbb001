// Games as addresses. Their moves go after the "#", which no server limits or logs.

import { parseDealNumber } from '../../cards/shuffle.ts';
import { MOST_SHARED_MOVES } from '../../formats/limits.ts';
import { DEFAULT_GAME, importTable } from '../../games/manifest.ts';
import type { TableGame } from '../../handling/table-game.ts';
import { fault, readAt } from '../../input/error.ts';
import { parametersOf, plainText } from '../../input/typed.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import { restsOnUnknown } from '../../rules/unknown.ts';
import { type Attempt, practiceCopy, withSession } from '../../session/attempt.ts';
import { movesOf, type Session, takeMoves } from '../../session/session.ts';
import * as inputWords from '../../text/compiled/input.ts';
import * as words from '../../text/compiled/links.ts';
import { LANGUAGES } from '../../text/languages.ts';
import { pathOf, THIS_PAGE } from './site.ts';

/** Room for the longest move and its separator. */
const MOST_CHARACTERS = MOST_SHARED_MOVES * 12;

/** What a page address asks for. */
export interface Address {
  readonly table: TableGame;
  readonly deal?: number;
  readonly rules?: string;
  /** A shared game's moves, still as text. */
  readonly moves?: string;
  /** A position that was set up, still as text. */
  readonly position?: string;
  /** The date of a daily deal, still as text. */
  readonly daily?: string;
}

/** Throws InputError. Parameters that are not ours are ignored. */
export async function parseAddress(url: Pick<URL, 'search' | 'hash'>): Promise<Address> {
  const given = parametersOf(url.search + url.hash);
  const [deal, rules, moves, position] = ['deal', 'rules', 'moves', 'position'].map(given);
  const daily = given('daily');
  if (daily !== undefined) return { table: await importTable(DEFAULT_GAME), daily };
  const table = await importTable(given('game') ?? THIS_PAGE.game);
  if ((deal ?? rules ?? position) === undefined) return { table, moves };
  return {
    table,
    deal: deal === undefined ? undefined : parseDealNumber(deal),
    rules: parseRules(table.game, rules).id,
    moves,
    position,
  };
}

/** Whether the address asks for Your games. If so, that part of it goes, so that it can ask again. */
export function takeGamesAddress(): boolean {
  if (location.hash.toLowerCase() !== '#games') return false;
  history.replaceState(history.state, '', location.pathname + location.search);
  return true;
}

/** Rewrites the page's address, so that a reload comes back to the game now on the table. */
export function showAddress(session: Session, isNumbered = false): void {
  const query = isNumbered && session.deal ? dealQuery(session) : {};
  const url = addressOf(location.href, THIS_PAGE.game, session, query);
  history.replaceState(history.state, '', url);
}

/**
 * The same in every language. It leads to the game's own page, for that page's preview, and names the
 * game as well, which lets whoever opens it have their own language.
 */
export function makeDealLink(session: Session, day: string | null): URL {
  const page = THIS_PAGE.root + pathOf(LANGUAGES[0].id, session.table.game.id);
  const query = day ? { daily: day } : dealQuery(session);
  const url = addressOf(page, DEFAULT_GAME, session, query);
  if (session.setUp) url.hash = `position=${session.setUp}`;
  return url;
}

export function makeGameLink(session: Session): URL {
  const moves = movesOf(session).map(session.table.game.makeMove);
  const url = makeDealLink(session, null);
  url.hash += `${url.hash && '&'}moves=${moves.join('.')}`;
  return url;
}

type Query = Readonly<Record<string, string | number | false>>;

function dealQuery({ table, deal, opening: { rules } }: Session): Query {
  return { deal, rules: rules !== table.game.ruleSets[0].id && rules };
}

/** A page's address with a query. The game is named unless it is the `usual` one. */
function addressOf(page: string, usual: string, { table: { game } }: Session, query: Query): URL {
  const url = new URL(page, location.href);
  [url.search, url.hash] = ['', ''];
  for (const [name, value] of Object.entries({ game: game.id !== usual && game.id, ...query }))
    if (value) url.searchParams.set(name, `${value}`);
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
  const moves = written.map((name, index) =>
    readAt(inputWords.moveNumber({ number: index + 1 }), () => {
      const move = game.parseMove(name);
      if (restsOnUnknown(position, move))
        throw fault(words.restsOnUnknown({ move: game.makeMove(move) }));
      const refusal = game.refusal(position, move);
      if (refusal) throw fault(words.illegalMove({ move: game.makeMove(move), refusal }));
      position = game.play(position, move).position;
      return move;
    }),
  );
  const session = takeMoves(fresh.session, moves);
  return withSession(practiceCopy(fresh, fresh.id), session, Date.now());
}
