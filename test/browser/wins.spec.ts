import { WINS } from '../unit/helpers.ts';
import {
  finger,
  mouse,
  playByArrows,
  playByDrag,
  playByPileKeys,
  playByTwoTaps,
} from './devices.ts';
import { expect, PHONE, test } from './fixtures.ts';

const MOVES_BETWEEN_CHECKS = 20;

async function win(game, record, playMove) {
  // Looking at the table costs as much as a move, and a move that goes astray stays astray.
  const check = game.expectMoves.bind(game);
  game.expectMoves = async (move) => {
    if (game.record.moves.push(move) % MOVES_BETWEEN_CHECKS === 0) await check();
  };
  for (const move of record.moves) await playMove(move);
  await check();
  await expect(game.winDialog).toContainText('+$210');
  await expect(game.winDialog.locator('[data-figure="moves"]')).toHaveText(
    `${record.moves.length}`,
  );
}

for (const record of WINS) {
  const { deal, rules } = record;

  test.describe(`deal ${deal} under ${rules} is won`, () => {
    // One deal is played without waiting for any animation; the rest go faster with none.
    test.use({ reducedMotion: record === WINS[0] ? 'no-preference' : 'reduce' });
    test.beforeEach(({ game }) => game.open({ deal, rules }));

    test('by mouse', async ({ game }) => {
      await win(game, record, (move) => playByDrag(game, mouse(game), move));
    });

    test('by keyboard', async ({ game }) => {
      const play = record === WINS[1] ? playByArrows : playByPileKeys;
      await win(game, record, (move) => play(game, move));
    });

    test.describe('on a phone', () => {
      test.use(PHONE);

      test('by touch and drag', async ({ game }) => {
        const touch = await finger(game);
        await win(game, record, (move) => playByDrag(game, touch, move));
      });

      // The longest record has every kind of move, and columns tight enough to need spreading.
      if (record !== WINS[3]) return;
      test('by taps alone', async ({ game }) => {
        await game.choose('Let me tap where it goes');
        const touch = await finger(game);
        await win(game, record, (move) => playByTwoTaps(game, touch, move));
      });
    });
  });
}
