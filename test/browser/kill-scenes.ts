// What is going on when the browser is killed. Each scene plays up to its last action, and returns
// that action with the games as they stand before and after it.
import { setTimeout as sleep } from 'node:timers/promises';
import { gameAt, givenUp, textOf, textWith, WIN } from '../unit/backup/samples.ts';
import { DataPage } from './data-page.ts';
import { mouse } from './devices.ts';

/** Quicker than anyone plays. */
const BETWEEN_MOVES_MS = 100;
const LAST = WIN.moves.length;

async function dragOf(game, move) {
  const { card, to } = game.describe(move) ?? {};
  const from = await (card ? game.pointOn(card) : game.centreOf('stock'));
  const target = card && (await game.centreOf(to));
  return () => (card ? mouse(game).flick(from, target) : mouse(game).tap(from));
}

async function pressOf(game, button) {
  await button.click({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  return () => mouse(game).tap({ x: x + width / 2, y: y + height / 2 });
}

/** Brings in a game a few moves short of `length`, and plays those on the table. */
async function playTo(length, mode, { game, id, random, betweenMoves }) {
  const start = length - 2 - random(3);
  const data = new DataPage(game);
  await data.open();
  await data.pick(
    textOf({ state: { 'current:canfield': id } }, { game: gameAt(id, start, { mode }) }),
  );
  await data.confirm();
  await data.button('Continue that game').click();
  game.record = { ...WIN, moves: WIN.moves.slice(0, start) };
  await game.expectMoves();
  for (const move of WIN.moves.slice(start, length)) {
    await (await dragOf(game, move))();
    await game.expectMoves(move);
    await Promise.all([sleep(BETWEEN_MOVES_MS), betweenMoves()]);
  }
  return gameAt(id, length, { mode });
}

async function move(length, mode, stage) {
  const before = await playTo(length - 1, mode, stage);
  const act = await dragOf(stage.game, WIN.moves[length - 1]);
  return { act, before: [before], after: [gameAt(stage.id, length, { mode })] };
}

/** Ends a game from a dialog. */
async function leave(mode, stage, findButton) {
  const before = await playTo(10 + stage.random(LAST - 30), mode, stage);
  const act = await pressOf(stage.game, await findButton(stage.game));
  return { act, before: [before], after: [{ ...before, ...givenUp }] };
}

export const SCENES = {
  'a casino win': (stage) => move(LAST, 'casino', stage),
  'a move': (stage) => move(10 + stage.random(LAST - 30), 'standard', stage),
  'a win': (stage) => move(LAST, 'standard', stage),

  'cashing out': (stage) =>
    leave('casino', stage, async (game) => {
      await game.menu('Casino');
      return game.page.getByRole('dialog').getByRole('button', { name: /^Cash out/ });
    }),

  'giving up': (stage) =>
    leave('standard', stage, async (game) => {
      await game.tool('New game').click();
      return game.button('Deal');
    }),

  async 'buying a deck'(stage) {
    const won = await playTo(LAST, 'casino', stage);
    const act = await pressOf(stage.game, stage.game.button('Deal for $50'));
    return { act, before: [won], after: [won, gameAt('bought', 0, { mode: 'casino' })] };
  },

  async 'an import'({ game, id }) {
    const games = Array.from({ length: 12 }, (_, index) =>
      gameAt(`${id} ${index}`, LAST, { mode: index % 2 ? 'casino' : 'standard' }),
    );
    const data = new DataPage(game);
    await data.open();
    await data.pick(textWith(...games));
    const button = data.dialog.locator('footer').getByRole('button', { name: 'Import' });
    return { act: await pressOf(game, button), before: [], after: games };
  },
};
