// What Safari and some tablets do, acted out in Chromium.
import { DataPage } from './data-page.ts';
import { devtoolsOf, drag, finger, mouse } from './devices.ts';
import { expect, PHONE, test } from './fixtures.ts';

const poseAs = (page, fields) =>
  page.addInitScript((given) => {
    for (const [name, value] of Object.entries(given)) {
      Object.defineProperty(navigator, name, { value });
    }
  }, fields);
const SAFARI = { vendor: 'Apple Computer, Inc.' };

test('Safari’s player is told of the seven days at the first move, and only once', async ({
  game,
  page,
}) => {
  await poseAs(page, SAFARI);
  await game.open({ deal: 1 });
  await page.waitForLoadState('networkidle');
  await expect(game.notice).toHaveCount(0);
  await page.keyboard.press('d');
  await expect(game.notice).toContainText('seven days');
  await page.keyboard.press('d');
  await game.expectMoves('draw', 'draw');
  await game.button('Keep them').click();
  await expect(page.getByRole('dialog')).toContainText('export here first');
  await expect.poll(() => game.stored('state')).toContain(true);
  await page.reload();
  await page.waitForLoadState('networkidle');
  await expect(game.notice).toHaveCount(0);
});

test('in another site’s frame, Safari’s player is told the true cause', async ({ page, site }) => {
  await poseAs(page, SAFARI);
  await page.goto(`${site.replace('127.0.0.1', 'localhost')}licence-bitter.txt`);
  await page.setContent(`<iframe src="${site}?deal=1" width="320" height="568"></iframe>`);
  const frame = page.frameLocator('iframe');
  await frame.locator('[data-pile="stock"]').press('Enter');
  await expect(frame.locator('.notice')).toContainText('Inside another site');
  await frame.getByRole('button', { name: 'Keep them' }).press('Enter');
  await expect(frame.getByRole('link', { name: 'own page' })).toHaveAttribute('target', '_blank');
  await expect(frame.getByRole('dialog')).not.toContainText('seven days');
});

test('Android’s sheet gets a file that it takes, and only closing it is silent', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] = [] }) => {
      const isText = file?.name.endsWith('.txt') && file.type === 'text/plain';
      if (window.refusal || !isText)
        throw new DOMException('', window.refusal ?? 'NotAllowedError');
      window.sent = await file.text();
    };
  });
  await game.open({ deal: 1, moves: ['draw'] });
  const data = new DataPage(game);
  await data.open();
  await data.download();
  await data.button('Save or send the file…').press('Enter');
  await expect.poll(() => page.evaluate(() => window.sent)).toContain('"turns":[["draw"]]');

  const expectRefusals = async (button) => {
    for (const [refusal, count] of [
      ['AbortError', 0],
      ['NotAllowedError', 1],
    ]) {
      await page.evaluate((name) => Object.assign(window, { refusal: name }) && null, refusal);
      await game.button(button).press('Enter');
      await expect(page.getByText('would not send')).toHaveCount(count);
    }
  };
  await expectRefusals('Save or send the file…');
  await page.keyboard.press('Escape');
  await game.menu('Share');
  await expectRefusals('Send…');
});

test('a Home Screen app exports through the share sheet', async ({ game, page }) => {
  await poseAs(page, { ...SAFARI, standalone: true });
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => Object.assign(window, { sent: await files[0].text() });
  });
  await game.open({ deal: 1, moves: ['draw'] });
  const data = new DataPage(game);
  await data.open();
  await data.button('Export').click();
  await data.button('Save or send the file…').press('Enter');
  await expect.poll(() => page.evaluate(() => window.sent)).toContain('"turns":[["draw"]]');
});

test('a move that the store has not taken is journalled when the page is hidden', async ({
  game,
  page,
  context,
}) => {
  await game.open({ deal: 1, moves: ['draw'] });
  // A write that never ends, as when the page is frozen in the middle of it.
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
      const started = transaction.apply(this, given);
      started.addEventListener = () => {};
      started.objectStore = () => Object.assign(() => {}, { get: () => new Promise(() => {}) });
      return started;
    };
  });
  await page.keyboard.press('d');
  await game.expectMoves('draw');
  await page.evaluate(() => {
    Object.defineProperties(document, {
      hidden: { value: true },
      visibilityState: { value: 'hidden' },
    });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  game.page = await context.newPage();
  await game.visit();
  await game.expectMoves();
});

test.describe('with sound', () => {
  test.use({ isHeard: true });

  test('sounds that could not start on a drag are not all played at the next tap', async ({
    game,
    page,
  }) => {
    await page.addInitScript(() => {
      const allowed = new Promise((allow) => Object.assign(window, { allow, asked: 0, heard: 0 }));
      AudioContext.prototype.resume = () => {
        window.asked++;
        return allowed;
      };
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) {
        window.heard++;
        start.call(this, at);
      };
    });
    await game.open({ deal: 267837 });
    await drag(mouse(game), await game.pointOn('5D'), await game.centreOf('fD'));
    await page.waitForFunction(() => asked > 0);
    await page.waitForTimeout(600);
    await page.evaluate(() => allow());
    for (const key of 'zy') await page.keyboard.press(key);
    await game.expectMoves('5D-f');
    await page.waitForFunction(() => heard > 0);
    await page.waitForTimeout(200);
    expect(await page.evaluate(() => heard)).toBe(1);
  });
});

test('a Russian keyboard draws and undoes', async ({ game, page }) => {
  const devtools = await devtoolsOf(page);
  const press = (key, code, modifiers = 0) =>
    devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, modifiers });
  const CONTROL = 2;
  await game.open({ deal: 1 });
  for (let draws = 0; draws < 3; draws++) await press('в', 'KeyD');
  await expect(game.figure('moves')).toHaveText('3');
  await press('я', 'KeyZ');
  await press('я', 'KeyZ', CONTROL);
  await game.expectMoves('draw');
});

test.describe('on a tablet', () => {
  test.use({ ...PHONE, userAgent: 'Mozilla/5.0 (X11; Linux x86_64) Chrome/120.0 Safari/537.36' });

  test('a touch that has no size drags a card', async ({ game, page }) => {
    await page.addInitScript(() => {
      for (const side of ['width', 'height']) {
        Object.defineProperty(PointerEvent.prototype, side, { value: 0 });
      }
    });
    await game.open({ deal: 1 });
    await drag(await finger(game), await game.pointOn('JH'), await game.centreOf('fH'));
    await game.expectMoves('JH-f');
  });
});
