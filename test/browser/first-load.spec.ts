import { setTimeout as sleep } from 'node:timers/promises';
import { MANIFEST } from '../../src/games/manifest.ts';
import { LANGUAGES } from '../../src/text/languages.ts';
import { expect, LIFELIKE, USUAL } from './fixtures.ts';
import { test } from './hosted.ts';

test.use({ ...LIFELIKE, serviceWorkers: 'allow' });

const VISITS = [
  ...LANGUAGES.map(({ id }) => [id, '']),
  ...MANIFEST.slice(1).map(({ id }) => ['de', `de/${id}/`]),
];

for (const [language, path] of VISITS)
  test.describe(`in ${language} at /${path}`, () => {
    test.use({ locale: language });

    test(
      'a first visit takes only the scripts that the page lists, and 250 KB in all before the first move',
      language === 'de' && ['', 'de/klondike/'].includes(path) ? USUAL : {},
      async ({ game, page, host }) => {
        host.cacheControl = 'max-age=600';
        // The page's own time passes as told, so a slow machine does not set off the offline download.
        await page.clock.install({ time: 0 });
        await page.clock.pauseAt(60_000);
        await game.visit(path);
        await page.clock.runFor(2000);
        for (let count = 0; count !== host.sent.length; await sleep(500)) count = host.sent.length;

        const html = page.locator('html');
        await expect(html).toHaveAttribute('data-language', language);
        const listed = (await html.getAttribute('data-scripts')).match(/assets\/\S+/g);
        const scripts = host.sent.map((file) => file.path).filter((name) => name.endsWith('.js'));
        expect(scripts.sort()).toEqual(listed.sort());
        const sent = host.sent.map((file) => `${file.path} ${file.bytes}`).join('\n');
        expect(host.scriptSent(), sent).toBeLessThanOrEqual(80_000);
        expect(host.bytesSent(), sent).toBeLessThanOrEqual(250_000);
      },
    );
  });
