// Walks through every screen by its structure alone, and gathers all the words that the page shows or speaks.
import { MANIFEST } from '../../src/games/manifest.ts';
import { ALL_WINS, fixture, THROWN_AWAY, WINS } from '../unit/wins.ts';
import { savedGameOf } from './game-page.ts';

const [WIN] = WINS;

/** Runs in the page, before its own script. */
function listen() {
  const SPOKEN = [
    'aria-label',
    'aria-description',
    'aria-valuetext',
    'abbr',
    'placeholder',
    'data-words',
  ];
  const heard = new Set();
  const hear = () => {
    for (const element of document.querySelectorAll(
      'title, body *:not(script, noscript, [lang])',
    )) {
      const hasText = [...element.childNodes].some(
        (node) => node.nodeType === Node.TEXT_NODE && node.data.trim(),
      );
      for (const text of [
        hasText && element.textContent,
        ...SPOKEN.map((name) => element.getAttribute(name)),
      ]) {
        if (!text || heard.has(text)) continue;
        heard.add(text);
        window.noteWords(text.replace(/\s+/g, ' ').trim());
      }
    }
  };
  new MutationObserver(hear).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: SPOKEN,
  });
}

export class Tour {
  words = new Set();

  static async start(game) {
    const tour = Object.assign(new Tour(), { game, page: game.page });
    await game.page.exposeFunction('noteWords', (text) => tour.words.add(text));
    await game.page.addInitScript(listen);
    return tour;
  }

  /** By the keyboard, since quick clicks would pass for double ones. */
  async press(selector, index = 0) {
    await this.page.locator(selector).nth(index).waitFor();
    await this.look();
    await this.page.locator(selector).nth(index).press('Enter');
  }

  async see(selector) {
    await this.page.locator(selector).first().waitFor({ state: 'attached' });
    await this.look();
  }

  /** Called at each screen, for a test to replace. */
  look = async () => {};

  /** Each of a dialog's tabs, from its top to its foot. */
  async readThrough() {
    const tabs = await this.page.getByRole('tab').all();
    for (const tab of tabs.length > 0 ? tabs : [undefined]) {
      await tab?.press('Enter');
      const scrollOn = (body) => {
        const before = body.scrollTop;
        body.scrollTop += body.clientHeight * 0.8;
        return body.scrollTop > before;
      };
      do await this.look();
      while (await this.page.locator('.dialog-body').evaluate(scrollOn));
    }
  }

  async close() {
    await this.page.keyboard.press('Escape');
    await this.page.locator('dialog, .timeline').waitFor({ state: 'detached' });
  }

  async openByKey(key) {
    await this.page.keyboard.press(key);
    await this.see('dialog .dialog-body');
    await this.readThrough();
  }

  async openFromMenu(screen, shows) {
    await this.press('.tool:last-child');
    await this.press(`.main-menu [data-screen="${screen}"]`);
    await this.see(shows);
  }

  async table(id) {
    const { game, page } = this;
    await game.open({ game: id, deal: 1 }, { settings: { indicator: true } });
    for (const key of 'l?n') {
      await this.openByKey(key);
      await this.close();
    }
    await this.openFromMenu('article', 'dialog .article');
    await this.readThrough();
    await this.close();
    await page.keyboard.press('t');
    await this.see('[data-announcer] p:not(:empty)');
    for (const pile of await page.locator('.pile').all()) {
      await pile.press('Enter');
      await page.locator('.pile').last().press('Enter');
      await this.look();
      await page.keyboard.press('Escape');
    }
    await game.open({ game: id, deal: ALL_WINS.find((win) => win.game === id)?.deal ?? 4 });
    for (let hints = 0; hints < 6; hints++) {
      await page.keyboard.press('h');
      await this.press('.notice.footnoted .button');
    }
    await page.keyboard.press('z');
  }

  async houseRules() {
    const { game, page } = this;
    await game.visit('?deal=4&rules=superior.draw-1.passes-2.build-suit.move-top');
    for (const key of 'dat') await page.keyboard.press(key);
    for (const key of '?n') {
      await this.openByKey(key);
      await this.close();
    }
    await this.openFromMenu('statistics', '.chart');
    await this.close();
    await game.open({ deal: 4, rules: 'saratoga', moves: Array(34).fill('draw') });
    await page.keyboard.press('d');
    await this.see('.bubble:not(:empty)');
    await this.openByKey('n');
    await game.visit('?rules=classic.x');
    await this.see('.notice');
  }
  async guide() {
    await this.game.visit();
    await this.press('.notice .button');
    await this.see('.guide');
    await this.page.keyboard.press('d');
    await this.press('.guide[data-lesson="astray"] .button');
    await this.see('.guide[data-lesson="step"]');
    while (await this.page.locator('.guide[data-lesson="step"]').count())
      await this.press('.guide .button');
    await this.see('.guide[data-lesson="hand-over"]');
  }

