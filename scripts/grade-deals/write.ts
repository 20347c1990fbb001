import { writeFileSync } from 'node:fs';
import type { Level } from '../../src/coach/catalogue/levels.ts';
import { packDeals } from '../../src/coach/catalogue/packing.ts';

export type Graded = Partial<Record<Level, number[]>>;

/** Writes the module that `loadCatalogue` reads. */
export function writeCatalogue(game: string, rules: string, graded: Graded): void {
  const lines = [
    '// Written by `npm run grade-deals`. Read it with `loadCatalogue`.',
    '// biome-ignore format: generated',
    'export const PACKED = {',
    ...Object.entries(graded).map(([level, deals]) => `  ${level}: '${packDeals(deals)}',`),
    '};\n',
  ];
  writeFileSync(`src/coach/catalogue/deals/${game}-${rules}.ts`, lines.join('\n'));
}
