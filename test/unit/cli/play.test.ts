import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { eventually, expectRefusal, start } from './command.ts';

test.each(['play --port 0 --no-open', '--port=0 --no-open'])(
  '"%s" serves the build, and only the build, on loopback',
  async (args) => {
    const { output } = start(args);
    await eventually(() => output.stdout).toMatch(/at http:\/\/127\.0\.0\.1:\d+\/\n/);
    const [address] = output.stdout.match(/http:\S+/);

    const page = await fetch(address);
    const built = readFileSync(new URL('../../../dist/web/index.html', import.meta.url), 'utf8');
    expect(await page.text()).toBe(built);
    expect(page.headers.get('cache-control')).toBe('no-cache');
    expect((await fetch(`${address}..%2Fnode%2Fcli.js`)).status).toBe(404);
  },
);

test('a taken port says what to do', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const { port } = server.address();
  await expectRefusal(
    `play --port ${port} --no-open`,
    `port ${port} is taken. If Canfield is already running, open http://127.0.0.1:${port}/`,
  );
});

test('a port must be a port number', () => expectRefusal('--port 70000', '--port takes a number'));
