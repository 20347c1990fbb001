import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { minify_sync } from 'terser';

const SOURCE = readFileSync('src/web/app/first-paint.js', 'utf8');
// Vite's own minifier cannot write ES5.
const SCRIPT = minify_sync(SOURCE, { ecma: 5 }).code as string;

/** How a content security policy allows one inline script or style sheet. */
export function allowing(inline: string): string {
  return `'sha256-${hash('sha256', inline, 'base64')}'`;
}

/** Puts first-paint.js inside a page, so that it runs even when no other file can be found. */
export function withFirstPaint(html: string): string {
  return html
    .replace("script-src 'self'", `$& ${allowing(SCRIPT)}`)
    .replace('<!-- first-paint.js -->', () => `<script>${SCRIPT}</script>`);
}
