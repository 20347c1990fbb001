import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { makeSavedGame, progressOf } from '../../../src/formats/saved-game.ts';
import { takeTurn } from '../../../src/session/session.ts';
import { findJournals } from '../../../src/web/storage/journal.ts';
import { runsOf } from '../helpers.ts';
import { WINS } from '../wins.ts';
import { newBrowser, openTab, outcomes, play, stored, webStorage } from './tabs.ts';

const [WIN] = WINS;
const ADDRESS = `?deal=${WIN.deal}&rules=${WIN.rules}`;

beforeEach(newBrowser);
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** Makes every write throw an error of this name, or work again. */
function failWrites(name) {
  vi.restoreAllMocks();
  if (!name) return;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Failed', name);
  });
}

async function playOn(tab, count = 1) {
  for (let made = 0; made < count; made++) {
    play(tab, [WIN.moves[tab.inPlay.session.played]]);
    await tab.archive.flushed();
  }
}

/** As iOS does in the background: with no `close` event. */
const cutConnection = async (tab) => (await tab.archive.connect()).close();

test('moves after a connection has closed in silence are saved, with no warning', async () => {
  const tab = await openTab(ADDRESS);
  await playOn(tab, 3);
  await cutConnection(tab);
  await playOn(tab, 4);
  expect(tab.archive.trouble.value).toBeUndefined();
  expect(await stored(tab, 'games')).toMatchObject([{ played: 7 }]);
  await cutConnection(tab);
  expect(await outcomes(tab)).toEqual(['open']);
});

test('failed writes, closed connections and a full store, in any order across reloads, lose no move', async () => {
  const mishaps = ['move', 'move', 'move', 'undo', 'reload', 'other tab', 'cut', 'room'];
  const steps = fc.array(fc.constantFrom(...mishaps, 'QuotaExceededError', 'UnknownError'), {
    minLength: 12,
    maxLength: 40,
  });
  const property = fc.asyncProperty(steps, async (script) => {
    failWrites();
    newBrowser();
    let tab = await openTab(ADDRESS);
    await playOn(tab);
    for (const step of [...script, 'room', 'reload']) {
      const shown = progressOf(makeSavedGame(tab.inPlay.attempt, 0));
      if (step === 'move') await playOn(tab);
      else if (step === 'undo') tab.inPlay.undo();
      else if (step === 'cut') await cutConnection(tab);
      else if (step === 'room') failWrites();
      else if (step === 'other tab') await openTab(ADDRESS);
      else if (step !== 'reload') failWrites(step);
      else {
        // The page is killed: it gets no last word.
        tab = await openTab(ADDRESS);
        expect(progressOf(makeSavedGame(tab.inPlay.attempt, 0))).toBe(shown);
      }
      await tab.archive.flushed();
    }
    expect(await stored(tab, 'games')).toMatchObject([{ played: tab.inPlay.session.played }]);
    expect(findJournals()).toEqual([]);
  });
  await fc.assert(property, runsOf(150));
});

test.each([
  ['a', 'b'],
  ['b', 'a'],
])('of two journals in format 1, named %s and %s, the later is kept', async (earlier, later) => {
  const tab = await openTab(ADDRESS);
  await playOn(tab, 2);
  const { attempt } = tab.inPlay;
  const base = progressOf(makeSavedGame(attempt, 0));
  const journalTo = (played) => {
    const session = WIN.moves
      .slice(2, played)
      .reduce((at, move) => takeTurn(at, [at.table.game.parseMove(move)]), attempt.session);
    const saved = makeSavedGame({ ...attempt, session }, played);
    return JSON.stringify([{ games: { [saved.id]: { saved, base } }, state: {}, settings: {} }]);
  };
  const journals = { [earlier]: journalTo(3), [later]: journalTo(10) };
  for (const name of ['a', 'b']) localStorage.setItem(`canfield-unsaved:${name}`, journals[name]);
  expect((await openTab()).inPlay.session.played).toBe(10);
});

test('a store that stalls is not waited for, and its game comes back when it opens', async () => {
  await playOn(await openTab(ADDRESS), 3);
  const { open } = IDBFactory.prototype;
  let release = null;
  vi.spyOn(IDBFactory.prototype, 'open').mockImplementationOnce(function (...args) {
    const request = open.apply(this, args);
    const listen = request.addEventListener.bind(request);
    request.addEventListener = (type, hear) =>
      listen(type, (event) => {
        release = () => hear(event);
      });
    return request;
  });
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const opening = openTab();
  await vi.advanceTimersByTimeAsync(6000);
  const tab = await opening;
  expect([tab.inPlay.session.played, tab.archive.trouble.value]).toEqual([0, 'blocked']);

  tab.archive.onLate = () => tab.switcher.openAddress();
  await vi.waitFor(() => release());
  await vi.waitFor(() => expect(tab.inPlay.session).toMatchObject({ deal: WIN.deal, played: 3 }));
  expect(tab.archive.trouble.value).toBeUndefined();
});

test('a browser with no BroadcastChannel plays and saves', async () => {
  vi.stubGlobal('BroadcastChannel', undefined);
  await playOn(await openTab(ADDRESS), 2);
  expect((await openTab()).inPlay.session.played).toBe(2);
});

test('an entry that names another game’s deal as the one to resume is ignored', async () => {
  const tab = await openTab(ADDRESS);
  await playOn(tab);
  tab.archive.write({ state: { 'current:freecell': tab.inPlay.attempt.id } });
  await tab.archive.flushed();
  expect((await openTab('?game=freecell')).inPlay.session.opening.game).toBe('freecell');
});

test('a journal that cannot be read is left alone, and the others are taken over', async () => {
  const tab = await openTab(ADDRESS);
  failWrites('QuotaExceededError');
  await playOn(tab, 2);
  failWrites();
  const unreadable = { torn: '[{"games":', later: '[{"games":{"a":{"saved":{"format":99}}}}]' };
  for (const [name, text] of Object.entries(unreadable))
    localStorage.setItem(`canfield-unsaved:${name}`, text);
  expect((await openTab()).inPlay.session.played).toBe(2);
  const left = Object.entries(localStorage).filter(([key]) => key.startsWith('canfield-unsaved:'));
  expect(left.map(([, text]) => text)).toEqual(Object.values(unreadable));
});

test('moves after the first write nothing to web storage', async () => {
  vi.stubGlobal('sessionStorage', webStorage());
  const tab = await openTab(ADDRESS);
  await playOn(tab);
  const writes = [localStorage, sessionStorage].map((storage) => vi.spyOn(storage, 'setItem'));
  await playOn(tab, 5);
  expect(writes.flatMap(({ mock }) => mock.calls)).toEqual([]);
});
