import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { BUILD_TARGET } from './browser-floor.ts';

const RAIL = '#0a2a1d';

/** Writes the service worker, with the list of every file that the game may need. */
export function serviceWorker(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'features/offline/service-worker',
    filename: 'sw.ts',
    // The page chooses its own moment: see src/web/features/offline/.
    injectRegister: false,
    manifest: false,
    injectManifest: {
      globPatterns: ['**/*'],
      globIgnores: ['previews/*', '404.html', 'sitemap.xml', 'robots.txt'],
      // The same files in another order would pass for a new release.
      manifestTransforms: [
        (files) => ({ manifest: files.toSorted((a, b) => (a.url < b.url ? -1 : 1)) }),
      ],
      target: BUILD_TARGET,
      rollupFormat: 'iife',
    },
    integration: {
      configureCustomSWViteBuild: (config) => {
        config.logLevel = 'warn';
      },
    },
  });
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
