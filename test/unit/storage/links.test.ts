import { beforeEach, describe, expect, test, vi } from 'vitest';
import { parseDay } from '../../../src/stats/daily-deal.ts';
import { say } from '../../../src/text/say.ts';
import { makeDealLink } from '../../../src/web/state/address.ts';
import { dealCasino, newGame, playDaily, switchGame } from '../../../src/web/state/new-games.ts';
import { WINS } from '../wins.ts';
import { newBrowser, openTab, outcomes, play, playAny, stored } from './tabs.ts';

const [WIN] = WINS;
const WINNABLE = `?deal=${WIN.deal}&rules=${WIN.rules}`;
const FRIENDS = '?deal=1#moves=JH-f.draw';

beforeEach(newBrowser);

async function leaveGameInPlay(query = '?deal=4') {
  const tab = await openTab(query);
  playAny(tab, 0);
  await tab.archive.flushed();
  return tab.inPlay.attempt.id;
}

describe('Go back returns to the player’s own game', () => {
  const links = [FRIENDS, '?deal=1', '?game=yukon&deal=1', '?daily=2026-01-05'];
  test.each(links.flatMap((link) => ['?deal=4', '?game=freecell'].map((own) => [link, own])))(
    'from %s, opened twice over %s',
    async (link, address) => {
      const own = await leaveGameInPlay(address);
      await openTab(link);
      const tab = await openTab(link);
      expect(say(tab.notices.message.value.text)).toContain('is kept');
      await tab.notices.message.value.actions[0].act();
      expect(tab.inPlay.attempt.id).toBe(own);
    },
  );

  test('or to the friend’s game, once they have played on in it', async () => {
    await leaveGameInPlay();
    const first = await openTab(FRIENDS);
    play(first, ['draw']);
    await first.archive.flushed();
    const tab = await openTab(FRIENDS);
    await tab.notices.message.value.actions[0].act();
    expect(tab.inPlay.attempt.id).toBe(first.inPlay.attempt.id);
  });
});

test('a shared game is saved only once the player takes it up', async () => {
  const own = await leaveGameInPlay();
  const tab = await openTab(FRIENDS);
  expect(await stored(tab, 'games')).toMatchObject([{ id: own }]);
  expect((await openTab()).inPlay.attempt.id).toBe(own);
  play(tab, ['draw']);
  await tab.archive.flushed();
  expect((await openTab()).inPlay.attempt).toMatchObject({
    mode: 'practice',
    session: { played: 3 },
  });
});

test('a link to the deal gives a fresh game that counts, after a link to a game on it', async () => {
  const first = await openTab(FRIENDS);
  play(first, ['draw']);
  await first.archive.flushed();
  const { attempt } = (await openTab('?deal=1')).inPlay;
  expect(attempt).toMatchObject({ mode: 'standard', session: { deal: 1, played: 0 } });
});

describe('a daily deal’s link', () => {
  test('counts for its day', async () => {
    const tab = await openTab();
    await playDaily(tab, '2026-01-05');
    const link = makeDealLink(tab.inPlay.session, tab.inPlay.attempt.day);
    expect(link.search).toBe('?daily=2026-01-05');
    newBrowser();
    const { attempt } = (await openTab(link.search)).inPlay;
    expect(attempt).toMatchObject({ mode: 'daily', day: '2026-01-05' });
    expect(attempt.session.deal).toBe(tab.inPlay.session.deal);
  });

  test('opens once the day has begun anywhere', () => {
    expect(parseDay('2026-01-06', Date.parse('2026-01-05T10:00Z'))).toBe('2026-01-06');
    expect(() => parseDay('2026-01-06', Date.parse('2026-01-05T09:59Z'))).toThrow('not come yet');
  });

  test.each(['2026-02-30', '2026-13-01', '5/1/2026', '1999-12-31'])('refuses %s', async (day) => {
    const tab = await openTab(`?daily=${day}`);
    expect(say(tab.notices.message.value.text)).toContain('That address could not be opened');
    expect(tab.inPlay.attempt.mode).toBe('standard');
  });
});

test('a game that was given up stays lost once the next is won', async () => {
  const tab = await openTab('?deal=4');
  play(tab, ['draw']);
  await newGame(tab, { choice: WIN.deal, rules: WIN.rules });
  play(tab, WIN.moves);
  await vi.waitFor(() => expect(tab.switcher.last.value).toBeUndefined());
  await newGame(tab);
  await tab.switcher.goBack();
  expect(await outcomes(tab)).toEqual(['lost', 'won']);
});

test('the notice of a kept casino deal goes when it is cashed out', async () => {
  const first = await openTab();
  dealCasino(first);
  await first.archive.flushed();
  const tab = await openTab('?deal=4');
  expect(say(tab.notices.message.value.text)).toBe('Your casino deal is kept.');
  first.inPlay.cashOut();
  await first.archive.flushed();
  tab.archive.announce();
  await vi.waitFor(() =>
    expect([tab.notices.message.value, tab.switcher.last.value]).toEqual([undefined, undefined]),
  );
});

test('each game keeps its own level, and the next deal keeps the level just played', async () => {
  const tab = await openTab();
  await switchGame(tab, 'yukon');
  await newGame(tab, { choice: 'easy' });
  await switchGame(tab, 'klondike');
  await newGame(tab, { choice: 'hard' });
  await switchGame(tab, 'yukon');
  await newGame(tab);
  expect(tab.inPlay.attempt.level).toBe('easy');
  await switchGame(tab, 'klondike');
  await newGame(tab);
  expect(tab.inPlay.attempt.level).toBe('hard');
});

test('a restart keeps the aided mark', async () => {
  const tab = await openTab(WINNABLE);
  tab.inPlay.noteHelp({ hints: 1 });
  tab.switcher.restart();
  play(tab, WIN.moves);
  expect(await tab.archive.results('canfield')).toMatchObject([{ outcome: 'won', aided: true }]);
});
