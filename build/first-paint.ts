import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Puts first-paint.js inside the page, so that it runs even when no other file can be found. */
export function firstPaint(): Plugin {
  const script = readFileSync(new URL('../src/web/app/first-paint.js', import.meta.url), 'utf8')
    // A minifier would bring in newer syntax.
    .replace(/^\s*(\/\/|\/\*\*).*$/gm, '')
    .replace(/\s+/g, ' ');
  const hash = createHash('sha256').update(script).digest('base64');
  return {
    name: 'first-paint',
    transformIndexHtml: (html) =>
      html
        .replace("script-src 'self'", `$& 'sha256-${hash}'`)
        .replace('<!-- first-paint.js -->', () => `<script>${script}</script>`),
  };
}
