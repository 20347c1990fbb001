import { beforeEach, describe, expect, test, vi } from 'vitest';
import { arrangementOf } from '../../../src/formats/written/arrangement.ts';
import { replay, solve } from '../../../src/index.ts';
import { positionOf } from '../../../src/session/session.ts';
import { dailyProgressOf } from '../../../src/stats/calendar.ts';
import { dailyDeal } from '../../../src/stats/daily-deal.ts';
import { withoutRepeats } from '../../../src/stats/result.ts';
import { statisticsOf } from '../../../src/stats/statistics.ts';
import { say } from '../../../src/text/say.ts';
import { highlightsOf } from '../../../src/web/features/progress/highlights.ts';
import { dealCasino, newGame, playDaily, practise } from '../../../src/web/state/new-games.ts';
import { setUpAttempt } from '../../../src/web/state/set-up-game.ts';
import { anotherTry, asCopyOf } from '../../../src/web/state/tries.ts';
import { giveUp } from '../../../src/web/state/your-games.ts';
import { newBrowser, openTab, play, stored } from './tabs.ts';

const DAY = '2026-01-05';
const { deal } = dailyDeal(DAY);
const { moves: WIN } = solve(replay({ deal }).position);
const LINK = `?deal=${deal}`;
const FRIENDS = `${LINK}#moves=draw.draw`;

beforeEach(newBrowser);

async function win(tab) {
  tab.inPlay.rewind(0);
  play(tab, WIN);
  const { id } = tab.inPlay.attempt;
  return (await tab.archive.results('canfield')).find((result) => result.id === id);
}

/** Each ends with a new try at the deal on the table. */
const WAYS_BACK = {
  Restart: (tab) => tab.switcher.restart() ?? tab,
  'its number': (tab) => newGame(tab, { choice: deal }).then(() => tab),
  Replay: (tab) => tab.switcher.resume(anotherTry(tab.inPlay.attempt)) ?? tab,
  'the calendar': (tab) => playDaily(tab, DAY).then(() => tab),
  'a link': async (tab) => {
    await newGame(tab, { choice: 4 });
    await tab.archive.flushed();
    return openTab(LINK);
  },
};
const FIRST_TRIES = {
  nothing: [(tab) => play(tab, ['draw']), { outcome: 'won', aided: false }],
  'a hint': [(tab) => tab.inPlay.noteHelp({ hints: 1 }), { outcome: 'won', aided: true }],
  undo: [(tab) => play(tab, ['draw']) ?? tab.inPlay.undo(), { outcome: 'won', aided: true }],
  'Show me': [(tab) => tab.inPlay.noteHelp({ sawSolution: true }), { outcome: 'shown' }],
  'a win': [(tab) => play(tab, WIN), { outcome: 'won', isRepeat: true }],
};

describe.each(Object.keys(FIRST_TRIES))('a win after %s in another try', (first) => {
  const [act, expected] = FIRST_TRIES[first];
  test.each(Object.keys(WAYS_BACK))('reached by %s', async (way) => {
    const tab = await openTab(LINK);
    act(tab);
    const result = await win(await WAYS_BACK[way](tab));
    expect({ isRepeat: undefined, ...result }).toMatchObject({ isRepeat: undefined, ...expected });
  });
});

test('Show me in a later try reaches an earlier one, which is told so', async () => {
  const tab = await openTab(`?daily=${DAY}`);
  play(tab, WIN.slice(0, 3));
  tab.switcher.restart();
  tab.inPlay.noteHelp({ sawSolution: true });
  await tab.switcher.goBack();
  await vi.waitFor(() => expect(say(tab.notices.message.value.text)).toContain('cannot count'));
  play(tab, WIN.slice(3));
  const results = await tab.archive.results('canfield');
  expect(results).toMatchObject([{ outcome: 'shown' }]);
  expect(dailyProgressOf(results, DAY).streak).toBe(0);
});

test('Show me on a friend’s game counts, though that game is not saved', async () => {
  const tab = await openTab(FRIENDS);
  tab.inPlay.noteHelp({ sawSolution: true });
  await vi.waitFor(async () => expect(await stored(tab, 'games')).toHaveLength(1));
  expect(await tab.archive.unfinished()).toEqual([]);
  expect(await win(await openTab(LINK))).toMatchObject({ outcome: 'shown' });
});

