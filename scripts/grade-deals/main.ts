// Writes the catalogues of graded deals: `npm run grade-deals [GAME [RULES...]]`. See docs/levels.md.
import { GAMES, parseGame } from '../../src/games/registry.ts';
import { parseRules } from '../../src/games/rule-sets.ts';
import { SEARCHABLES } from '../../src/solver/models/all.ts';
import { gradeDeals } from './grade.ts';
import { gradeRelative } from './relatives.ts';
import { writeCatalogue } from './write.ts';

const CANFIELD_DEALS_PER_LEVEL = 2000;
const RELATIVE_DEALS_PER_LEVEL = 200;

const [gameName, ...rulesNames] = process.argv.slice(2);
for (const game of gameName === undefined ? GAMES : [parseGame(gameName)]) {
  const relative = SEARCHABLES.find((searchable) => searchable.game === game);
  const named = rulesNames.map((name) => parseRules(game, name));
  for (const { id } of named.length > 0 ? named : game.ruleSets) {
    const graded = relative
      ? gradeRelative(relative, id, RELATIVE_DEALS_PER_LEVEL)
      : gradeDeals(id, CANFIELD_DEALS_PER_LEVEL);
    writeCatalogue(game.id, id, graded);
    const lasts = Object.entries(graded).map(([level, deals]) => `${level} up to ${deals.at(-1)}`);
    console.log(`${game.id} ${id}: ${lasts.join(', ')}`);
  }
}
