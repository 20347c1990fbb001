import { defineConfig } from 'vite';

/** Bundles the benchmark as the library is bundled, so that it measures what ships. */
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: { ssr: 'bench/solver/main.ts', target: 'node20', outDir: 'node_modules/.cache/bench' },
});
