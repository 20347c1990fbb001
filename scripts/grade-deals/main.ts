// Writes the catalogue of graded deals: `npm run grade-deals [RULES...]`. See docs/levels.md.
import { writeFileSync } from 'node:fs';
import { LEVELS, type Level } from '../../src/coach/catalogue/catalogue.ts';
import { PACKED_DEALS } from '../../src/coach/catalogue/deals.ts';
import { packDeals } from '../../src/coach/catalogue/packing.ts';
import { canfield } from '../../src/games/canfield/game.ts';
import { parseRules } from '../../src/games/rule-sets.ts';
import { gradeDeals } from './grade.ts';

const DEALS_PER_LEVEL = 2000;
const OUTPUT = 'src/coach/catalogue/deals.ts';

const named = process.argv.slice(2).map((name) => parseRules(canfield, name));
const catalogue = { ...PACKED_DEALS };
for (const { id } of named.length > 0 ? named : canfield.ruleSets) {
  const deals = gradeDeals(id, DEALS_PER_LEVEL);
  catalogue[id] = Object.fromEntries(LEVELS.map((level) => [level, packDeals(deals[level])]));
  writeFileSync(OUTPUT, sourceOf(catalogue));
  const last = (level: Level): string => `${level} up to ${deals[level].at(-1)}`;
  console.log(`${id}: ${LEVELS.map(last).join(', ')}`);
}

function sourceOf(packed: typeof PACKED_DEALS): string {
  const lines = Object.entries(packed).flatMap(([rules, levels]) => [
    `  '${rules}': {`,
    ...Object.entries(levels).map(([level, text]) => `    ${level}: '${text}',`),
    '  },',
  ]);
  return [
    '// Written by `npm run grade-deals`. Read it with `gradedDeals`.',
    '// biome-ignore format: generated',
    'export const PACKED_DEALS: Readonly<Record<string, Readonly<Record<string, string>>>> = {',
    ...lines,
    '};\n',
  ].join('\n');
}
