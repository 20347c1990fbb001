import { defineConfig } from 'vite';

/** Builds the library and the command. */
export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    rolldownOptions: {
      input: { index: 'src/index.ts', cli: 'src/cli/main.ts', worker: 'src/cli/threads/worker.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
