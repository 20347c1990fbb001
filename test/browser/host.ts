import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { extname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

const BUILD = fileURLToPath(new URL('../../dist/web', import.meta.url));
const SUB_PATH = '/games/patience/';
const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
  '.woff2': 'font/woff2',
};

export const isText = (path: string): boolean => !/\.(jpg|png|woff2)$/.test(path);

let build: Map<string, Buffer> | undefined;
const compressedFiles = new WeakMap<Buffer, Buffer>();

/** Every file of the build, by its path. */
export function readBuild(): Map<string, Buffer> {
  const entries = readdirSync(BUILD, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((e) => join(e.parentPath, e.name));
  return new Map(
    paths.map((path) => [relative(BUILD, path).replaceAll(sep, '/'), readFileSync(path)]),
  );
}

/**
 * A static host that compresses, and whose files can be changed and whose line can be cut. It
 * forbids the browser's ordinary cache, so that only the service worker can stand in for it.
 */
export class Host {
  files = new Map(build);
  address = '';
  /** The size of each file that was sent, in order. */
  readonly sent: { path: string; bytes: number }[] = [];
  /** Says which requests get no answer. */
  drops: (path: string, headers: IncomingHttpHeaders) => boolean = () => false;
  /** The file that answers a wrong address, and its status. */
  standIn: [path: string, status: number] = ['404.html', 404];
  cacheControl = 'no-store';

  private readonly server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? '', this.address);
    const asked = pathname.replace(/\/$/, '/index.html').slice(SUB_PATH.length);
    if (this.drops(asked, request.headers)) return request.socket.destroy();
    const [path, status] = this.files.has(asked) ? [asked, 200] : this.standIn;
    if (!pathname.startsWith(SUB_PATH) || !this.files.has(path))
      return response.writeHead(404).end();
    response.statusCode = status;
    const body = this.bodyOf(path);
    this.sent.push({ path, bytes: body.length });
    response.setHeader('Content-Type', TYPES[extname(path)] ?? 'text/plain');
    response.setHeader('Cache-Control', this.cacheControl);
    if (isText(path)) response.setHeader('Content-Encoding', 'gzip');
    return response.end(body);
  });

  static async start(): Promise<Host> {
    build ??= readBuild();
    const host = new Host();
    await once(host.server.listen(0, '127.0.0.1'), 'listening');
    const { port } = host.server.address() as { port: number };
    host.address = `http://127.0.0.1:${port}${SUB_PATH}`;
    return host;
  }

  bytesSent(paths = /./): number {
    return this.sent.reduce((sum, { path, bytes }) => (paths.test(path) ? sum + bytes : sum), 0);
  }

  /** The script files that were sent, and the script inside each page. */
  scriptSent(): number {
    const inside = this.sent
      .filter(({ path }) => path.endsWith('.html'))
      .map(
        ({ path }) =>
          gzipSync(String(this.files.get(path)).match(/<script>.*?<\/script>/)?.[0] ?? '').length,
      );
    return inside.reduce((sum, bytes) => sum + bytes, this.bytesSent(/\.js$/));
  }

  cutLine(): void {
    this.drops = () => true;
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  /** A file as it is sent. */
  private bodyOf(path: string): Buffer {
    const file = this.files.get(path) as Buffer;
    if (!isText(path)) return file;
    const compressed = compressedFiles.get(file) ?? gzipSync(file);
    compressedFiles.set(file, compressed);
    return compressed;
  }
}
