import fc from 'fast-check';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { progressOf, resultOf } from '../../../src/formats/saved-game.ts';
import { isFinal } from '../../../src/session/attempt.ts';
import { bankrollOf } from '../../../src/stats/bankroll.ts';
import { dealCasino, newGame, playDaily } from '../../../src/web/state/new-games.ts';
import { findJournals } from '../../../src/web/storage/journal.ts';
import { sized } from '../long.ts';
import { WINS } from '../wins.ts';
import { newBrowser, openTab, outcomes, play, playAny, stored } from './tabs.ts';

const [WIN] = WINS;
const WINNABLE = `?deal=${WIN.deal}&rules=${WIN.rules}`;
const byId = (a, b) => a.id.localeCompare(b.id);

beforeEach(newBrowser);

describe('a game counts once', () => {
  test('when it is undone and won again', async () => {
    const tab = await openTab(WINNABLE);
    play(tab, WIN.moves);
    tab.inPlay.undo();
    tab.inPlay.redo();
    expect(tab.inPlay.attempt.mode).toBe('practice');
    expect(await tab.archive.results('canfield')).toMatchObject([
      { outcome: 'won', aided: false, cards: 52, moves: WIN.moves.length },
    ]);
  });

  test('when two tabs both make its last move', async () => {
    const first = await openTab(WINNABLE);
    play(first, WIN.moves.slice(0, -1));
    await first.archive.flushed();
    const second = await openTab();
    for (const tab of [first, second]) play(tab, WIN.moves.slice(-1));
    await first.archive.flushed();
    expect(await outcomes(second)).toEqual(['won']);
  });

  test('and not at all before its first move', async () => {
    const tab = await openTab();
    await newGame(tab);
    expect(await outcomes(tab)).toEqual([]);
    expect(await stored(tab, 'games')).toHaveLength(1);
  });
});

test('a game is lost when given up, and open again after going back, even on a later visit', async () => {
  const tab = await openTab('?deal=1');
  play(tab, ['draw']);
  await newGame(tab);
  expect(await outcomes(tab)).toEqual(['lost']);
  const later = await openTab();
  await vi.waitFor(() => expect(later.switcher.last.value).toBeDefined());
  await later.switcher.goBack();
  expect(later.inPlay.session).toMatchObject({ deal: 1, played: 1 });
  expect(await outcomes(later)).toEqual(['open']);
});

test('a shown solution is no win, even after a restart', async () => {
  const tab = await openTab(WINNABLE);
  tab.inPlay.noteHelp({ sawSolution: true });
  tab.switcher.restart();
  play(tab, WIN.moves);
  expect(await outcomes(tab)).toEqual(['shown']);
});

test('a stale tab neither overwrites progress nor gives up a game that was won', async () => {
  const ahead = await openTab(WINNABLE);
  play(ahead, WIN.moves.slice(0, 1));
  await ahead.archive.flushed();
  const stale = await openTab();
  stale.archive.onNews = vi.fn();
  play(ahead, WIN.moves.slice(1));
  await ahead.archive.flushed();
  play(stale, ['draw']);
  await newGame(stale);
  expect(await outcomes(stale)).toEqual(['won']);
  expect(stale.archive.onNews).toHaveBeenCalledWith([ahead.inPlay.attempt.id]);
});

test('two tabs keep each other’s settings, and are dealt different deals', async () => {
  const tabs = [await openTab(), await openTab()];
  for (const [index, tab] of tabs.entries()) {
    tab.preferences.change({ [['fillGaps', 'sendUp'][index]]: true });
    await newGame(tab, { choice: 'hard' });
    await tab.archive.flushed();
  }
  expect(tabs[0].inPlay.session.deal).not.toBe(tabs[1].inPlay.session.deal);
  expect((await openTab()).preferences.value).toMatchObject({ fillGaps: true, sendUp: true });
});

