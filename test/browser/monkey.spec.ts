// For a long run: MONKEY_ACTIONS=100000 npx playwright test monkey
import { MANIFEST } from '../../src/games/manifest.ts';
import { WINS } from '../unit/wins.ts';
import { expect, LIFELIKE, test } from './fixtures.ts';
import { Monkey } from './monkey/monkey.ts';

const [, ...RELATIVES] = MANIFEST;
const almostWon = (record) => ({ ...record, moves: record.moves.slice(0, -12) });
const STARTS = [
  (seed) => ({ game: 'canfield', deal: seed }),
  (seed) => ({ game: 'canfield', ...almostWon(WINS[seed % WINS.length]) }),
  (seed) => ({ game: 'canfield', deal: seed, rules: 'superior.draw-1.move-top' }),
  ...RELATIVES.map(({ id }) => (seed) => ({ game: id, deal: seed })),
];

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 560);
const ACTIONS_A_RUN = Math.min(1000, Math.ceil(ACTIONS / STARTS.length));

test.use({ ...LIFELIKE, isDrawn: false, hasTouch: true, viewport: { width: 844, height: 600 } });

for (let seed = 1; seed <= Math.ceil(ACTIONS / ACTIONS_A_RUN); seed++) {
  const start = STARTS[(seed - 1) % STARTS.length](seed);

  test(`monkey ${seed} leaves the ${start.game} table true to the game`, async ({ game, page }) => {
    test.slow();
    const monkey = await Monkey.on(page, seed);
    const assists = {
      fillGaps: monkey.oneIn(3),
      sendUp: monkey.oneIn(3),
      indicator: monkey.oneIn(4),
      sound: monkey.oneIn(4),
    };
    await game.open(start, { settings: { tap: monkey.pick(['best', 'choose']), ...assists } });
    await monkey.play(ACTIONS_A_RUN);
    // A table that ignored all input would match its game too. A short run may just have been unlucky.
    if (monkey.seen.size === 1) await monkey.play(ACTIONS_A_RUN + 300);
    expect(monkey.seen.size).toBeGreaterThan(1);
  });
}
