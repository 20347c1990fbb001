// The game is built in a pseudo-language that has no Latin letter, so any that shows has bypassed the catalogues.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MANIFEST } from '../../src/games/manifest.ts';
import { SWITCHES } from '../unit/house-rules/switches.ts';
import { test as base, expect, serve } from './fixtures.ts';
import { Tour, WALKS } from './tour.ts';

const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'canfield-'));
      execFileSync(process.execPath, ['--import=tsx', 'build/site/write.ts', `--pseudo=${folder}`]);
      await serve(folder, use);
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

// One worker takes them all, so that the game is built once.
test.describe.configure({ mode: 'default' });

/** Keys, moves in notation, the names in addresses, and what a message quotes from its input. */
const NOT_WORDS = new RegExp(
  [
    '"[^"]*"',
    ...SWITCHES.flat(),
    /\b(7H-\w+|t\d+|draw|redeal)\b/.source,
    ...MANIFEST.map(({ id }) => id),
    /\b[A-Z]\b/.source,
  ].join('|'),
  'g',
);

/** Runs in the page, before its own script. Tells of all the words that it shows or speaks. */
function listen() {
  const SPOKEN = [
    'aria-label',
    'aria-description',
    'aria-valuetext',
    'abbr',
    'placeholder',
    'data-words',
  ];
  const heard = new Set();
  const hear = () => {
    const news = [];
    for (const element of document.querySelectorAll(
      'title, body *:not(script, noscript, [lang])',
    )) {
      const hasText = [...element.childNodes].some(
        (node) => node.nodeType === Node.TEXT_NODE && node.data.trim(),
      );
      for (const text of [
        hasText && element.textContent,
        ...SPOKEN.map((name) => element.getAttribute(name)),
      ]) {
        if (!text || heard.has(text)) continue;
        heard.add(text);
        news.push(text.replace(/\s+/g, ' ').trim());
      }
    }
    if (news.length > 0) window.noteWords(news);
  };
  new MutationObserver(hear).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: SPOKEN,
  });
}

for (const [name, walk] of Object.entries(WALKS)) {
  test(`every word of ${name} comes from a catalogue`, async ({ game, page }) => {
    test.slow();
    const heard = [];
    await page.exposeFunction('noteWords', (texts) => heard.push(...texts));
    await page.addInitScript(listen);
    await walk(new Tour(game));
    const words = [...new Set(heard)];
    expect(words.filter((text) => /\p{Script=Cyrillic}/u.test(text)).length).toBeGreaterThan(60);
    expect(words.filter((text) => /[a-z]/i.test(text.replace(NOT_WORDS, '')))).toEqual([]);
  });
}
