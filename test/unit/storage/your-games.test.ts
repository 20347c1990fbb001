// A player does anything at all, while a model notes what they last saw of each unfinished game.
import { IDBFactory } from 'fake-indexeddb';
import MersenneTwister from 'mersenne-twister';
import { expect, test, vi } from 'vitest';
import { movesIn } from '../../../src/formats/saved-game.ts';
import { parseCompact } from '../../../src/formats/written/compact.ts';
import { DEFAULT_TABLE } from '../../../src/games/default-game.ts';
import { MANIFEST } from '../../../src/games/manifest.ts';
import { viewOf } from '../../../src/rules/position.ts';
import { turnedUp } from '../../../src/rules/unknown.ts';
import { isWon, playedTurns, positionOf } from '../../../src/session/session.ts';
import { newDraft } from '../../../src/web/features/set-up/draft.ts';
import { makeGameLink } from '../../../src/web/state/address.ts';
import { saveDraft } from '../../../src/web/state/drafts.ts';
import {
  dealCasino,
  newGame,
  playDaily,
  practise,
  switchGame,
} from '../../../src/web/state/new-games.ts';
import {
  nameCard,
  setUpAttempt,
  undoNaming,
  unnamedIn,
} from '../../../src/web/state/set-up-game.ts';
import { anotherTry } from '../../../src/web/state/tries.ts';
import { giveUp, isDraft, listUnfinished } from '../../../src/web/state/your-games.ts';
import { openDatabase } from '../../../src/web/storage/database.ts';
import { sized } from '../long.ts';
import { WINS } from '../wins.ts';
import { newBrowser, openTab, playAny, stored, webStorage } from './tabs.ts';

const [WIN] = WINS;
const NEARLY_WON = `?deal=${WIN.deal}&rules=${WIN.rules}#moves=${WIN.moves.slice(0, -1).join('.')}`;
const UNSEEN = `base-Q_foundations-0.0.QH.0_tableau-9D.KH.3S.QD_reserve-${'X'.repeat(12)}AS_stock-${'X'.repeat(34)}`;
const DAYS = ['2026-01-05', '2026-01-06'];

function seenOf({ session }) {
  const moves = playedTurns(session).flatMap((turn) => turn.moves.map(session.table.game.makeMove));
  return {
    moves,
    undone: session.turns.length - session.played,
    table: viewOf(positionOf(session)),
  };
}

/** Names the card that is asked for, or else makes a move. */
function playOn(tab, choice) {
  const { session } = tab.inPlay;
  const unnamed = turnedUp(positionOf(session)) && unnamedIn(session);
  if (unnamed) nameCard(tab, unnamed[choice % unnamed.length]);
  else playAny(tab, choice);
}

class Player {
  /** What was last seen of each unfinished game, by its id. */
  games = new Map();
  drafts = new Set();
  overtaken = [];
  address = new URL('http://localhost/');

  constructor(seed) {
    this.random = new MersenneTwister(seed);
  }

  pick = (items) => items[this.random.random_int() % items.length];

  async load(address = this.address) {
    await this.tab?.archive.flushed();
    this.address = new URL(address, this.address);
    vi.stubGlobal('location', this.address);
    vi.stubGlobal('history', {
      replaceState: (_, __, url) => Object.assign(this.address, { href: url }),
    });
    this.tab = await openTab(this.address.search + this.address.hash);
    this.tab.archive.onNews = (ids) => this.overtaken.push(...ids);
  }

  async reload(address) {
    const { attempt, visitor } = this.tab.inPlay;
    await this.load(address);
    if (!visitor) expect(this.tab.inPlay.attempt.id).toBe(attempt.id);
    expect(seenOf(this.tab.inPlay.attempt)).toEqual(seenOf(attempt));
  }

  /** After a link, Go back must lead to the unfinished game that was just on the table. */
  async follow(link) {
    const { id } = this.tab.inPlay.attempt;
    await this.load(link);
    if (!this.games.has(id) || this.tab.inPlay.attempt.id === id) return;
    expect(this.tab.notices.message.value.leadsBack).toBe(true);
    expect(this.tab.switcher.last.value).toBe(id);
  }

  async leave(act) {
    const { id } = this.tab.inPlay.attempt;
    const wasUnfinished = this.games.has(id);
    await act(this.tab);
    if (wasUnfinished && this.games.has(id) && this.tab.inPlay.attempt.id !== id)
      expect(this.tab.switcher.last.value).toBe(id);
  }

  async pastGame() {
    const games = (await stored(this.tab, 'games')).filter(({ outcome }) => outcome !== 'open');
    return this.tab.archive.attempt(this.pick(games)?.id);
  }

  look() {
    const { attempt, visitor } = this.tab.inPlay;
    const { id, session, mode, outcome } = attempt;
    const isBegun = session.turns.length > 0 || session.setUp || mode === 'casino';
    if (isWon(session) || (mode === 'casino' && outcome === 'lost')) this.games.delete(id);
    else if (isBegun && id !== visitor) this.games.set(id, seenOf(attempt));
  }
}

const anyLink = ({ pick }) =>
  pick([
    `/?deal=${pick([1, 2, 3])}`,
    `/?game=${pick(MANIFEST).id}&deal=${pick([1, 2])}`,
    `/?daily=${pick(DAYS)}`,
    '/?deal=1#moves=JH-f.draw',
    `/#position=${UNSEEN}`,
    `/${NEARLY_WON}`,
  ]);

