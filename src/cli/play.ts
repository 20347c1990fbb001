import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { InputError } from '../input/error.ts';
import { fileError } from './errors.ts';
import { type Program, wholeNumber } from './options.ts';

/** A browser keeps saved games per address, port included, so this must never change. */
const DEFAULT_PORT = 5213;
const HOST = '127.0.0.1';

interface PlayOptions {
  readonly port: number;
  readonly open: boolean;
}

export function addPlayCommand(program: Program): void {
  program
    .command('play')
    .description('serve the game on this computer and open it (the default command)')
    .option(
      '--port <N>',
      'the port to serve on, or 0 for any free one; saved games belong to it',
      wholeNumber('--port', 0, 65_535),
      DEFAULT_PORT,
    )
    .option('--no-open', 'print the address without opening a browser')
    .action(play);
}

async function play(options: PlayOptions): Promise<void> {
  const bound = await serve(options.port);
  const address = `http://${bound.address}:${bound.port}/`;
  console.log(`Canfield is at ${address}\nPress Ctrl-C to stop.`);
  if (options.open) await openBrowser(address);
}

/** Serves the built game and returns where it listens. */
async function serve(port: number): Promise<AddressInfo> {
  const build = fileURLToPath(new URL('../web', import.meta.url));
  if (!existsSync(build)) throw new InputError('the game is not built yet: run "npm run build"');
  const { default: sirv } = await import('sirv');
  const files = sirv(build, {
    // Looks for each file afresh, since an upgrade can replace the build under a running server.
    dev: true,
    etag: true,
    setHeaders: (response, path) => {
      // Only the assets have a hash in their names; the page must be asked for after an upgrade.
      const policy = path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache';
      response.setHeader('Cache-Control', policy);
    },
  });
  const server = createServer((request, response) => {
    // Nothing in the game is read in parts, and sirv throws on a range that runs backwards.
    request.headers.range = undefined;
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  }).listen(port, HOST);
  try {
    await once(server, 'listening');
  } catch (error) {
    throw explainListenError(error as NodeJS.ErrnoException, port);
  }
  return server.address() as AddressInfo;
}

function explainListenError(error: NodeJS.ErrnoException, port: number): unknown {
  const another = `canfield --port ${port === DEFAULT_PORT ? DEFAULT_PORT + 1 : DEFAULT_PORT}`;
  if (error.code === 'EADDRINUSE') {
    return new InputError(
      `port ${port} is taken. If Canfield is already running, open http://${HOST}:${port}/. ` +
        `If not, stop the program that uses the port, or run "${another}" ` +
        '(each port keeps its own saved games).',
    );
  }
  if (error.code === 'EACCES') {
    return new InputError(`you are not allowed to use port ${port}. Run "${another}".`);
  }
  return fileError(`port ${port}`, error);
}

async function openBrowser(address: string): Promise<void> {
  try {
    const { default: open } = await import('open');
    await open(address);
  } catch {
    console.error('No browser could be opened: open that address yourself.');
  }
}
