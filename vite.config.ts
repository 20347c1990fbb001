import { defineConfig } from 'vite';
import { BUILD_TARGET } from './build/browser-floor.ts';
import { courtArt } from './build/court-art.ts';
import { feltColours } from './build/felt-colours.ts';
import { firstDeals } from './build/first-deals.ts';
import { firstPaint } from './build/first-paint.ts';
import { fontLicence } from './build/font-licence.ts';
import { gamePictures } from './build/game-pictures.ts';
import { installableApp } from './build/installable-app.ts';
import { noPolicyInDevelopment } from './build/no-policy-in-development.ts';
import { pageWords, pseudoLanguage, words } from './build/text/plugin.ts';

/** Builds the game as static files that work from any sub-path. `--mode pseudo` is for the tests. */
export default defineConfig(({ mode }) => {
  const respell = mode === 'pseudo' ? pseudoLanguage : undefined;
  return {
    root: 'src/web',
    base: './',
    plugins: [
      courtArt(),
      feltColours(),
      firstDeals(),
      firstPaint(),
      fontLicence(),
      gamePictures(),
      installableApp(pageWords(respell)),
      noPolicyInDevelopment(),
      words(respell),
    ],
    worker: {
      format: 'es',
      plugins: () => [words(respell)],
      // The searches run faster on true constants.
      rolldownOptions: {
        optimization: { inlineConst: true },
        output: { topLevelVar: false },
        checks: { pluginTimings: false },
      },
    },
    build: {
      target: BUILD_TARGET,
      outDir: '../../dist/web',
      emptyOutDir: true,
      // It leaves the first load 0.7 KB smaller than the default does.
      minify: 'terser',
      terserOptions: { compress: { passes: 2 } },
      assetsInlineLimit: 0,
      // Lists of what each screen imports would cost the first load 0.7 KB, and it is soon all cached.
      modulePreload: { polyfill: false, resolveDependencies: () => [] },
      // Optimising the court figures takes most of the build, which is no cause for a warning.
      rolldownOptions: { checks: { pluginTimings: false } },
      license: { fileName: 'licences.md' },
    },
  };
});
