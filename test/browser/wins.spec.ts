import { game as canfield } from '../../src/games/canfield/rules.ts';
import { locate } from '../../src/rules/position.ts';
import { positionsOf } from '../unit/helpers.ts';
import { WINS } from '../unit/wins.ts';
import {
  finger,
  mouse,
  playByArrows,
  playByDrag,
  playByPileKeys,
  playByTwoTaps,
} from './devices.ts';
import { expect, PHONE, test, USUAL } from './fixtures.ts';

const MOVES_BETWEEN_CHECKS = 20;
/** A column of so many cards has closed up, on a phone. */
const TALL = 12;

async function win(game, record, playMove) {
  // Looking at the table costs as much as a move, and a move that goes astray stays astray.
  const check = game.expectMoves.bind(game);
  game.expectMoves = async (move) => {
    if (game.record.moves.push(move) % MOVES_BETWEEN_CHECKS === 0) await check();
  };
  for (const move of record.moves) await playMove(move);
  await check();
  await expect(game.winDialog).toContainText('You won');
  await expect(game.winDialog.locator('[data-figure="moves"]')).toHaveText(
    `${record.moves.length}`,
  );
}

const [CLASSIC, ANY_SUIT, TRADITIONAL, CROWDED] = WINS;

const WAYS = {
  'by mouse': {
    // With no wait for any animation.
    use: { reducedMotion: 'no-preference' },
    record: CLASSIC,
    tags: USUAL,
    play: (game, move) => playByDrag(game, mouse(game), move),
  },
  'by two clicks': { play: (game, move) => playByTwoTaps(game, mouse(game), move) },
  'by touch and drag on a phone': {
    use: PHONE,
    record: TRADITIONAL,
    play: async (game, move) => playByDrag(game, await finger(game), move),
  },
  'by taps alone on a phone': {
    use: PHONE,
    // Its columns are tight enough to need spreading.
    record: CROWDED,
    prepare: (game) => game.choose('Let me tap where it goes'),
    play: async (game, move) => playByTwoTaps(game, await finger(game), move),
  },
  'by the piles’ keys': {
    use: { reducedMotion: 'no-preference' },
    record: TRADITIONAL,
    play: playByPileKeys,
  },
  'by the arrows': { record: ANY_SUIT, play: playByArrows },
};

const pileKind = (pile) => ({ t: 'column', f: 'foundation' })[pile[0]] ?? pile;

/** What tells moves apart for the table: "part of a column to column", "reserve to empty column". */
function kindOf({ piles }, move) {
  if (move.kind === 'pile') return move.action;
  const { pile, index } = locate({ piles }, move.card);
  const isRun = index < piles[pile].cards.length - 1;
  const part = isRun ? (index === 0 ? 'all of a ' : 'part of a ') : '';
  const tall = (id) => (id[0] === 't' && piles[id].cards.length >= TALL ? 'tall ' : '');
  const empty = piles[move.to].cards.length === 0 ? 'empty ' : '';
  return `${part}${tall(pile)}${pileKind(pile)} to ${empty}${tall(move.to)}${pileKind(move.to)}`;
}

/** A few positions, with moves from each, that between them have every kind that the games offer. */
function everyKind() {
  const positions = WINS.flatMap((record) =>
    positionsOf(record).map((position, played) => ({
      record: { ...record, moves: record.moves.slice(0, played) },
      moves: new Map(
        canfield.moves(position).map((move) => [kindOf(position, move), canfield.makeMove(move)]),
      ),
    })),
  );
  const chosen = [];
  for (;;) {
    const { record, moves } = positions.reduce((a, b) => (b.moves.size > a.moves.size ? b : a));
    if (moves.size === 0) return chosen;
    const kinds = [...moves.keys()];
    chosen.push({ record, kinds, moves: [...moves.values()] });
    for (const position of positions) for (const kind of kinds) position.moves.delete(kind);
  }
}

for (const [way, { use = {}, record, tags = {}, prepare, play }] of Object.entries(WAYS)) {
  test.describe(way, () => {
    test.use(use);

    if (record) {
      test(`deal ${record.deal} is won under ${record.rules}`, tags, async ({ game }) => {
        await game.open({ ...record, moves: [] });
        await prepare?.(game);
        await win(game, record, (move) => play(game, move));
      });
    }

    test('every kind of move can be made', async ({ game, page }) => {
      const positions = everyKind();
      expect(positions.flatMap(({ kinds }) => kinds)).toEqual(
        expect.arrayContaining([
          'redeal',
          'foundation to column',
          'part of a column to column',
          'part of a tall column to column',
          'reserve to empty column',
        ]),
      );
      await page.emulateMedia({ reducedMotion: 'reduce' });
      for (const { record: start, moves } of positions) {
        await game.open(start, { settings: { tap: 'choose' }, isAlone: true });
        for (const move of moves) {
          await play(game, move);
          await page.keyboard.press('z');
          game.record.moves.pop();
        }
      }
    });
  });
}
