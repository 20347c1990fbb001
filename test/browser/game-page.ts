import { expect } from '@playwright/test';
import { replay } from '../../dist/node/index.js';
import { isSavedGame, resultOf } from '../../src/formats/saved-game.ts';
import { parseListing } from '../../src/games/manifest.ts';
import { locate } from '../../src/rules/position.ts';
import { parseRules } from '../../src/rules/rule-sets.ts';
import { pageKeyOf } from '../../src/web/storage/results.ts';

/** A record as the page would have saved it, a move to a turn. */
export function savedGameOf(
  { game = 'canfield', deal, rules = 'classic', moves = [] },
  fields = {},
) {
  const { won, foundationCards } = replay({ game, deal, rules, moves });
  return {
    format: 1,
    id: 'earlier',
    game,
    rules,
    deal,
    level: null,
    mode: 'standard',
    day: null,
    turns: moves.map((move) => [move]),
    played: moves.length,
    undos: 0,
    hints: 0,
    sawSolution: false,
    outcome: won ? 'won' : 'open',
    cards: foundationCards,
    elapsedMs: 0,
    startedAt: 1,
    endedAt: won ? 1 : null,
    savedAt: 1,
    ...fields,
  };
}

/** Runs in the page. Waits for the work that it has put off, and for the frame after that. */
export const nextFrame = () =>
  new Promise((done) => setTimeout(() => requestAnimationFrame(() => setTimeout(done))));

/** Gives a function that waits until the page has fetched the files it wants, and laid itself out. */
export function watchIdle(page) {
  const awaited = new Set();
  page.on('request', (request) => {
    if (['script', 'stylesheet'].includes(request.resourceType())) awaited.add(request);
  });
  page.on('requestfinished', (request) => awaited.delete(request));
  page.on('requestfailed', (request) => awaited.delete(request));
  // Nothing more is heard of the last page's requests.
  page.on('domcontentloaded', () => awaited.clear());
  return async () => {
    for (let wasLoading = true; wasLoading; ) {
      wasLoading = awaited.size > 0;
      await page.evaluate(nextFrame);
      wasLoading ||= awaited.size > 0;
    }
  };
}

const [MENU, TITLE] = ['.tool:last-child', '.title button'];
const LAST_TAB = '[role="tab"]:last-child';

/** What to press, from the table, to reach the screens that are not in the menu itself. */
export const WAYS = {
  'More games': [TITLE],
  'Your games': [TITLE, '[data-screen="your-games"]'],
  Casino: [TITLE, '[data-screen="casino"]'],
  Pause: ['[data-screen="pause"]'],
  'Your data': [MENU, '[data-screen="settings"]', LAST_TAB],
  'About this game': [MENU, '[data-screen="help"]', LAST_TAB],
  'Guided game': [MENU, '[data-screen="help"]', 'footer .button:not(.primary)'],
  'Edit this position': [MENU, '[data-screen="set-up"]', '[data-screen="edit"]'],
};

const wayTo = (item) => WAYS[item] ?? [MENU, `.choice[aria-label="${item}"]`];

/** Drives the page as a player would, and keeps the record that the table should be showing. */
export class GamePage {
  constructor(page, site) {
    this.page = page;
    this.site = site;
  }

  card = (id) => this.page.locator(`[data-card="${id}"]`);
  pile = (id) => this.page.locator(`[data-pile="${id}"]`);
  figure = (name) => this.page.locator(`.masthead [data-figure="${name}"]`);
  button = (name) => this.page.getByRole('button', { name, exact: true });
  tool = (name) => this.page.getByRole('navigation').getByRole('button', { name, exact: true });
  position = () => replay(this.record).position;

  get winDialog() {
    return this.page.getByRole('dialog', { name: /won/ });
  }

  get notice() {
    return this.page.locator('.notice');
  }

  async visit(query = '') {
    await this.page.goto(this.site + query);
    await this.page.locator('[data-card]').first().waitFor();
  }