/** Only those that say so may end a game. */
const ACTIONS = {
  move: [14, ({ tab, pick }) => playOn(tab, pick([0, 1, 2, 3, 4, 5, 6]))],
  undo: [2, ({ tab }) => (tab.inPlay.session.setUp ? undoNaming(tab) : tab.inPlay.undo())],
  redo: [1, ({ tab }) => tab.inPlay.redo()],
  hint: [1, ({ tab }) => tab.inPlay.isStaked.value || tab.inPlay.noteHelp({ hints: 1 })],
  reload: [3, (player) => player.reload()],
  language: [1, (player) => player.reload(`/de/${player.address.search}${player.address.hash}`)],
  link: [4, (player) => player.follow(anyLink(player))],
  'own link': [
    1,
    (player) =>
      player.tab.inPlay.isStaked.value || player.follow(makeGameLink(player.tab.inPlay.session)),
  ],
  'link in a new tab': [
    1,
    (player) => vi.stubGlobal('sessionStorage', webStorage()) && player.load(anyLink(player)),
  ],
  daily: [1, (player) => player.leave((tab) => playDaily(tab, player.pick(DAYS)))],
  'another game': [1, (player) => player.leave((tab) => switchGame(tab, player.pick(MANIFEST).id))],
  'go back': [2, (player) => player.leave(({ switcher }) => switcher.goBack())],
  resume: [
    2,
    (player) =>
      player.leave(({ switcher }) => switcher.returnTo(player.pick([...player.games.keys()]))),
  ],
  'set up': [
    2,
    (player) =>
      player.leave(({ switcher }) =>
        switcher.resume(
          setUpAttempt(DEFAULT_TABLE, parseCompact(DEFAULT_TABLE.game, 'classic', UNSEEN)),
        ),
      ),
  ],
  draft: [
    1,
    ({ tab, drafts }) => {
      const { table, opening } = tab.inPlay.session;
      const steps = [false, true].map((isDeal) => newDraft(table.game, opening.rules, isDeal));
      saveDraft(tab.archive, { id: `d${drafts.size}`, table, steps });
      drafts.add(`d${drafts.size}`);
    },
  ],
  replay: [
    1,
    async (player) => {
      const past = await player.pastGame();
      if (past) await player.leave(({ switcher }) => switcher.resume(anotherTry(past)));
    },
  ],
  practise: [
    1,
    async (player) => {
      const past = await player.pastGame();
      if (past)
        await player.leave(({ switcher }) =>
          practise(switcher, past, Math.min(1, past.session.played)),
        );
    },
  ],
  casino: [
    1,
    (player) => {
      if (player.tab.inPlay.isStaked.value) return player.tab.inPlay.cashOut();
      return player.leave((tab) => dealCasino(tab, 'classic'));
    },
  ],
  restart: [
    1,
    ({ tab, games }) => {
      if (!tab.inPlay.isStaked.value) games.delete(tab.inPlay.attempt.id);
      tab.switcher.restart();
    },
  ],
  'new game': [
    1,
    ({ tab, games, pick }) => {
      const { id, mode, session } = tab.inPlay.attempt;
      const isStuck = tab.inPlay.outlook.value.kind === 'dead-end' && !session.setUp;
      if (mode === 'standard' || mode === 'casino' || isStuck) games.delete(id);
      return newGame(tab, { choice: pick([1, 2, 3]) });
    },
  ],
  'give up': [
    1,
    async ({ tab, games, pick }) => {
      const id = pick([...games.keys()]);
      if (games.delete(id)) await giveUp(tab, id);
    },
  ],
};
const WEIGHTED = Object.entries(ACTIONS).flatMap(([name, [weight]]) => Array(weight).fill(name));

/** In a copy of the browser, opens each listed game, plays on, and finds that in the store. */
async function playEachOn(player) {
  const games = await stored(player.tab, 'games');
  const own = { indexedDB, sessionStorage, localStorage, history };
  const copy = {
    indexedDB: new IDBFactory(),
    sessionStorage: webStorage(),
    localStorage: webStorage(),
    history: { replaceState() {} },
  };
  for (const [name, value] of Object.entries(copy)) vi.stubGlobal(name, value);
  const database = await openDatabase(() => {});
  await Promise.all(games.map((saved) => database.put('games', saved)));
  const tab = await openTab();
  for (const [id, seen] of player.games) {
    await tab.switcher.returnTo(id);
    expect(seenOf(tab.inPlay.attempt)).toEqual(seen);
    const { session } = tab.inPlay;
    if (session.table.game.moves(positionOf(session)).length === 0) continue;
    playOn(tab, 0);
    await tab.archive.flushed();
    expect(seenOf(tab.inPlay.attempt)).not.toEqual(seen);
    expect(seenOf(await tab.archive.attempt(id))).toEqual(seenOf(tab.inPlay.attempt));
  }
  for (const [name, value] of Object.entries(own)) vi.stubGlobal(name, value);
}

test.each(Array.from({ length: sized(1, 25) }, (_, index) => index + 1))(
  'after every step, each unfinished game is listed, opens whole and takes a move: seed %i',
  async (seed) => {
    newBrowser();
    vi.stubGlobal('sessionStorage', webStorage());
    const player = new Player(seed);
    vi.spyOn(Math, 'random').mockImplementation(() => player.random.random());
    await player.load();
    const steps = [];
    while (steps.length < 80) {
      steps.push(player.pick(WEIGHTED));
      await ACTIONS[steps.at(-1)][1](player);
      player.look();
      const listed = await listUnfinished(player.tab);
      const expected = [...player.games].map(([id, { moves }]) => [id, moves.length]);
      expect(
        Object.fromEntries(listed.map((each) => [each.id, isDraft(each) || movesIn(each)])),
        steps.join(),
      ).toEqual(Object.fromEntries([...expected, ...[...player.drafts].map((id) => [id, true])]));
      await playEachOn(player);
      expect(player.overtaken).toEqual([]);
    }
    expect(player.games.size).toBeGreaterThan(2);
  },
);
