// Vite, as the rest of the build calls it.

import { build, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import { wordsIn } from './text/compile.ts';

export type Bundle = Rolldown.RolldownOutput['output'];

/** Builds in memory. */
export async function bundle(config: InlineConfig): Promise<Bundle> {
  const options = { ...config.build, write: false, reportCompressedSize: false };
  const built = await build({ configFile: false, logLevel: 'warn', ...config, build: options });
  return (built as Rolldown.RolldownOutput).output;
}

/** Runs a module of the source with its words in a language. */
export async function importIn<T>(
  language: string,
  path: string,
  ...plugins: Plugin[]
): Promise<T> {
  const [{ code }] = await bundle({
    plugins: [wordsIn(language), ...plugins],
    ssr: { noExternal: true },
    build: { ssr: path, rolldownOptions: { output: { codeSplitting: false } } },
  });
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

/** Provides a module that has no file. */
export function virtualModule(
  name: string,
  load: (this: Rolldown.PluginContext) => string | Promise<string>,
): Plugin {
  return {
    name,
    resolveId: { filter: { id: new RegExp(`^${name}$`) }, handler: () => `\0${name}` },
    load: { filter: { id: new RegExp(`^\0${name}$`) }, handler: load },
  };
}
