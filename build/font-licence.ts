import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

/** The typeface's licence must travel with it, and Vite collects only those of scripts. */
export function fontLicence(): Plugin {
  return {
    name: 'font-licence',
    generateBundle(): void {
      const file = createRequire(import.meta.url).resolve('@fontsource-variable/bitter/LICENSE');
      this.emitFile({ type: 'asset', fileName: 'licence-bitter.txt', source: readFileSync(file) });
    },
  };
}
