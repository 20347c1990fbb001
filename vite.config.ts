import { defineConfig, type Plugin } from 'vite';
import { BUILD_TARGET } from './build/browser-floor.ts';
import { courtArt } from './build/court-art.ts';
import { feltColours } from './build/felt-colours.ts';
import { firstPaint } from './build/first-paint.ts';
import { fontLicence } from './build/font-licence.ts';
import { gamePictures } from './build/game-pictures.ts';
import { serviceWorker } from './build/installable-app.ts';
import { noPolicyInDevelopment } from './build/no-policy-in-development.ts';
import { parseSite } from './build/site/page.ts';
import { developmentPage, staticSite } from './build/site/plugin.ts';
import { markedWords, SCRIPT_NAMES } from './build/site/scripts.ts';
import { pseudoLanguage, wordsIn } from './build/text/plugin.ts';
import { LANGUAGES } from './src/text/languages.ts';

/** WebKit runs a worker's entry again if a chunk imports it. Vite overrides this option unless a plugin sets it. */
const UNIMPORTED_ENTRY: Plugin = {
  name: 'unimported-entry',
  options: (options) => ({ ...options, preserveEntrySignatures: 'strict' }),
};

/**
 * Builds the game as static files that work from any sub-path. `--mode de` has the development server
 * speak German, and `--mode pseudo` is for the tests.
 */
export default defineConfig(({ mode, command }) => {
  const respell = mode === 'pseudo' ? pseudoLanguage : undefined;
  const ids = LANGUAGES.map(({ id }) => id);
  const spoken = ids.includes(mode) ? mode : LANGUAGES[0].id;
  const words = (): Plugin => (command === 'build' ? markedWords() : wordsIn(spoken));
  return {
    root: 'src/web',
    base: './',
    plugins: [
      courtArt(),
      feltColours(),
      firstPaint(),
      fontLicence(),
      gamePictures(),
      serviceWorker(),
      developmentPage(spoken),
      staticSite({
        languages: respell ? [spoken] : ids,
        site: parseSite(process.env.SITE_URL),
        respell,
      }),
      noPolicyInDevelopment(),
      words(),
    ],
    worker: {
      format: 'es',
      plugins: () => [words(), UNIMPORTED_ENTRY],
      // The searches run faster on true constants.
      rolldownOptions: {
        optimization: { inlineConst: true },
        output: { ...SCRIPT_NAMES, topLevelVar: false },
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
      rolldownOptions: { output: SCRIPT_NAMES, checks: { pluginTimings: false } },
      license: { fileName: 'licences.md' },
    },
  };
});
