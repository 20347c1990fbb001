// The parsers that only the page has: links and saved games.
import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { MOST_SHARED_MOVES } from '../../../src/formats/limits.ts';
import { makeSavedGame, parseSavedGame, resultOf } from '../../../src/formats/saved-game.ts';
import { importTable, MANIFEST } from '../../../src/games/manifest.ts';
import { startAttempt } from '../../../src/session/attempt.ts';
import { positionOf, startSession, takeTurn } from '../../../src/session/session.ts';
import { makeGameLink, openSharedGame, parseAddress } from '../../../src/web/state/address.ts';
import { forAll, runsOf } from '../helpers.ts';
import { attempt, damaged, damagedText, expectFitToShow } from './damage.ts';

const SITE = 'https://example.test/';
const stubLocation = () => void vi.stubGlobal('location', new URL(SITE));
beforeEach(stubLocation);

/** The session that a link leads to, or undefined if it names no deal. */
async function follow(query) {
  const { table, deal, rules, moves } = await parseAddress(new URL(query, SITE));
  if (deal === undefined) return undefined;
  const fresh = startAttempt('id', startSession(table, deal, rules), 1);
  return openSharedGame(fresh, moves ?? '').session;
}

describe.each(MANIFEST)('$name', async ({ id, ruleSets }) => {
  const table = await importTable(id);
  let session = startSession(table, 1234, ruleSets.at(-1).id);
  for (let turn = 0; turn < 8; turn++) {
    const moves = table.game.moves(positionOf(session));
    session = takeTurn(session, moves.slice((turn * 7) % moves.length).slice(0, 1));
  }
  stubLocation();
  const { search, hash } = makeGameLink(session);

  test.each([
    ['as it is made', search + hash],
    ['in small letters', (search + hash).toLowerCase()],
    ['with a grouped number', search.replace('1234', '%231,234') + hash],
    ["with a tracker's parameter", `${search}&utm_source=x${hash}`],
  ])('a link %s leads to its game', async (_, query) => {
    expect(positionOf(await follow(query))).toEqual(positionOf(session));
  });

  test('a damaged link is refused in one line, or leads to a legal game', async () => {
    const seen = new Set();
    const check = async (query) => {
      const opened = await follow(`?${query}`).catch(expectFitToShow);
      seen.add(opened === undefined);
      if (!opened) return;
      const again = await follow(makeGameLink(opened).href);
      expect(positionOf(again)).toEqual(positionOf(opened));
    };
    const links = damagedText(search.slice(1) + hash);
    await fc.assert(fc.asyncProperty(links, check), runsOf(100, 100));
    expect(seen.size).toBe(2);
  });

  test('a damaged saved game is refused in one line, or can be saved again and counted', () => {
    const seen = new Set();
    const check = (value) => {
      const { value: opened } = attempt(() => parseSavedGame(table, value));
      seen.add(opened === undefined);
      if (!opened) return;
      const saved = makeSavedGame(opened, 1);
      expect(positionOf(parseSavedGame(table, saved).session)).toEqual(positionOf(opened.session));
      expect(resultOf(saved)?.id ?? opened.id).toBe(opened.id);
    };
    forAll(damaged(makeSavedGame(startAttempt('id', session, 1), 1)), check, 150);
    expect(seen.size).toBe(2);
  });
});

test('a link is read up to its limit on moves, and refused past it', async () => {
  const link = (length) => {
    const moves = Array.from({ length }, (_, index) => (index % 13 === 12 ? 'redeal' : 'draw'));
    return `?deal=1#moves=${moves.join('.')}`;
  };
  expect((await follow(link(MOST_SHARED_MOVES))).played).toBe(MOST_SHARED_MOVES);
  await expect(follow(link(MOST_SHARED_MOVES + 1))).rejects.toThrow('more than 5,000 moves');
});
