// Writes the catalogue of graded deals: `npm run grade-deals [RULES...]`. See docs/levels.md.
import { LEVELS, type Level } from '../../src/coach/catalogue/levels.ts';
import { canfield } from '../../src/games/canfield/game.ts';
import { parseRules } from '../../src/games/rule-sets.ts';
import { gradeDeals } from './grade.ts';
import { writeCatalogue } from './write.ts';

const DEALS_PER_LEVEL = 2000;

const named = process.argv.slice(2).map((name) => parseRules(canfield, name));
for (const { id } of named.length > 0 ? named : canfield.ruleSets) {
  const deals = gradeDeals(id, DEALS_PER_LEVEL);
  writeCatalogue(canfield.id, id, deals);
  const last = (level: Level): string => `${level} up to ${deals[level].at(-1)}`;
  console.log(`${id}: ${LEVELS.map(last).join(', ')}`);
}