  /**
   * Opens a deal. Any moves and settings are put in the browser's store first, as an earlier visit
   * would. `saved` overrides fields of the saved game, and with `isAlone` no other game is left.
   */
  async open({ game = 'canfield', deal, rules, moves = [] }, { settings, saved, isAlone } = {}) {
    this.record = {
      game,
      deal,
      rules: parseRules(parseListing(game), rules).id,
      moves: [...moves],
    };
    const isStored = moves.length > 0 || saved !== undefined;
    if (isStored || settings) {
      await this.store(isStored ? savedGameOf(this.record, saved) : undefined, {
        settings,
        isAlone,
      });
    }
    const query = saved?.mode === 'casino' ? '' : `?deal=${deal}&rules=${this.record.rules}`;
    await this.visit(game === 'canfield' ? query : `${query}&game=${game}`);
  }

  /** Writes a game, as the one to resume, straight into the database. A new one is of version 1. */
  async store(saved, { version, settings = {}, isAlone } = {}) {
    await this.page.route('**/blank', (route) =>
      route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
    );
    await this.page.goto(`${this.site}blank`);
    // Any route turns the browser's cache off, and holds up every request.
    await this.page.unroute('**/blank');
    const result = isSavedGame(saved) && resultOf(saved);
    const rows = [
      ...Object.entries(settings).map(([key, value]) => ['settings', value, key]),
      ...(saved
        ? [
            ['games', saved],
            ['state', saved.id, `current:${saved.game}`],
          ]
        : []),
      ...(result ? [['results', [result], pageKeyOf(saved.game, result)]] : []),
    ];
    await this.page.evaluate(
      ([puts, databaseVersion, clears]) =>
        new Promise((resolve) => {
          localStorage.clear();
          sessionStorage.clear();
          const request = indexedDB.open('canfield', databaseVersion);
          const stores = ['results', 'settings', 'state', 'damaged'];
          request.onupgradeneeded = () => {
            const games = request.result.createObjectStore('games', { keyPath: 'id' });
            games.createIndex('deal', ['game', 'rules', 'deal']);
            for (const store of stores) request.result.createObjectStore(store);
          };
          request.onsuccess = () => {
            const tx = request.result.transaction(['games', ...stores], 'readwrite');
            for (const store of clears) tx.objectStore(store).clear();
            for (const [store, value, key] of puts) tx.objectStore(store).put(value, key);
            tx.oncomplete = () => resolve(request.result.close());
          };
        }),
      [rows, version, isAlone ? ['games', 'results'] : []],
    );
  }

  /** Makes every write fail for want of space. Returns what ends that. */
  async fillStore() {
    await this.page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      window.makeRoom = () => void Object.assign(IDBObjectStore.prototype, { put });
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    return () => this.page.evaluate(() => window.makeRoom());
  }

  /** Every value in one of the database's stores. */
  stored(store) {
    return this.page.evaluate(
      (name) =>
        new Promise((resolve) => {
          indexedDB.open('canfield').onsuccess = ({ target: { result: database } }) => {
            const all = database.transaction(name).objectStore(name).getAll();
            all.onsuccess = () => resolve(all.result);
            database.close();
          };
        }),
      store,
    );
  }

  storedGames = () => this.stored('games');
  storedResults = async () => (await this.stored('results')).flat().sort((a, b) => a.at - b.at);

  /** Each pile's cards from the bottom, with "##" for one that lies face down. */
  shown() {
    return this.page.evaluate(() =>
      Object.fromEntries(
        [...document.querySelectorAll('[data-pile]')].map((pile) => [
          pile.dataset.pile,
          [...pile.querySelectorAll('.card')]
            .map(({ dataset }) => (dataset.in === pile.dataset.pile ? dataset.card : '##'))
            .join(' '),
        ]),
      ),
    );
  }

  /** Adds moves to the record, and checks that the table shows where it leads. */
  async expectMoves(...moves) {
    this.record.moves.push(...moves);
    const { legal, position } = replay(this.record);
    expect(legal).toBe(true);
    const expected = Object.entries(position.piles).map(([pile, { cards, faceDown }]) => [
      pile,
      cards.map(({ id }, index) => (index < faceDown ? '##' : id.slice(0, 2))).join(' '),
    ]);
    if (position.game === 'crescent') expected.push(['shuffle', '']);
    await expect
      .poll(() => this.shown(), { intervals: [20, 50, 100, 250] })
      .toEqual(Object.fromEntries(expected));
  }

