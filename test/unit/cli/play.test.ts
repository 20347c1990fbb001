import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { eventually, expectRefusal, start } from './command.ts';

const PAGE = readFileSync(new URL('../../../dist/web/index.html', import.meta.url), 'utf8');

async function serve(args) {
  const { output } = start(args);
  await eventually(() => output.stdout).toMatch(/at http:\/\/127\.0\.0\.1:\d+\/\n/);
  return output.stdout.match(/http:\S+/)[0];
}

/** Unlike `fetch`, this sends the path as it is written. */
async function statusOf(address, options) {
  const [response] = await once(request(address, options).end(), 'response');
  response.resume();
  return response.statusCode;
}

test.each(['play --port 0 --no-open', '--port=0 --no-open'])(
  '"%s" serves the build on loopback',
  async (args) => {
    const page = await fetch(await serve(args));
    expect(await page.text()).toBe(PAGE);
    expect(page.headers.get('cache-control')).toBe('no-cache');
  },
);

test('the server gives nothing outside the build, and outlives odd requests', async () => {
  const address = await serve('--port 0 --no-open');
  for (const path of [
    '/../node/cli.js',
    '/..%2Fnode%2Fcli.js',
    '/%2e%2e/%2e%2e/package.json',
    '/assets/../../node/cli.js',
    '/..%5Cnode%5Ccli.js',
    '/assets/',
    '/index.html%00',
    '/%E0%A4%A',
    `/${'x'.repeat(5000)}`,
  ]) {
    expect([path, await statusOf(address, { path })]).toEqual([path, 404]);
  }
  expect(await statusOf(address, { method: 'PUT' })).toBe(405);
  expect(await statusOf(address, { headers: { range: 'bytes=9-1' } })).toBe(200);
  expect(await (await fetch(address)).text()).toBe(PAGE);
});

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

test('a port must be a port number', () =>
  expectRefusal('--port 70000', '--port takes a whole number'));
