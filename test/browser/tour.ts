// Walks through every screen by its structure alone, so in any language.
import { MANIFEST } from '../../src/games/manifest.ts';
import { ALL_WINS, fixture, THROWN_AWAY, WINS } from '../unit/wins.ts';
import { savedGameOf, WAYS, watchIdle } from './game-page.ts';

const [WIN] = WINS;

/** Runs in the page. Puts back any card in hand, and tries a pile's on the last pile, by keys. */
function carryToLastPile(at) {
  const piles = [...document.querySelectorAll('.pile')];
  for (const [pile, key] of [
    [document.activeElement, 'Escape'],
    [piles[at], 'Enter'],
    [piles.at(-1), 'Enter'],
  ]) {
    pile.focus();
    pile.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }));
  }
}

export class Tour {
  /** `inspect` is called at each screen, once it is laid out, with any part of it that scrolls. */
  constructor(game, inspect) {
    const idle = watchIdle(game.page);
    this.game = game;
    this.page = game.page;
    this.look = (scroller) => idle().then(() => inspect?.(scroller));
  }

  /** By the keyboard, since quick clicks would pass for double ones. */
  async press(selector, index = 0) {
    await this.page.locator(selector).nth(index).waitFor({ state: 'attached' });
    if (/notice|timeline|guide|exercise/.test(selector)) await this.unfold();
    await this.page.locator(selector).nth(index).waitFor();
    await this.look();
    await this.page.locator(selector).nth(index).press('Enter');
  }

  /** Opens a notice that is folded, so that all of it is read and its buttons can be pressed. */
  async unfold() {
    await this.look();
    const opener = this.page.locator('.unfold[aria-expanded="false"]:visible');
    if (await opener.count()) await opener.press('Enter');
  }

  async see(selector) {
    await this.page.locator(selector).first().waitFor({ state: 'attached' });
    await this.look();
  }

  /** Each of a dialog's tabs, from its top to its foot. */
  async readThrough() {
    const tabs = await this.page.getByRole('tab').all();
    for (const tab of tabs.length > 0 ? tabs : [undefined]) {
      await tab?.press('Enter');
      await this.look('.dialog-body');
    }
  }

  async close() {
    await this.page.keyboard.press('Escape');
    await this.page.locator('dialog, .timeline').waitFor({ state: 'detached' });
  }

  async openByKey(key) {
    await this.page.keyboard.press(key);
    await this.see('dialog .dialog-body');
    for (const row of await this.page.locator('summary').all()) await row.press('Enter');
    await this.readThrough();
  }

  /** Takes a screen's id in the menu, or its name in `WAYS`. */
  async openFromMenu(screen, shows) {
    const [start, ...presses] = WAYS[screen] ?? ['.tool:last-child', `[data-screen="${screen}"]`];
    await this.press(start);
    for (const selector of presses) await this.press(`dialog ${selector}`);
    await this.see(shows);
  }

  async table(id) {
    const { game, page } = this;
    await game.open({ game: id, deal: 1 }, { settings: { indicator: true } });
    for (const key of 'l?n') {
      await this.openByKey(key);
      await this.close();
    }
    await page.keyboard.press('t');
    await this.see('[data-announcer] p:not(:empty)');
    const piles = await page.locator('.pile').count();
    for (let at = 0; at < piles; at++) {
      await page.evaluate(carryToLastPile, at);
      await this.look();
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
    const { game } = this;
    for (const { id } of MANIFEST) {
      await game.visit(`?game=${id}`);
      await this.press('.notice .button');
      const press = () => this.press('.guide .button');
      while (await game.readGuide(press)) {
        const moves = await game.figure('moves').textContent();
        await press();
        await game
          .figure('moves')
          .filter({ hasNotText: new RegExp(`^${moves}$`) })
          .waitFor();
      }
      await this.unfold();
      await this.look();
    }
    await game.open({ deal: 99 }, { settings: { 'guide:canfield': 99 }, isAlone: true });
    await game.readGuide();
    await game.pressCard('6H');
    await this.press('.guide[data-lesson="move"] .primary');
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
    await game.open(THROWN_AWAY, { settings: { strip: true, showWager: true } });
    await this.press('.figures button', 1);
    await this.press('.notice:has-text("$") .close');
    await this.press('.notice .primary');
    await this.see('.timeline[data-stage="done"]');
    await this.press('.timeline .primary');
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
    await this.openFromMenu('Edit this position', '.picking');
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
    await this.openFromMenu('Your data', '.keeping');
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
      Pause: '.pause',
      share: '.share',
      daily: '.month',
      'More games': '.game-status',
      settings: '.tabs',
      'Your data': '.set-aside',
      Casino: '.purse',
    };
    for (const [screen, shows] of Object.entries(screens)) {
      await this.openFromMenu(screen, `dialog${shows}, dialog ${shows}`);
      await this.readThrough();
      await this.close();
    }
    await this.openFromMenu('Casino', '.purse');
    await this.press('dialog footer .primary');
    await this.see('[data-figure="bankroll"]');
    for (const key of 'hzm') await page.keyboard.press(key);
    await this.openFromMenu('Your games', '[data-moves]');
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
  async 'every game’s table'(tour) {
    for (const { id } of MANIFEST) await tour.table(id);
  },
  'house rules': (tour) => tour.houseRules(),
  'the guided game': (tour) => tour.guide(),
  'wins, losses and links': (tour) => tour.endings(),
  'a review and a puzzle': (tour) => tour.lessons(),
  'setting up': (tour) => tour.setUp(),
  'the menu’s screens': (tour) => tour.records(),
};