  /** A point on the part of a card that shows, where the card will rest even if it is in flight. */
  pointOn(id, which = '') {
    return this.page.evaluate(async (selector) => {
      // A card that has just set off joins its pile's element a frame later.
      const isAstray = (card) => card.closest('.pile').dataset.pile !== card.dataset.in;
      while ([...document.querySelectorAll('[data-in]')].some(isAstray))
        await new Promise(requestAnimationFrame);
      const element = document.querySelector(selector);
      const table = document.querySelector('.table').getBoundingClientRect();
      const restOf = ({ style }) => new DOMMatrix(style.transform);
      const { e: x, f: y } = restOf(element);
      const next = element.nextElementSibling && restOf(element.nextElementSibling);
      const width = next?.f === y ? next.e - x : element.offsetWidth;
      const height = next?.e === x ? next.f - y : element.offsetHeight;
      return { x: table.x + x + width / 2, y: table.y + y + height / 2 };
    }, `[data-card="${id}"]${which}`);
  }

  /** Playwright takes a card that waits to be dealt for one at rest, and would press it in flight. */
  async pressCard(id, how = 'click') {
    const card = this.card(id);
    await card.evaluate((element) =>
      Promise.allSettled(element.getAnimations().map(({ finished }) => finished)).then(() => {}),
    );
    await card[how]();
  }

  centreOf(pile) {
    return this.page.evaluate((id) => {
      const box = document.querySelector(`[data-pile="${id}"]`).getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, pile);
  }

  /** A written move as `{ card, to, from, depth }`; undefined for a turn of the stock. */
  describe(move) {
    const [card, target] = move.split('-');
    if (!target) return undefined;
    const position = this.position();
    const { pile, index } = locate(position, card);
    const depth = position.piles[pile].cards.length - 1 - index;
    return { card, to: target.replace(/^f/, `f${card[1]}`), from: pile, depth };
  }

  settled() {
    return this.page.waitForFunction(() => document.getAnimations().length === 0);
  }

  /** Opens a screen, or does something, by its name. */
  async menu(item) {
    const [start, ...presses] = wayTo(item);
    await this.page.locator(start).click();
    for (const [at, press] of presses.entries()) {
      const control = this.page.locator(`dialog[open] ${press}`);
      // A second click in the same place would pass for a double one.
      await (at === 0 ? control.click() : control.press('Enter'));
    }
  }

  /** A cheaper `menu`, for tests that open many screens and do not check the way there. */
  async jumpTo(item) {
    // As before any real press, the page then catches up with what it has put off.
    await this.page.keyboard.press('Shift');
    for (const [at, selector] of wayTo(item).entries()) {
      await this.page.waitForFunction(
        (wanted) => {
          const button = document.querySelector(wanted);
          button?.click();
          return button !== null;
        },
        at === 0 ? selector : `dialog[open] ${selector}`,
      );
    }
  }

  /** Presses an exercise's "Do it" until its answer has been shown. */
  playAnswer() {
    return this.page.waitForFunction(() => {
      document.querySelector('.exercise .button:not(.primary)')?.click();
      return document.querySelector('[data-judgement="better"]');
    });
  }

  /** Reads on in the guide until it marks a move. False if it has handed over instead. */
  async readGuide(press = (button) => button.press('Enter')) {
    const { page } = this;
    const [rule, handOver] = ['rule', 'hand-over'].map((kind) =>
      page.locator(`[data-lesson="${kind}"]`),
    );
    for (;;) {
      await page.locator('[data-hint="to"]').or(rule).or(handOver).first().waitFor();
      if (!(await rule.count())) return !(await handOver.count());
      const words = await rule.textContent();
      await press(rule.locator('.button'));
      await page.waitForFunction(
        (read) => document.querySelector('.guide').textContent !== read,
        words,
      );
    }
  }

  /** Opens New game, and its row of rules. */
  async openRules() {
    await this.tool('New game').press('Enter');
    await this.page.locator('dialog[open] .rules-picker summary').press('Enter');
  }

  async choose(setting) {
    await this.menu('Settings');
    await this.page.getByText(setting).click();
    await this.button('Done').click();
  }
}
