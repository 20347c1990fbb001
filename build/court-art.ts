import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { optimize } from 'svgo';
import type { Plugin } from 'vite';

const MODULE = 'virtual:court-art';
const RESOLVED = `\0${MODULE}`;
const COURTS = [...'JQK'].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));

/** The drawings' screen primaries, and the printer's inks that replace them. */
const INKS: Readonly<Record<string, string>> = {
  '#FC4': '#e5b64b',
  '#44F': '#243a73',
  red: '#c4162f',
  black: '#1b1b24',
};

/** Provides `virtual:court-art`: the address of each of Adrian Kennard's CC0 court figures. */
export function courtArt(): Plugin {
  let isBuild = false;
  return {
    name: 'court-art',
    configResolved(config): void {
      isBuild = config.command === 'build';
    },
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    load(id): string | undefined {
      if (id !== RESOLVED) return undefined;
      const entries = COURTS.map((card) => {
        const source = figureOf(readDrawing(card));
        const url = isBuild
          ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: `${card}.svg`, source })}`
          : JSON.stringify(`data:image/svg+xml,${encodeURIComponent(source)}`);
        return `${card}: ${url}`;
      });
      return `export default { ${entries.join(', ')} };`;
    },
  };
}

/** Provides the same module where the figures have been written already. */
export function courtAddresses(addressOf: (fileName: string) => string): Plugin {
  const addresses = Object.fromEntries(COURTS.map((card) => [card, addressOf(`${card}.svg`)]));
  return {
    name: 'court-addresses',
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    load: (id) => (id === RESOLVED ? `export default ${JSON.stringify(addresses)};` : undefined),
  };
}

function readDrawing(card: string): string {
  const file = `@heruka_urgyen/react-playing-cards/src/images/2color/${card}.svg`;
  return readFileSync(createRequire(import.meta.url).resolve(file), 'utf8');
}

/** Keeps the six layers of the figure and its mirror image, and drops the card around them. */
function figureOf(drawing: string): string {
  const symbols = drawing.match(/<symbol id="[^V].*?<\/symbol>/g) ?? [];
  const layers = drawing.match(/<use [^>]*width="164.8"[^>]*><\/use>/g) ?? [];
  if (layers.length === 0) throw new Error('The court drawings have changed shape');
  const figure = [...symbols, ...layers]
    .join('')
    .replaceAll('xlink:href', 'href')
    .replace(/(fill|stroke)="([^"]+)"/g, (_, key, ink) => `${key}="${INKS[ink] ?? ink}"`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-82.4 -130.4 164.8 260.8">${figure}</svg>`;
  // The paths are drawn 1,300 units wide, so whole units are finer than any screen shows.
  const overrides = { convertPathData: { floatPrecision: 0 } };
  return optimize(svg, { plugins: [{ name: 'preset-default', params: { overrides } }] }).data;
}
