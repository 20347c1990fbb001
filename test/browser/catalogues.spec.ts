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

for (const [name, walk] of Object.entries(WALKS)) {
  test(`every word of ${name} comes from a catalogue`, async ({ game }) => {
    const tour = await Tour.start(game);
    await walk(tour);
    const words = [...tour.words];
    expect(words.filter((text) => /\p{Script=Cyrillic}/u.test(text)).length).toBeGreaterThan(60);
    expect(words.filter((text) => /[a-z]/i.test(text.replace(NOT_WORDS, '')))).toEqual([]);
  });
}