  async endings() {
    const { game, page } = this;
    await game.open({ ...WIN, moves: WIN.moves.slice(0, 20) });
    await this.openFromMenu('show-me', 'dialog:not(.main-menu)');
    await this.press('dialog footer .button');
    await this.see('.timeline');
    await this.close();
    await game.open({ ...WIN, moves: WIN.moves.slice(0, -1) });
    await this.press('.notice .primary');
    await this.press('dialog.win footer .button');
    await this.see('.timeline');
    await this.close();
    for (const saved of [{ isRepeat: true }, { sawSolution: true }, { mode: 'practice' }]) {
      await game.store(savedGameOf({ ...WIN, moves: WIN.moves.slice(0, -1) }, saved));
      await game.visit();
      await this.press('.notice .primary');
      await this.see('dialog.win');
    }
    await game.open({ deal: 13 }, { settings: { indicator: true } });
    await page.keyboard.press('h');
    await this.see('.notice.many-actions');
    for (const query of [
      '?deal=x',
      '?game=x',
      '?daily=x',
      '?deal=1#moves=x',
      '?deal=2#moves=draw',
      '?deal=3#moves=redeal',
    ]) {
      await game.visit(query);
      await this.see('.notice');
    }
  }

  async lessons() {
    const { game, page } = this;
    await game.open(THROWN_AWAY, { settings: { strip: true } });
    await this.press('.figures button');
    await this.press('.notice:has-text("$") .close');
    await this.press('.notice .button', 1);
    await this.see('.timeline[data-stage="done"]');
    await this.press('.timeline .button', 1);
    await game.playAnswer();
    await this.press('.exercise .primary');
    await this.press('.timeline .button', 2);
    await this.close();
    await this.openFromMenu('puzzles', '.puzzles');
    await this.readThrough();
    await this.press('dialog footer .primary');
    await this.see('.exercise');
    await page.keyboard.press('h');
    await this.see('[data-hint]');
  }

  async setUp() {
    const { game, page } = this;
    const pick = async (...ids) => {
      for (const id of ids) await this.press(`[data-pick="${id}"]`);
    };
    await game.visit('?deal=1&rules=classic.passes-3');
    await this.openFromMenu('set-up', '.ways');
    await this.readThrough();
    await this.press('.ways .choice', 2);
    await page.locator('textarea').fill('{"tableau": [[], []]}');
    await this.press('dialog footer .primary');
    await this.see('.problem:not(:empty)');
    await this.press('dialog footer .button');
    await this.press('.ways .choice', 1);
    await pick('JD', 'QC');
    for (let piles = 0; piles < 3; piles++) await this.press('.pile-keys > .button:last-child');
    await pick('2C');
    await this.press('.pile-keys > .button');
    await this.press('.pile-keys > .button:last-child');
    await pick('9H', '3S');
    await this.press('.tool', 3);
    for (let piles = 0; piles < 5; piles++) await this.press('.pile-keys > .button:last-child');
    await this.press('.tool:last-child');
    await this.press('.tool', 1);
    await this.see('.counter');
    await this.readThrough();
    await this.press('dialog footer .button');
    await this.press('.ways .choice');
    await pick('JD', '2C', '9H', 'JH', 'KH', 'AH');
    await this.press('.tool:last-child');
    await this.press('.notice .primary');
    await this.see('.notice.footnoted');
    await page.keyboard.press('d');
    await pick('8H', '3C', '5D');
    await this.see('.notice');
    await this.openFromMenu('edit', '.picking');
  }

  async records() {
    const { page } = this;
    const pick = (text) =>
      page
        .locator('[type="file"]')
        .setInputFiles({ name: '1', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await this.game.visit('?deal=1');
    await this.press('.tool:last-child');
    await this.see('.main-menu');
    await this.readThrough();
    await this.close();
    await this.openFromMenu('data', '.keeping');
    await pick('{1');
    await this.see('.problem');
    await pick(fixture('pins/backup-fe78910.json').replace('"played":4', '"played":-4'));
    await this.see('.changes');
    await this.readThrough();
    await this.press('dialog footer .primary');
    await this.see('dialog footer .button:not(.primary) + .primary:not(:focus)');
    await this.see('.announced + .subtitle');
    await this.close();

    await this.openFromMenu('statistics', '.chart');
    await this.readThrough();
    for (const button of await page.locator('.chart-title button').all())
      await button.press('Enter');
    await this.readThrough();
    await this.press('dialog footer .button');
    await this.see('.past-games');
    await this.readThrough();
    await this.close();
    const screens = {
      pause: '.pause',
      share: '.share',
      daily: '.month',
      games: '.game-status',
      settings: '.tabs',
      data: '.set-aside',
      casino: '.purse',
    };
    for (const [screen, shows] of Object.entries(screens)) {
      await this.openFromMenu(screen, `dialog${shows}, dialog ${shows}`);
      await this.readThrough();
      await this.close();
    }
    await this.openFromMenu('casino', '.purse');
    await this.press('dialog footer .primary');
    await this.see('[data-figure="bankroll"]');
    for (const key of 'hzm') await page.keyboard.press(key);
    await this.openFromMenu('your-games', '[data-moves]');
    await this.readThrough();
    for (const place of [1, 0]) await this.press('.ending > :only-child', place);
    await this.readThrough();
    await this.close();
    await this.press('.tool', 1);
    await this.see('.purse');
    await this.press('dialog footer .button');
    await this.see('.notice .primary');
  }
}

export const WALKS = {
  ...Object.fromEntries(MANIFEST.map(({ id }) => [`the table of ${id}`, (tour) => tour.table(id)])),
  'house rules': (tour) => tour.houseRules(),
  'the guided game': (tour) => tour.guide(),
  'wins, losses and links': (tour) => tour.endings(),
  'a review and a puzzle': (tour) => tour.lessons(),
  'setting up': (tour) => tour.setUp(),
  'the menu’s screens': (tour) => tour.records(),
};
