import { expect } from '@playwright/test';
import { locate } from '../../src/games/position.ts';
import { replay } from '../../src/index.ts';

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

  /** Opens a deal. Any moves are put in the browser's store first, as an earlier visit would. */
  async open({ deal, rules = 'classic', moves = [] }) {
    this.record = { deal, rules, moves: [...moves] };
    if (moves.length > 0) {
      const turns = moves.map((move) => [move]);
      const rest = {
        level: null,
        hints: 0,
        sawSolution: false,
        undos: 0,
        won: false,
        elapsedMs: 0,
        startedAt: 1,
        savedAt: 1,
      };
      await this.store({
        format: 1,
        id: 'earlier',
        game: 'canfield',
        rules,
        deal,
        turns,
        played: turns.length,
        ...rest,
      });
    }
    await this.visit(`?deal=${deal}&rules=${rules}`);
  }

  /** Writes a saved game straight into a first-version database. */
  async store(saved, version = 1) {
    await this.page.route('**/blank', (route) =>
      route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
    );
    await this.page.goto(`${this.site}blank`);
    await this.page.evaluate(
      ([game, databaseVersion]) =>
        new Promise((resolve) => {
          const request = indexedDB.open('canfield', databaseVersion);
          request.onupgradeneeded = () => {
            const games = request.result.createObjectStore('games', { keyPath: 'id' });
            games.createIndex('deal', ['game', 'rules', 'deal']);
            games.put(game);
            request.result.createObjectStore('state').put(game.id, 'current:canfield');
          };
          request.onsuccess = () => resolve(request.result.close());
        }),
      [saved, version],
    );
  }

  storedGames() {
    return this.page.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open('canfield').onsuccess = ({ target: { result: database } }) => {
            const all = database.transaction('games').objectStore('games').getAll();
            all.onsuccess = () => resolve(all.result);
            database.close();
          };
        }),
    );
  }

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
      cards.map(({ id }, index) => (index < faceDown ? '##' : id)).join(' '),
    ]);
    await expect.poll(() => this.shown()).toEqual(Object.fromEntries(expected));
  }

  /** A point on the part of a card that shows, where the card will rest even if it is in flight. */
  pointOn(id) {
    return this.page.evaluate((card) => {
      const element = document.querySelector(`[data-card="${card}"]`);
      const table = document.querySelector('.table').getBoundingClientRect();
      const restOf = ({ style }) => new DOMMatrix(style.transform);
      const { e: x, f: y } = restOf(element);
      const next = element.nextElementSibling && restOf(element.nextElementSibling);
      const width = next?.f === y ? next.e - x : element.offsetWidth;
      const height = next?.e === x ? next.f - y : element.offsetHeight;
      return { x: table.x + x + width / 2, y: table.y + y + height / 2 };
    }, id);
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
    return { card, to: target === 'f' ? `f${card[1]}` : target, from: pile, depth };
  }

  settled() {
    return this.page.waitForFunction(() => document.getAnimations().length === 0);
  }

  async menu(item) {
    await this.tool('Menu').click();
    await this.page.getByRole('dialog').getByRole('button', { name: item }).click();
  }

  async choose(setting) {
    await this.menu('Settings');
    await this.page.getByText(setting).click();
    await this.button('Done').click();
  }
}
