import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { BUILD_TARGET } from './browser-floor.ts';

const RAIL = '#0a2a1d';

/** Writes the app's manifest, and the service worker with the list of every file in the build. */
export function installableApp({ title, name, description }: Record<string, string>): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'features/offline/service-worker',
    filename: 'sw.ts',
    // The page chooses its own moment: see src/web/features/offline/.
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      globPatterns: ['**/*'],
      // The plugin adds this one itself.
      globIgnores: ['*.webmanifest'],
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
    manifest: {
      name: title,
      short_name: name,
      description,
      categories: ['games'],
      start_url: './',
      scope: './',
      display: 'standalone',
      theme_color: RAIL,
      background_color: RAIL,
      icons: [
        { src: 'icons/any-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icons/any-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
  });
}
