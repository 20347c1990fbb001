import { setTimeout as sleep } from 'node:timers/promises';
import { LANGUAGES } from '../../src/text/languages.ts';
import { expect, LIFELIKE, USUAL } from './fixtures.ts';
import { test } from './hosted.ts';

test.use({ ...LIFELIKE, serviceWorkers: 'allow' });

for (const { id, name } of LANGUAGES)
  test.describe(`in ${name}`, () => {
    test.use({ locale: id });

    test(
      'a first visit takes at most 80 KB of script and 250 KB in all before the first move',
      id === 'de' ? USUAL : {},
      async ({ game, page, host }) => {
        host.cacheControl = 'max-age=600';
        // The page's own time passes as told, so a slow machine does not set off the offline download.
        await page.clock.install({ time: 0 });
        await page.clock.pauseAt(60_000);
        await game.visit();
        await page.clock.runFor(2000);
        for (let count = 0; count !== host.sent.length; await sleep(500)) count = host.sent.length;

        const sent = host.sent.map(({ path, bytes }) => `${path} ${bytes}`).join('\n');
        await expect(page.locator('html')).toHaveAttribute('data-language', id);
        expect(host.scriptSent(), sent).toBeLessThanOrEqual(80_000);
        expect(host.bytesSent(), sent).toBeLessThanOrEqual(250_000);
        expect(sent).not.toContain('sw.js');
      },
    );
  });
