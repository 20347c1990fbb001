import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { BUILD_TARGET } from '../browser-floor.ts';
import { bundle } from '../bundle.ts';

const RAIL = '#0a2a1d';

/** The service worker, with a list of the files that `folder` holds by now. */
export async function serviceWorkerFor(folder: string): Promise<string> {
  const files = globSync('**', { cwd: folder, ignore: 'previews' })
    // The same files in another order would pass for a new release.
    .sort()
    .map((url) => ({ url, revision: hash('md5', readFileSync(join(folder, url))).slice(0, 8) }));
  const input = 'src/web/features/offline/service-worker/sw.ts';
  const [{ code }] = await bundle({
    define: { BUILT_FILES: JSON.stringify(files) },
    build: { target: BUILD_TARGET, rolldownOptions: { input, output: { format: 'iife' } } },
  });
  return code;
}

/** One language's manifest, which lies beside that language's first page. All describe the same app. */
export function manifestOf(
  { title, name, description }: Readonly<Record<string, string>>,
  { language, root }: { readonly language: string; readonly root: string },
): object {
  return {
    name: title,
    short_name: name,
    description,
    lang: language,
    categories: ['games'],
    // A browser knows an app by this address without its fragment, so the rest must never change.
    start_url: `${root}#app`,
    scope: root,
    display: 'standalone',
    theme_color: RAIL,
    background_color: RAIL,
    icons: [
      { src: `${root}icons/any-192.png`, sizes: '192x192', type: 'image/png' },
      { src: `${root}icons/any-512.png`, sizes: '512x512', type: 'image/png' },
      {
        src: `${root}icons/maskable-512.png`,
        sizes: '512x512',
        type: 'image/png',
        purpose: 'maskable',
      },
    ],
  };
}
