import { defineConfig, type UserConfig } from 'vite';
import { BUILD_TARGET } from './build/browser-floor.ts';
import { importIn, virtualModule } from './build/bundle.ts';
import { CHUNKS } from './build/chunks.ts';
import { courtArt } from './build/court-art.ts';
import { feltColours } from './build/felt-colours.ts';
import { developmentPage } from './build/site/page.ts';
import { wordsIn } from './build/text/compile.ts';
import { LANGUAGES } from './src/text/languages.ts';

const PICTURES = await importIn<{ default: object }>(LANGUAGES[0].id, 'build/draw-games.ts');

/** The page in one language, which may borrow another's words. build/site/ makes a site of these. */
export function configIn(language: string, words = language): UserConfig {
  const names = {
    entryFileNames: `assets/${language}/[name]-[hash].js`,
    chunkFileNames: `assets/${language}/[name]-[hash].js`,
  };
  // The languages are built at once, so each one's plugins seem slow. The manifest imports even
  // the game that the first load has.
  const checks = { pluginTimings: false, ineffectiveDynamicImport: false };
  return {
    root: 'src/web',
    base: './',
    plugins: [
      wordsIn(words),
      courtArt(),
      virtualModule('virtual:felt-colours.css', feltColours),
      virtualModule(
        'virtual:game-pictures',
        () => `export default ${JSON.stringify(PICTURES.default)};`,
      ),
      developmentPage(language),
    ],
    worker: {
      format: 'es',
      plugins: () => [wordsIn(words)],
      // The searches run faster in one script, and on true constants.
      rolldownOptions: {
        optimization: { inlineConst: true },
        output: { ...names, topLevelVar: false, codeSplitting: { groups: [{ name: 'worker' }] } },
        checks,
      },
    },
    build: {
      target: BUILD_TARGET,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: {
        output: { ...names, codeSplitting: { groups: CHUNKS } },
        checks,
      },
      license: { fileName: 'licences.md' },
    },
  };
}

/** `npm run dev -- --mode de` speaks German. */
export default defineConfig(({ mode }) =>
  configIn((LANGUAGES.find(({ id }) => id === mode) ?? LANGUAGES[0]).id),
);
