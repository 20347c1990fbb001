import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { minify_sync } from 'terser';
import type { Plugin } from 'vite';

/** Puts first-paint.js inside the page, so that it runs even when no other file can be found. */
export function firstPaint(): Plugin {
  const source = readFileSync(new URL('../src/web/app/first-paint.js', import.meta.url), 'utf8');
  const script = minify_sync(source, { ecma: 5 }).code as string;
  const hash = createHash('sha256').update(script).digest('base64');
  return {
    name: 'first-paint',
    transformIndexHtml: (html) =>
      html
        .replace("script-src 'self'", `$& 'sha256-${hash}'`)
        .replace('<!-- first-paint.js -->', () => `<script>${script}</script>`),
  };
}
