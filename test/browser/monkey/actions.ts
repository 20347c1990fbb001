// All that the monkey does. Each action aims at the page as it last saw it, which may have changed.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { locate } from '../../../src/rules/position.ts';
import { TABLES } from '../../unit/games/samples.ts';
import { centreOf, facesOf } from './sight.ts';

const KEYS = [
  ...'dddwrfc1234567890tlp? ',
  ...[
    'Enter',
    'Enter',
    'Enter',
    'Escape',
    'Tab',
    'ArrowLeft',
    'ArrowRight',
    'ArrowUp',
    'ArrowDown',
  ],
];
const SCREENS = [
  [360, 640],
  [640, 360],
  [844, 390],
  [500, 500],
  [768, 1024],
  [1280, 800],
];

const pileOf = ({ sight }, id) => sight.piles.find((pile) => pile.id === id);

/** Near a card's top left corner, which shows however the card is covered. */
const cornerOf = ({ x, y, width }) => ({ x: x + width * 0.15, y: y + width * 0.1 });

function anyPoint(monkey) {
  const pile = monkey.pick(monkey.sight.piles);
  const { x, y, width, height } = monkey.pick([
    pile.cards.at(-1) ?? pile,
    monkey.pick(pile.cards) ?? pile,
    monkey.sight.table,
  ]);
  return { x: x + monkey.random() * width, y: y + monkey.random() * height };
}

/** Where a legal move starts and ends. A press of a pile starts where it ends. */
function legalWay(monkey) {
  const { position } = monkey;
  const move = monkey.pick(
    TABLES.find(({ game }) => game.id === position.game).game.moves(position),
  );
  if (!move) return [anyPoint(monkey), anyPoint(monkey)];
  const to = centreOf(pileOf({ sight: monkey.settled }, move.to ?? move.pile));
  if (move.kind === 'pile') return [to, to];
  const { pile, index } = locate(position, move.card);
  const { cards } = pileOf({ sight: monkey.settled }, pile);
  return [index === cards.length - 1 ? centreOf(cards[index]) : cornerOf(cards[index]), to];
}

async function drag(monkey, [from, to], meanwhile) {
  const pointer = monkey.hands.pointer.bind(monkey.hands, monkey.oneIn(2));
  pointer('down', from);
  pointer('move', { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  await meanwhile?.(monkey);
  pointer('move', to);
  pointer(monkey.oneIn(12) ? 'cancel' : 'up', to);
}

const tap = (monkey, point) => monkey.hands.tap(monkey.oneIn(2), point);

/** Looks again, and presses one of the buttons with such a name if there is one. */
async function pressButton(monkey, name) {
  const { buttons } = await monkey.look();
  const button = monkey.pick(buttons.filter((shown) => name.test(shown.name)));
  if (button) tap(monkey, centreOf(button));
}

async function resize(monkey) {
  const [width, height] = monkey.pick(SCREENS);
  await monkey.hands.rest();
  await monkey.page.setViewportSize({ width, height });
}

async function reload(monkey) {
  await monkey.hands.rest();
  await monkey.page.reload();
  await monkey.page.locator('[data-card]').first().waitFor();
}

const undo = ({ hands }) => hands.press('z');
const key = (monkey) => monkey.hands.press(monkey.pick(KEYS));

async function newGame(monkey) {
  monkey.hands.press('n');
  await monkey.hands.rest();
  monkey.hands.press('Enter');
}

/** Each action, after how often it is chosen. */
export const ACTIONS = {
  legalDrag: [40, (monkey) => drag(monkey, legalWay(monkey))],
  legalTap: [24, (monkey) => tap(monkey, legalWay(monkey)[0])],
  wildDrag: [14, (monkey) => drag(monkey, [anyPoint(monkey), anyPoint(monkey)])],
  wildTap: [18, (monkey) => tap(monkey, anyPoint(monkey))],
  brokenDrag: [
    6,
    (monkey) => drag(monkey, legalWay(monkey), monkey.pick([undo, key, resize, newGame])),
  ],
  key: [44, key],
  undo: [12, undo],
  redo: [8, ({ hands }) => hands.press('y')],
  hint: [6, ({ hands }) => hands.press('h')],
  takeOffer: [3, (monkey) => pressButton(monkey, /^(Do it|Finish|Go back|Review)/)],
  anyButton: [4, (monkey) => pressButton(monkey, /./)],
  menuItem: [
    1,
    async (monkey) => {
      await pressButton(monkey, /^Menu$/);
      await pressButton(monkey, /./);
    },
  ],
  newGame: [1.5, newGame],
  resize: [2, resize],
  reload: [0.5, reload],
  /** Lets the page catch up, so that what follows lands at another point of an animation. */
  pause: [2, (monkey) => monkey.hands.rest().then(() => sleep(monkey.random() * 80))],
};

/** From a table at peace: a move, and a reload while its card is in the air. */
export async function moveAndReload(monkey) {
  monkey.hands.tap(false, legalWay(monkey)[0]);
  const before = await monkey.look();
  await reload(monkey);
  if (!before.isCovered) expect(facesOf(await monkey.look())).toEqual(facesOf(before));
}
