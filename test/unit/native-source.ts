import { readdirSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { build, normalizePath, type Plugin } from 'vite';

const SOURCE = normalizePath(resolve('src'));
/** Vitest leaves whatever is in node_modules to Node. */
const COMPILED = normalizePath(resolve(`node_modules/.cache/unit-${process.pid}`));
const MODULE = /(?<!\.d)\.tsx?$/;

/**
 * Compiles `src/` file for file, and has the tests import that. Vitest's own loader calls a getter
 * at every use of an import, which makes the searches several times slower.
 */
export function nativeSource(): Plugin {
  return {
    name: 'native-source',
    enforce: 'pre',
    // Only Vitest's loader can follow edits.
    apply: ({ test }) => !test?.watch,
    async buildStart(): Promise<void> {
      process.once('exit', () => rmSync(COMPILED, { recursive: true, force: true }));
      await compile();
    },
    resolveId(id, importer = ''): string | undefined {
      const file = normalizePath(resolve(dirname(importer), id));
      if (!file.startsWith(`${SOURCE}/`) || !MODULE.test(file)) return undefined;
      return COMPILED + file.slice(SOURCE.length).replace(MODULE, '.mjs');
    },
  };
}

function compile(): Promise<unknown> {
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' });
  return build({
    configFile: false,
    logLevel: 'error',
    build: {
      ssr: true,
      outDir: COMPILED,
      sourcemap: true,
      rolldownOptions: {
        input: files.filter((file) => MODULE.test(file)).map((file) => resolve(SOURCE, file)),
        external: /^virtual:/,
        optimization: { inlineConst: true },
        output: {
          preserveModules: true,
          preserveModulesRoot: SOURCE,
          entryFileNames: '[name].mjs',
          topLevelVar: false,
        },
      },
    },
  });
}
