import { expect, test } from 'vitest';
import { bundle } from '../../../build/bundle.ts';
import { configIn } from '../../../vite.config.ts';

test('the script that every page starts with has only the games’ listings, and none of the search', async () => {
  const [{ isEntry, moduleIds }] = await bundle(configIn('en'));
  const matching = (paths) => moduleIds.filter((id) => paths.test(id));

  expect(isEntry).toBe(true);
  expect(matching(/\/listing\.ts$/)).not.toEqual([]);
  expect(matching(/\/src\/(search|players)\//)).toEqual([]);
  expect(matching(/\/src\/games\/[\w-]+\/(?!(listing|spec|text\/compiled\/listing)\.ts)/)).toEqual(
    [],
  );
});
