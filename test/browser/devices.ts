// The ways to play. Each `play…` function makes one written move and checks the table afterwards.
import { setTimeout as sleep } from 'node:timers/promises';

const sessions = new WeakMap();

/** The browser's own input pipeline. Events sent through it arrive in order, awaited or not. */
export function devtoolsOf(page) {
  if (!sessions.has(page)) sessions.set(page, page.context().newCDPSession(page));
  return sessions.get(page);
}

const halfway = (from, to) => ({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });

export function mouse({ page }) {
  const send = async (type, point) =>
    (await devtoolsOf(page)).send('Input.dispatchMouseEvent', {
      type,
      ...point,
      button: 'left',
      buttons: type === 'mouseReleased' ? 0 : 1,
      clickCount: 1,
    });
  /** A whole drag with no wait between its events, which saves drawing a frame for each. */
  const flick = (from, to) =>
    Promise.all([
      send('mousePressed', from),
      send('mouseMoved', halfway(from, to)),
      send('mouseMoved', to),
      send('mouseReleased', to),
    ]);
  const down = async ({ x, y }) => {
    await page.mouse.move(x, y);
    await page.mouse.down();
  };
  const move = ({ x, y }) => page.mouse.move(x, y, { steps: 2 });
  const up = () => page.mouse.up();
  return { down, move, up, flick, tap: ({ x, y }) => page.mouse.click(x, y) };
}

/** A real touch, sent through the browser's input pipeline so that it could scroll the page. */
export async function finger({ page }) {
  const devtools = await devtoolsOf(page);
  const send = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  /** The touches carry their own times, so a slow machine cannot pull them apart. */
  const tapAt = (point, ms) =>
    Promise.all(
      [
        { type: 'touchStart', touchPoints: [point], timestamp: ms / 1000 },
        { type: 'touchEnd', touchPoints: [], timestamp: (ms + 30) / 1000 },
      ].map((event) => devtools.send('Input.dispatchTouchEvent', event)),
    );
  return {
    down: (point) => send('touchStart', point),
    move: (point) => send('touchMove', point),
    up: () => send('touchEnd'),
    flick: (from, to) =>
      Promise.all([
        send('touchStart', from),
        send('touchMove', halfway(from, to)),
        send('touchMove', to),
        send('touchEnd'),
      ]),
    async taps(point, ...timesMs) {
      const start = Date.now();
      for (const ms of timesMs) {
        await sleep(Math.max(0, start + ms - Date.now()));
        await tapAt(point, start + ms);
      }
    },
    /** The gap is only in the touches' times. What really comes between them is `meanwhile`. */
    async doubleTap(point, gapMs = 50, meanwhile = undefined) {
      const start = Date.now();
      await tapAt(point, start);
      await meanwhile?.();
      await tapAt(point, start + gapMs);
    },
    cancel: () => send('touchCancel'),
    tap: ({ x, y }) => page.touchscreen.tap(x, y),
  };
}

/** Stands for the half second that keeps two taps in one place from being a double tap. */
export const pause = (page) => page.keyboard.press('Shift');

export async function drag(pointer, from, to) {
  await pointer.down(from);
  await pointer.move(halfway(from, to));
  await pointer.move(to);
  await pointer.up();
}

export async function playByDrag(game, pointer, move) {
  const cardMove = game.describe(move);
  if (cardMove)
    await pointer.flick(
      ...(await Promise.all([
        game.pointOn(cardMove.card.slice(0, 2), `[data-in="${cardMove.from}"]`),
        game.centreOf(cardMove.to),
      ])),
    );
  else await pointer.tap(await game.centreOf('stock'));
  await game.expectMoves(move);
}

export async function playByTwoTaps(game, pointer, move) {
  const cardMove = game.describe(move);
  await pause(game.page);
  if (cardMove) {
    await pointer.tap(await game.pointOn(cardMove.card));
    const hasSpread = (await game.page.locator('.has-spread').count()) > 0;
    if (hasSpread) await pointer.tap(await game.pointOn(cardMove.card));
  }
  await pointer.tap(await game.centreOf(cardMove?.to ?? 'stock'));
  await game.expectMoves(move);
}

/** Uses each pile's own key. */
export async function playByPileKeys(game, move) {
  const { keyboard } = game.page;
  const keyOf = (pile) => (pile[0] === 't' ? pile[1] : pile[0]);
  const cardMove = game.describe(move);
  if (cardMove) {
    await pressUntilFocused(game, keyOf(cardMove.from), cardMove.from);
    await pickUp(keyboard, cardMove);
  }
  await keyboard.press(cardMove ? keyOf(cardMove.to) : 'd');
  await game.expectMoves(move);
}

/** Uses only the arrows and Enter. */
export async function playByArrows(game, move) {
  const { keyboard } = game.page;
  const cardMove = game.describe(move);
  await steerTo(game, cardMove?.from ?? 'stock');
  if (cardMove) {
    await pickUp(keyboard, cardMove);
    await steerTo(game, cardMove.to);
  }
  await keyboard.press('Enter');
  await game.expectMoves(move);
}

/** Goes the shorter way round the table. */
async function steerTo(game, pile) {
  const isAhead = await game.page.evaluate((id) => {
    const piles = [...document.querySelectorAll('[data-pile]')];
    const steps =
      piles.findIndex(({ dataset }) => dataset.pile === id) - piles.indexOf(document.activeElement);
    return (steps + piles.length) % piles.length < piles.length / 2;
  }, pile);
  await pressUntilFocused(game, isAhead ? 'ArrowRight' : 'ArrowLeft', pile);
}

async function pickUp(keyboard, { depth }) {
  for (let step = 0; step < depth; step++) await keyboard.press('ArrowUp');
  await keyboard.press('Enter');
}

async function pressUntilFocused({ page }, key, pile) {
  for (let presses = 0; presses <= 12; presses++) {
    if ((await page.evaluate(() => document.activeElement.dataset.pile)) === pile) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reached ${pile}`);
}