test('a review of a casino deal that was cashed out aids its replay, and is kept once', async () => {
  const tab = await openTab();
  dealCasino(tab);
  tab.inPlay.cashOut();
  const [paid] = await stored(tab, 'games');
  for (const _ of [1, 2]) {
    tab.inPlay.noteHelp({ hints: 1 });
    await vi.waitFor(async () => expect(await stored(tab, 'games')).toHaveLength(2));
  }
  tab.switcher.restart();
  await vi.waitFor(() => expect(tab.inPlay.attempt.hints).toBe(1));
  expect(await stored(tab, 'games')).toHaveLength(3);
  expect(await stored(tab, 'games')).toContainEqual(paid);
});

test('help after a win leaves that win as it was', async () => {
  const tab = await openTab(LINK);
  const first = await win(tab);
  practise(tab.switcher, tab.inPlay.attempt, 3);
  tab.inPlay.noteHelp({ sawSolution: true });
  await tab.switcher.returnTo(first.id);
  await tab.inPlay.recallTries();
  expect(await tab.archive.results('canfield')).toEqual([first]);
  expect(first).toMatchObject({ outcome: 'won', aided: false });
});

test('a deal that was won is practice: no second win, streak or loss', async () => {
  const tab = await openTab(LINK);
  await win(tab);
  tab.switcher.restart();
  const again = await win(tab);
  tab.switcher.restart();
  play(tab, ['draw']);
  await vi.waitFor(() => expect(tab.inPlay.attempt.isRepeat).toBe(true));
  await giveUp(tab, tab.inPlay.attempt.id);
  const results = await tab.archive.results('canfield');
  expect(results).toHaveLength(3);
  expect(highlightsOf(results, again.id, 'Canfield')).toEqual([]);
  expect(statisticsOf(withoutRepeats(results))).toMatchObject({ played: 1, wins: { streak: 1 } });
});

test('a daily deal that was won by its number can still win its day', async () => {
  const tab = await openTab(LINK);
  await win(tab);
  await playDaily(tab, DAY);
  await win(tab);
  expect(dailyProgressOf(await tab.archive.results('canfield'), DAY).streak).toBe(1);
});

test('two tabs that hear nothing of each other win a deal once', async () => {
  const first = await openTab(LINK);
  const second = await openTab('?deal=4');
  await newGame(second, { choice: deal });
  await second.inPlay.recallTries();
  const results = [await win(first), await win(second)];
  expect(results.map(({ isRepeat }) => isRepeat)).toEqual([undefined, true]);
});

test('the same number under other rules is another deal', async () => {
  const tab = await openTab(`${LINK}&rules=any-suit`);
  tab.inPlay.noteHelp({ sawSolution: true });
  await tab.archive.flushed();
  expect(await win(await openTab(LINK))).toMatchObject({ outcome: 'won', aided: false });
});

test('finishing a friend’s game aids the player’s own win, and does not take it away', async () => {
  const friends = await openTab(`${LINK}#moves=${WIN.slice(0, -1).join('.')}`);
  play(friends, WIN.slice(-1));
  await friends.archive.flushed();
  const result = await win(await openTab(LINK));
  expect([result.outcome, result.aided, result.isRepeat]).toEqual(['won', true, undefined]);
});

test('Restart says so when it ends practice', async () => {
  const tab = await openTab(FRIENDS);
  tab.switcher.restart();
  expect(say(tab.notices.message.value.text)).toContain('no longer practice');
  expect(await win(tab)).toMatchObject({ outcome: 'won' });
});

test('Show me on a copy of a position counts for its deal, after a reload and a restart too', async () => {
  const first = await openTab(LINK);
  const { attempt } = first.inPlay;
  const copy = (of) => setUpAttempt(of.session.table, arrangementOf(positionOf(of.session)));
  play(first, ['draw']);
  expect(asCopyOf(attempt, copy(first.inPlay.attempt)).copyOf).toBeUndefined();
  first.switcher.resume(asCopyOf(first.inPlay.attempt, copy(first.inPlay.attempt)));
  await first.archive.flushed();
  const tab = await openTab();
  tab.switcher.restart();
  tab.inPlay.noteHelp({ sawSolution: true });
  await vi.waitFor(async () =>
    expect(await tab.archive.gamesOn('canfield', 'classic', deal)).toHaveLength(2),
  );
  expect(await win(await openTab(LINK))).toMatchObject({ outcome: 'shown' });
});
