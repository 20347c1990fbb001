// Writes the catalogues of graded deals: `npm run grade-deals [GAME [RULES...]]`. See docs/developers/levels.md.

import { mkdirSync, writeFileSync } from 'node:fs';
import { importGrader, MANIFEST, parseListing } from '../src/games/manifest.ts';
import { packDeals } from '../src/levels/catalogue.ts';
import { gradeDeals } from '../src/levels/grading.ts';
import { parseRules } from '../src/rules/rule-sets.ts';
import { runToEnd } from '../src/search/sliced.ts';

const [gameName, ...rulesNames] = process.argv.slice(2);
for (const game of gameName === undefined ? MANIFEST : [parseListing(gameName)]) {
  const named = rulesNames.map((name) => parseRules(game, name));
  for (const { id, changes, hasNoLevels } of named.length > 0 ? named : game.ruleSets) {
    if (changes || hasNoLevels) continue;
    const folder = `src/games/${game.id}/deals/${id}`;
    mkdirSync(folder, { recursive: true });
    for (const [level, deals] of runToEnd(gradeDeals(await importGrader(game.id, id)))) {
      const text = `// Written by \`npm run grade-deals\`.\nexport default '${packDeals(deals)}';\n`;
      writeFileSync(`${folder}/${level}.ts`, text);
      console.log(`${game.id} ${id} ${level}: up to ${deals.at(-1)}`);
    }
  }
}
