import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/text/languages.ts';
import { readBuild } from '../../browser/host.ts';

const BUILD = readBuild();
const MOST_SCRIPTS = 50;
const MOST_BYTES = 80_000;

describe.each(LANGUAGES)('in $name', ({ id }) => {
  test(`there are at most ${MOST_SCRIPTS} scripts, with the service worker`, () => {
    const scripts = [...BUILD.keys()].filter((path) => path.endsWith('.js'));
    const others = LANGUAGES.filter((other) => other.id !== id);
    const own = scripts.filter((path) => !others.some((other) => path.includes(`/${other.id}/`)));
    expect(own).toContainEqual(expect.stringContaining(`assets/${id}/worker-`));
    expect(own.length).toBeLessThanOrEqual(MOST_SCRIPTS);
  });

  // first-load.spec.ts checks that a page fetches no script but those that it lists.
  test('every game’s page starts with at most 80 KB of script', () => {
    const pages = [...BUILD].filter(
      ([path, file]) => path.endsWith('.html') && file.includes(`data-language="${id}"`),
    );
    expect(pages.length).toBeGreaterThanOrEqual(7);
    for (const [path, file] of pages) {
      const [inline] = /<script>.*?<\/script>/s.exec(file);
      const listed = /data-scripts="(.*?)"/.exec(file)[1].match(/assets\/\S+/g);
      const scripts = [inline, ...listed.map((script) => BUILD.get(script))];
      const bytes = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
      expect(bytes, path).toBeLessThanOrEqual(MOST_BYTES);
    }
  });
});