test('a casino deal is paid for once and pays once, however it is left', async () => {
  const tab = await openTab();
  const bankroll = async (at) => bankrollOf(await at.archive.results('canfield'));
  dealCasino(tab);
  expect(await bankroll(tab)).toBe(-50);
  const again = await openTab();
  again.inPlay.cashOut();
  expect(await bankroll(again)).toBe(-45);
  play(tab, ['draw']);
  await newGame(tab);
  play(again, ['draw']);
  expect([await bankroll(tab), await bankroll(again)]).toEqual([-45, -45]);
});

test('when the store is full nothing is half written, and all is saved once there is room', async () => {
  const tab = await openTab(WINNABLE);
  const { put } = IDBObjectStore.prototype;
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (this.name === 'results') throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, args);
  });
  play(tab, WIN.moves);
  expect(await stored(tab, 'games')).toMatchObject([{ outcome: 'open', played: 0 }]);
  expect(tab.archive.trouble.value).toBe('full');
  expect(await outcomes(tab)).toEqual(['won']);

  full.mockRestore();
  await newGame(tab);
  expect((await stored(tab, 'results')).flat()).toMatchObject([{ outcome: 'won' }]);
  expect(tab.archive.trouble.value).toBeUndefined();
});

test('moves that a closing page could not write are there on the next visit', async () => {
  const tab = await openTab('?deal=1');
  tab.archive.connection.use = () => new Promise(() => {});
  play(tab, ['JH-f']);
  await Promise.resolve();
  play(tab, ['draw']);
  tab.archive.leaveJournal();
  expect((await openTab()).inPlay.session).toMatchObject({ deal: 1, played: 2 });
  expect(findJournals()).toEqual([]);
});

test('damaged results are rebuilt from the games, and damaged games are set aside', async () => {
  const tab = await openTab(WINNABLE);
  play(tab, WIN.moves);
  await tab.archive.flushed();
  const database = await tab.archive.connect();
  const [page] = await database.getAllKeys('results');
  await database.put('results', [null], page);
  await database.put('games', { id: 'torn' });
  await database.put('games', { id: 'later', format: 4 });
  expect(await outcomes(tab)).toEqual(['won']);
  expect(await stored(tab, 'damaged')).toMatchObject([{ value: { id: 'torn' } }]);
  expect(await stored(tab, 'games')).toContainEqual({ id: 'later', format: 4 });
});

test('whatever two tabs do, the results match the games and a final game never changes', async () => {
  const actions = [
    playAny,
    playAny,
    playAny,
    (tab) => tab.inPlay.undo(),
    (tab) => tab.switcher.restart(),
    (tab) => newGame(tab, { choice: 1 }),
    (tab) => tab.switcher.goBack(),
    (tab) => tab.inPlay.cashOut(),
    (tab) => dealCasino(tab),
    (tab) => playDaily(tab, '2026-12-25'),
    async (tab, choice) => {
      const games = await stored(tab, 'games');
      const attempt = await tab.archive.attempt(games[choice % games.length]?.id);
      if (attempt) tab.switcher.resume(attempt);
    },
  ];
  const step = fc.tuple(fc.nat(1), fc.nat(actions.length - 1), fc.nat(99));
  const property = fc.asyncProperty(fc.array(step, { minLength: 30 }), async (steps) => {
    newBrowser();
    const tabs = [await openTab('?deal=1'), await openTab()];
    const finals = new Map();
    for (const [tab, action, choice] of steps) {
      await actions[action](tabs[tab], choice);
      const games = await stored(tabs[tab], 'games');
      const results = (await stored(tabs[tab], 'results')).flat();
      expect(results.sort(byId)).toEqual(games.map(resultOf).filter(Boolean).sort(byId));
      const now = new Map(games.filter(isFinal).map((game) => [game.id, progressOf(game)]));
      expect([...now]).toEqual(expect.arrayContaining([...finals]));
      for (const [id, progress] of now) finals.set(id, progress);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: sized(3, 12) });
});
