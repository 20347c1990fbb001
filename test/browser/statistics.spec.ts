import { WINS } from '../unit/wins.ts';
import { expectAccessible } from './axe.ts';
import { expect, test, USUAL } from './fixtures.ts';
import { savedGameOf } from './game-page.ts';
import { addGames, expectTiles, NEARLY_WON, winTwice } from './records-page.ts';

const BEGUN = { deal: 1, moves: ['JH-f', 'draw'] };
const WIN = savedGameOf(WINS[0], { id: 'won', level: 'easy', elapsedMs: 300_000 });

/** The figures for all wins and for unaided ones. */
function expectRow({ page }, name, ...figures) {
  return expect(page.getByRole('row', { name }).getByRole('cell')).toHaveText(figures);
}

test(
  'a game is open until it ends, and counts once even if undone and won again',
  USUAL,
  async ({ game }) => {
    await game.open(NEARLY_WON);
    await game.menu('Statistics');
    await expectTiles(game, 0, 0, '–');
    await expect(game.page.getByRole('dialog')).toContainText('1 game still open');
    await game.button('Done').click();
    await winTwice(game);
    await game.menu('Statistics');
    await expectTiles(game, 1, 1, '100%');
    await expectRow(game, 'Games won', '1', '1');
  },
);

test('the figures tell wins apart, by game, rules and level', async ({ game, page }) => {
  await game.open({ deal: 1 });
  const others = [
    { hints: 1, elapsedMs: 61_000 },
    { outcome: 'shown', sawSolution: true, elapsedMs: 1000 },
    savedGameOf(BEGUN, { outcome: 'lost' }),
    savedGameOf(WINS[1], { undos: 2, level: 'hard', elapsedMs: 90_000 }),
  ].map((fields, index) => ({ ...WIN, ...fields, id: `other-${index}`, endedAt: 2 + index }));
  await addGames(game, [WIN, ...others]);
  await game.menu('Statistics');
  await expectTiles(game, 5, 3, '60%');
  await expectRow(game, 'Games won', '3', '1');
  await expectRow(game, 'Current streak', '1', '0');
  await expectRow(game, 'Best time', '1:01', '5:00');
  await expect(page.getByRole('img', { name: /Line chart/ })).toHaveAccessibleName(
    'Line chart. The win rate goes from 100% to 60%, and the unaided rate from 100% to 20%.',
  );
  await game.button('Numbers: Cards reached').click();
  await expectRow(game, '0 to 3', '1');
  await expectRow(game, 'All 52', '3');
  await expectAccessible(game, 'dialog');

  const choose = (name, label) => page.getByRole('combobox', { name }).selectOption({ label });
  await choose('Rules', 'Classic');
  await expectTiles(game, 4, 2, '50%');
  await choose('Level', 'Random');
  await expectTiles(game, 1, 0, '0%');
  await choose('Game', 'Yukon');
  await expectTiles(game, 0, 0, '–');
});

test('past games are paged, and can be reviewed, replayed and continued', async ({
  game,
  page,
}) => {
  await game.open(BEGUN, { saved: { startedAt: 100 } });
  const lost = savedGameOf({ deal: 2, moves: ['draw'] }, { outcome: 'lost', endedAt: 2 });
  const losses = Array.from({ length: 20 }, (_, index) => ({ ...lost, id: `lost-${index}` }));
  await addGames(game, [WIN, ...losses]);
  const rows = page.getByRole('listitem');
  const visitWin = async (name) => {
    await game.menu('Statistics');
    await game.button('Past games').click();
    await game.button('Oldest').click();
    await expect(rows).toHaveText([/^Not won/, /^Won unaided .* Easy deal 258, Classic/]);
    await rows.last().getByRole('button', { name }).click();
  };

  await visitWin('Review');
  await expect(game.figure('deal')).toHaveText('Deal 258');
  await page.keyboard.press('Escape');
  await expect(rows.last().getByRole('button', { name: 'Review' })).toBeFocused();
  await page.keyboard.press('Escape');
  await game.expectMoves();

  await visitWin('Replay');
  const begun = game.record;
  game.record = { ...WINS[0], moves: [] };
  await game.expectMoves();

  await game.menu('Statistics');
  await expectTiles(game, 21, 1, '5%');
  await game.button('Past games').click();
  await expect(rows).toHaveCount(20);
  await game.button('Continue').click();
  game.record = begun;
  await game.expectMoves();
});

test('opening these screens changes nothing in the game, and no key reaches it', async ({
  game,
  page,
}) => {
  await game.open(BEGUN);
  const progress = async () =>
    (await game.storedGames()).map(({ elapsedMs, savedAt, ...rest }) => rest);
  const before = await progress();
  for (const name of ['Statistics', 'Daily deal', 'Casino']) {
    await game.menu(name);
    await page.getByRole('dialog', { name }).waitFor();
    for (const key of ['d', 'z', 'Escape']) await page.keyboard.press(key);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await game.expectMoves();
  expect(await progress()).toEqual(before);
});
