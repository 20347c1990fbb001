import { defineConfig } from 'vitest/config';
import { nativeSource } from './test/unit/native-source.ts';

export default defineConfig({
  plugins: [nativeSource()],
  test: {
    include: ['test/unit/**/*.test.ts'],
    testTimeout: 300_000,
    maxWorkers: '100%',
    // The files share their modules, so each is loaded and optimised once. Stubs end with their test.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    server: { deps: { external: [/\/dist\/node\//] } },
  },
});
