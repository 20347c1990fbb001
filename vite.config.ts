import { defineConfig } from 'vite';
import { courtArt } from './build/court-art.ts';
import { firstDeals } from './build/first-deals.ts';
import { fontLicence } from './build/font-licence.ts';
import { gamePictures } from './build/game-pictures.ts';
import { installableApp } from './build/installable-app.ts';
import { noPolicyInDevelopment } from './build/no-policy-in-development.ts';
import { noRandomJump } from './build/no-random-jump.ts';

/** Builds the game as static files that work from any sub-path. */
export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [
    courtArt(),
    firstDeals(),
    fontLicence(),
    gamePictures(),
    installableApp(),
    noPolicyInDevelopment(),
    noRandomJump(),
  ],
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Optimising the court figures takes most of the build, which is no cause for a warning.
    rolldownOptions: { checks: { pluginTimings: false } },
    license: { fileName: 'licences.md' },
  },
});
