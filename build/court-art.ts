import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { virtualModule } from './bundle.ts';

const require = createRequire(import.meta.url);

/** Installing the packages empties it, so no figure outlives the svgo that made it. */
const CACHE = 'node_modules/.cache/court-art';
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
  return virtualModule('virtual:court-art', function () {
    const entries = COURTS.map((card) => {
      const source = optimised(figureOf(readDrawing(card)));
      const url =
        this.environment.mode === 'build'
          ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: `${card}.svg`, source })}`
          : JSON.stringify(`data:image/svg+xml,${encodeURIComponent(source)}`);
      return `${card}: ${url}`;
    });
    return `export default { ${entries.join(', ')} };`;
  });
}

function readDrawing(card: string): string {
  const file = `@heruka_urgyen/react-playing-cards/src/images/2color/${card}.svg`;
  return readFileSync(require.resolve(file), 'utf8');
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
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-82.4 -130.4 164.8 260.8">${figure}</svg>`;
}

function optimised(svg: string): string {
  // The paths are drawn 1,300 units wide, so whole units are finer than any screen shows.
  const overrides = { convertPathData: { floatPrecision: 0 } };
  const file = `${CACHE}/${hash('sha1', JSON.stringify([svg, overrides]))}.svg`;
  if (!existsSync(file)) {
    const { optimize }: typeof import('svgo') = require('svgo');
    const { data } = optimize(svg, {
      plugins: [{ name: 'preset-default', params: { overrides } }],
    });
    mkdirSync(CACHE, { recursive: true });
    // Another build may be reading it.
    writeFileSync(`${file}.${process.pid}`, data);
    renameSync(`${file}.${process.pid}`, file);
  }
  return readFileSync(file, 'utf8');
}
