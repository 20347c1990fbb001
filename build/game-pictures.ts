import { fileURLToPath } from 'node:url';
import { type Plugin, runnerImport } from 'vite';

const MODULE = 'virtual:game-pictures';
const DRAWER = fileURLToPath(new URL('./draw-games.ts', import.meta.url));

/** Lets the page picture the games without loading them. */
export function gamePictures(): Plugin {
  return {
    name: 'game-pictures',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    async load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const { module } = await runnerImport<{ default: unknown }>(DRAWER);
      return `export default ${JSON.stringify(module.default)};`;
    },
  };
}
