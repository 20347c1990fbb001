import { WINS } from '../unit/wins.ts';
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

const WAYS = {
  'by mouse': { play: (game, move) => playByDrag(game, mouse(game), move) },
  'by touch and drag on a phone': {
    screen: PHONE,
    play: async (game, move) => playByDrag(game, await finger(game), move),
  },
  'by taps alone on a phone': {
    screen: PHONE,
    prepare: (game) => game.choose('Let me tap where it goes'),
    play: async (game, move) => playByTwoTaps(game, await finger(game), move),
  },
  'by the piles’ keys': { play: playByPileKeys },
  'by the arrows': { play: playByArrows },
};

for (const [index, record] of WINS.entries()) {
  const { deal, rules } = record;
  for (const [way, { screen, prepare, play }] of Object.entries(WAYS)) {
    test.describe(`deal ${deal} under ${rules}`, () => {
      // One deal is played without waiting for any animation; the rest go faster with none.
      test.use({ ...screen, reducedMotion: index === 0 ? 'no-preference' : 'reduce' });

      test(`is won ${way}`, async ({ game }) => {
        await game.open({ deal, rules });
        await prepare?.(game);
        await win(game, record, (move) => play(game, move));
      });
    });
  }
}
