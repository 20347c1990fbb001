// Draws the installed app's icons from src/web/art/icon.svg. Run it when that drawing changes.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { findBrowser } from './find-browser.js';

const web = new URL('../src/web/', import.meta.url);
const drawing = readFileSync(new URL('art/icon.svg', web), 'utf8');

/** For a system that cuts the icon's shape itself: felt to the corners, and the cards well inside. */
const uncut = (scale) => `#felt { rx: 0 } #cards { transform-origin: center; scale: ${scale} }`;

const ICONS = [
  { name: 'any-192', size: 192, style: '' },
  { name: 'any-512', size: 512, style: '' },
  { name: 'maskable-512', size: 512, style: uncut(0.76) },
  { name: 'apple-touch', size: 180, style: uncut(0.94) },
];

const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage();
for (const { name, size, style } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(
    `<style>body { margin: 0 } svg { display: block } ${style}</style>${drawing}`,
  );
  const path = fileURLToPath(new URL(`public/icons/${name}.png`, web));
  await page.screenshot({ path, omitBackground: true });
}
await browser.close();
