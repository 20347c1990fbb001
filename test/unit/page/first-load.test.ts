import { build } from 'vite';
import { expect, test } from 'vitest';
import { MANIFEST } from '../../../src/games/manifest.ts';

test('the page starts with no relative’s code, and with none of the search', async () => {
  const { output } = await build({
    configFile: false,
    root: 'src/web',
    logLevel: 'silent',
    worker: { format: 'es' },
    build: { write: false, minify: false, rolldownOptions: { external: /^virtual:/ } },
  });
  const first = new Set(output.filter(({ isEntry }) => isEntry));
  for (const { imports } of first) {
    for (const chunk of output) if (imports.includes(chunk.fileName)) first.add(chunk);
  }
  const modules = [...first].flatMap(({ moduleIds }) => moduleIds);
  const from = (folder) => modules.filter((id) => id.includes(`/src/${folder}/`));

  const [canfield, ...relatives] = MANIFEST.map(({ id }) => `games/${id}`);
  expect(from(canfield)).not.toEqual([]);
  expect(
    [...relatives, 'search', 'players', `${canfield}/engine`, `${canfield}/coach`].flatMap(from),
  ).toEqual([]);
});
