import { defineConfig } from 'vite';
import { courtArt } from './build/court-art.ts';

/** Builds the game as static files that work from any sub-path. */
export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [courtArt()],
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0 },
});
