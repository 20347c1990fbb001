import AxeBuilder from '@axe-core/playwright';
import { FELTS } from '../../src/formats/settings.ts';
import { THROWN_AWAY, WINS } from '../unit/wins.ts';
import { expect, PHONE, test, USUAL } from './fixtures.ts';
import { watchIdle } from './game-page.ts';

test.use({ isDrawn: true });

const THEMES = ['dark', 'light'];
const [WIN] = WINS;

/** Runs every rule on the page as it is, and the rules about colour in the other theme too. */
async function expectNoFindings(page, screen) {
  // The builder would send axe's source anew for each run, which costs more than the run.
  if (!(await page.evaluate(() => 'axe' in window))) {
    await new AxeBuilder({ page }).setLegacyMode().withRules('html-has-lang').analyze();
  }
  const findings = await page.evaluate(async () => {
    const found = [];
    for (const [theme, options] of [
      ['light', { runOnly: ['color-contrast', 'link-in-text-block'] }],
      ['dark', { rules: { 'target-size': { enabled: true } } }],
    ]) {
      document.documentElement.dataset.theme = theme;
      const { violations } = await axe.run({ ...options, resultTypes: ['violations'] });
      for (const { id, nodes } of violations) {
        found.push(...nodes.map((node) => `${theme} ${id} ${node.target}: ${node.failureSummary}`));
      }
    }
    return found;
  });
  expect.soft(findings, screen).toEqual([]);
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('axe finds nothing on any screen that the menu leads to', async ({ game, page }) => {
    const idle = watchIdle(page);
    await game.open({ ...WIN, moves: WIN.moves.slice(0, 30) }, { settings: { indicator: true } });
    const dialog = page.getByRole('dialog');
    const menu = page.getByRole('dialog', { name: 'Menu' });
    await game.tool('Menu').click();
    await menu.waitFor();
    await expectNoFindings(page, 'Menu');
    const items = await menu
      .locator('section button')
      .evaluateAll((buttons) => buttons.map(({ ariaLabel }) => ariaLabel));
    expect(items).toContain('Settings');

    await page.keyboard.press('Escape');

    const others = [
      'More games',
      'Your games',
      'Casino',
      'Pause',
      'Edit this position',
      'Guided game',
    ];
    for (const item of [...items.filter((name) => name !== 'Send cards up'), ...others]) {
      await game.jumpTo(item);
      await idle();
      await menu.waitFor({ state: 'detached' });
      await dialog.or(page.locator('.timeline, .guide, .picking')).first().waitFor();
      await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
      await expectNoFindings(page, item);
      for (const tab of (await dialog.getByRole('tab').all()).slice(1)) {
        await tab.click();
        await expectNoFindings(page, `${item}: ${await tab.textContent()}`);
      }
      await page.keyboard.press('Escape');
    }
  });
});

test('axe finds nothing in the strip, a review or its retry', async ({ game, page }) => {
  await game.open(THROWN_AWAY, { settings: { strip: true, fourColours: true } });
  await game.button('Review').click();
  await page.locator('.timeline[data-stage="done"]').waitFor();
  await expectNoFindings(page, 'A summary');
  await game.button('Mistake: move 23').press('Enter');
  await game.button('Try again').waitFor();
  await expectNoFindings(page, 'A review');
  await game.button('Try again').press('Enter');
  await page.locator('.exercise').waitFor();
  await expectNoFindings(page, 'A retry');
});

test(
  'axe finds nothing with an open reserve, passes and your own rules',
  USUAL,
  async ({ game, page }) => {
    await game.open({ deal: 4, rules: 'superior.passes-2' });
    await expectNoFindings(page, 'the table');
    await game.openRules();
    await page.getByText('Cards turned at once').waitFor();
    await expectNoFindings(page, 'your own rules');
  },
);
test('axe finds nothing on the table, its dialogs or a win', async ({ game, page }) => {
  await game.open({ ...WIN, moves: WIN.moves.slice(0, -1) });
  await game.button('Finish').waitFor();
  await expectNoFindings(page, 'Table');
  for (const key of 'nl') {
    await page.keyboard.press(key);
    await page.getByRole('dialog').waitFor();
    await expectNoFindings(page, `The ${key} key`);
    await page.keyboard.press('Escape');
  }
  await game.button('Finish').click();
  await game.winDialog.waitFor();
  await expectNoFindings(page, 'Win');
});

// axe cannot judge text on the cloth, and the screens above are seen on one felt only.
test('every ink can be read on every surface, for each felt and theme', async ({ game, page }) => {
  await game.open({ deal: 1 }, { settings: { fourColours: true } });
  const onChrome = ['text', 'text-quiet', 'brass', 'brass-bright', 'good', 'bad', 'hint'];
  const pairs = [
    ...['rail', 'panel'].flatMap((surface) => onChrome.map((ink) => [ink, surface, 4.5])),
    ...['felt-light', 'felt', 'felt-dark'].flatMap((surface) => [
      ['text', surface, 4.5],
      ['brass-bright', surface, 4.5],
      ['hint', surface, 3],
      ['target', surface, 3],
    ]),
    ...[...'CDHS'].map((suit) => [`ink-${suit}`, 'paper', 4.5]),
  ];
  const looks = THEMES.flatMap((theme) => FELTS.map((felt) => ({ theme, felt })));
  const faint = await page.evaluate(
    ([allLooks, allPairs]) => {
      const root = document.documentElement;
      const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
      const luminance = (token) => {
        document.body.style.color = `var(--${token})`;
        canvas.fillStyle = getComputedStyle(document.body).color;
        canvas.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((byte) =>
          byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
        );
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
      };
      return allLooks.flatMap((look) => {
        Object.assign(root.dataset, look);
        return allPairs.flatMap(([ink, surface, least]) => {
          const ratio = luminance(ink) / luminance(surface);
          const contrast = Math.max(ratio, 1 / ratio);
          return contrast < least ? `${look.theme} ${look.felt} ${ink} ${surface} ${contrast}` : [];
        });
      });
    },
    [looks, pairs],
  );
  expect(faint).toEqual([]);
});
