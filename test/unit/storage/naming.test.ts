import { beforeEach, describe, expect, test } from 'vitest';
import { makeCard } from '../../../src/cards/card.ts';
import { makeSavedGame } from '../../../src/formats/saved-game.ts';
import { arrangementOf, cardOf } from '../../../src/formats/written/arrangement.ts';
import { parseCompact } from '../../../src/formats/written/compact.ts';
import { DEFAULT_TABLE } from '../../../src/games/default-game.ts';
import { openDeal } from '../../../src/rules/game.ts';
import { viewOf } from '../../../src/rules/position.ts';
import { turnedUp } from '../../../src/rules/unknown.ts';
import { positionOf } from '../../../src/session/session.ts';
import {
  correctCards,
  nameCard,
  setUpAttempt,
  undoNaming,
  unnamedIn,
} from '../../../src/web/state/set-up-game.ts';
import { TABLES } from '../games/samples.ts';
import { fixture } from '../wins.ts';
import { newBrowser, openTab, play, playAny } from './tabs.ts';

const START = `base-Q_foundations-0.0.QH.0_tableau-9D.KH.3S.QD_reserve-${'X'.repeat(12)}AS_stock-${'X'.repeat(34)}`;

const position = ({ inPlay }) => positionOf(inPlay.session);
const shown = (tab, pile) =>
  viewOf(position(tab))
    [pile].map((card) => card?.id ?? '?')
    .join(' ');
const name = (tab, ids) => {
  for (const id of ids.split(' ')) nameCard(tab, cardOf(id));
};
const edited = (tab, changes) =>
  JSON.parse(
    JSON.stringify(arrangementOf(position(tab))).replace(
      /[2-9ATJQK][CDHS]/g,
      (id) => changes[id] ?? id,
    ),
  );

async function begin(table = DEFAULT_TABLE, start = parseCompact(table.game, 'classic', START)) {
  const tab = await openTab();
  tab.preferences.change({ sendUp: false, fillGaps: false });
  tab.switcher.resume(setUpAttempt(table, start));
  return tab;
}

/** Also checks that the store has taken every change, and opens it as it was saved. */
async function reload({ archive, inPlay }) {
  await archive.flushed();
  const tab = await openTab(`?game=${inPlay.session.opening.game}`);
  const [was, is] = [inPlay, tab.inPlay].map(({ attempt }) =>
    makeSavedGame({ ...attempt, elapsedMs: 0 }, 0),
  );
  expect(is).toEqual(was);
  return tab;
}

beforeEach(newBrowser);

test('a game that release d475e76 saved with named cards plays on', async () => {
  const { game } = JSON.parse(fixture('set-up-d475e76.json'));
  const tab = await openTab();
  await (await tab.archive.connect()).put('games', game);
  tab.switcher.resume(await tab.archive.attempt(game.id));
  expect(shown(tab, 'waste')).toBe('9C 7H 9H');
  play(tab, ['QD-f']);
  expect(shown(await reload(tab), 'fD')).toBe('QD');
});

test('Undo forgets the names of its turn alone, even over a reload', async () => {
  let tab = await begin();
  play(tab, ['draw']);
  name(tab, '9C 7H 9H');
  play(tab, ['draw']);
  name(tab, '2C 3C 4C');
  tab = await reload(tab);
  tab.inPlay.undo();
  tab = await reload(tab);
  tab.inPlay.redo();
  expect(shown(tab, 'waste')).toBe('9C 7H 9H ? ? ?');
  name(tab, '4C 3C');
  tab = await reload(tab);
  undoNaming(tab);
  expect(shown(tab, 'waste')).toBe('9C 7H 9H 4C ? ?');
  undoNaming(tab);
  undoNaming(tab);
  expect(shown(tab, 'waste')).toBe('9C 7H 9H');
  tab.inPlay.undo();
  expect(tab.inPlay.session.setUp).toBe(`${START}_waste-0`);
});

test('taking a name back takes back what the assists did with it', async () => {
  const tab = await begin();
  play(tab, ['QD-f', 'KH-f']);
  tab.preferences.change({ fillGaps: true });
  play(tab, ['AS-t2']);
  name(tab, '5C');
  expect(shown(tab, 't4')).toBe('5C');
  undoNaming(tab);
  expect([shown(tab, 't2'), shown(tab, 't4')]).toEqual(['AS', '']);
  expect(turnedUp(position(tab)).pile).toBe('reserve');
});

test('Restart keeps what was learnt, and Undo then spares it', async () => {
  const tab = await begin();
  for (const ids of ['9C 7H 9H', '2C 3C 4C']) {
    play(tab, ['draw']);
    name(tab, ids);
  }
  tab.switcher.restart();
  play(tab, ['draw']);
  tab.inPlay.undo();
  play(tab, ['draw', 'draw']);
  expect(shown(tab, 'waste')).toBe('9C 7H 9H 2C 3C 4C');
});

test('any card can be corrected later, if the moves made allow it', async () => {
  let tab = await begin();
  play(tab, ['draw']);
  name(tab, '9C 7H 8C');
  play(tab, ['8C-t1']);
  expect(correctCards(tab, edited(tab, { '8C': '8S', '9D': '9H', '9C': '7H', '7H': '9C' }))).toBe(
    true,
  );
  tab = await reload(tab);
  expect([shown(tab, 't1'), shown(tab, 'waste')]).toEqual(['9H 8S', '7H 9C']);
  expect(correctCards(tab, edited(tab, { '8S': '8D' }))).toBe(false);
  expect(correctCards(tab, { ...edited(tab, {}), rules: 'traditional' })).toBe(false);
  tab.inPlay.undo();
  expect([shown(tab, 't1'), shown(tab, 'waste')]).toEqual(['9H', '7H 9C 8S']);
});

describe.each(TABLES.filter(({ game }) => game.id !== 'freecell'))('$game.name', (table) => {
  test('follows real cards through play, wrong names, undo and reloads', async () => {
    const { game } = table;
    const dealt = openDeal(game, 5, game.ruleSets[0].id);
    const hidden = Object.values(dealt.piles).flatMap(({ cards, faceDown }) =>
      cards.slice(0, faceDown),
    );
    let tab = await begin(table, arrangementOf(dealt, new Set(hidden.map(({ id }) => id))));
    const realCard = ({ card }) => {
      const [pile, { cards }] = Object.entries(tab.inPlay.session.opening.piles).find(([, each]) =>
        each.cards.some(({ id }) => id === card.id),
      );
      return dealt.piles[pile].cards[cards.findIndex(({ id }) => id === card.id)];
    };
    let named = 0;
    for (let step = 1; step <= 40; step++) {
      playAny(tab, step * 7);
      if (turnedUp(position(tab)) && step % 3 === 0) {
        nameCard(tab, unnamedIn(tab.inPlay.session)[0]);
        tab.inPlay.undo();
        tab.inPlay.redo();
      }
      for (let asked = turnedUp(position(tab)); asked; asked = turnedUp(position(tab)), named++) {
        const face = makeCard(realCard(asked));
        nameCard(
          tab,
          unnamedIn(tab.inPlay.session).find((card) => makeCard(card) === face),
        );
      }
      if (step % 5 === 0) tab = await reload(tab);
    }
    expect(named).toBeGreaterThan(0);
    for (const card of Object.values(viewOf(position(tab)))
      .flat()
      .filter(Boolean))
      expect(makeCard(card)).toBe(makeCard(realCard({ card })));
  });
});
