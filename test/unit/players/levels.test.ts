import { expect, test } from 'vitest';
import { strangerOn } from '../../../bench/games/stranger.ts';
import { GAMES } from '../../../src/games/registry.ts';
import { LEVELS } from '../../../src/levels/catalogue.ts';
import { loadCatalogue } from '../graded.ts';
import { IS_LONG, sized, someOf } from '../long.ts';

// Where the levels differ in their rules, the game's one row has a rule set for each.
const ROWS = GAMES.flatMap((game) => {
  const sets = game.ruleSets.filter(({ hasNoLevels }) => !hasNoLevels);
  const byLevel = LEVELS.map((level) => sets.find((set) => set.level === level)?.id);
  const rows = byLevel[0] ? [byLevel] : sets.map(({ id }) => LEVELS.map(() => id));
  return rows.map((rules) => [game.id, rules[1], game, rules]);
});

test.each(someOf(ROWS, 4))(
  'in %s under %s, a player that did not choose the deals gets further at an easier level',
  async (id, _, game, rules) => {
    const [easy, normal, hard] = await Promise.all(
      LEVELS.map(async (level, at) => {
        const deals = (await loadCatalogue(id, rules[at])).pick(level, 1, sized(20, 120));
        return strangerOn(game, rules[at], deals).cards;
      }),
    );
    expect(easy).toBeGreaterThan(hard + game.cards / 10);
    // A small sample cannot tell neighbours apart.
    if (IS_LONG) expect([easy, normal, hard].sort((a, b) => b - a)).toEqual([easy, normal, hard]);
  },
);
