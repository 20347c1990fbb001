import { defineConfig } from 'vite';

/** Builds the library and the command. */
export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    rolldownOptions: {
      input: {
        index: 'src/index.ts',
        cli: 'src/cli/main.ts',
        worker: 'src/cli/worker.ts',
        bot: 'src/cli/bot/child.ts',
      },
      // The searches run faster on true constants, and with no border between chunks inside them.
      optimization: { inlineConst: true },
      output: {
        chunkFileNames: '[name]-[hash].js',
        topLevelVar: false,
        codeSplitting: {
          // The rules come first, so that a bundler can leave the engines out of a program that has no use for them.
          groups: [
            {
              name: 'rules',
              test: /[\\/](src[\\/](rules|cards)[\\/]|games[\\/][\w-]+[\\/]rules\.ts|(sight|compiled[\\/]positions)\.ts)/,
            },
            {
              name: 'engines',
              test: /[\\/]src[\\/](search[\\/]|games[\\/][\w-]+[\\/](engine|solver)\b)/,
            },
          ],
        },
      },
    },
  },
});
