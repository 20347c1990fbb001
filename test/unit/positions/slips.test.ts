// The slips of someone who enters real cards, and how each is put right.

import { signal } from '@preact/signals';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { DECK, makeCard } from '../../../src/cards/card.ts';
import { cardOf } from '../../../src/formats/written/arrangement.ts';
import { openDeal } from '../../../src/rules/game.ts';
import {
  isFaceUp,
  newDraft,
  placesInTurn,
  pointAt,
  toEndOfPile,
  toNextPile,
  withCounter,
} from '../../../src/web/features/set-up/draft.ts';
import { hide, pick, shift } from '../../../src/web/features/set-up/edits.ts';
import { editGame, openEditor } from '../../../src/web/features/set-up/open-editor.ts';
import { typeKey } from '../../../src/web/features/set-up/typing.ts';
import { listDrafts, readDraft } from '../../../src/web/state/drafts.ts';
import { nameCard } from '../../../src/web/state/set-up-game.ts';
import { TABLES } from '../games/samples.ts';
import { newBrowser, openTab, play } from '../storage/tabs.ts';

async function openParts() {
  const playback = {
    showing: signal(),
    close: () => {
      playback.showing.value = undefined;
    },
  };
  return { ...(await openTab()), playback, hints: { dismiss() {} } };
}

function drive(editor) {
  return Object.assign(editor, {
    pick(...ids) {
      for (const id of ids.flat()) editor.edit((game, draft) => pick(game, draft, cardOf(id)));
    },
    tap: (pile, index) => editor.edit((game, draft) => pointAt(game, draft, { pile, index })),
    cards: (pile) => editor.draft.piles[pile].cards.map((id) => id ?? '?').join(' '),
  });
}

function begin(parts, id, isDeal) {
  const table = TABLES.find(({ game }) => game.id === id);
  const steps = [newDraft(table.game, table.game.ruleSets[0].id, isDeal)];
  return drive(openEditor(parts, { table, steps }, true));
}

let parts: object;
beforeEach(async () => {
  newBrowser();
  parts = await openParts();
});

describe.each(TABLES)('a fresh deal of $game.name', ({ game }) => {
  const dealt = openDeal(game, 3, game.ruleSets[0].id);
  const blank = newDraft(game, dealt.rules, true);
  const places = placesInTurn(game, blank);
  const faces = places.map(({ pile, index }) => makeCard(dealt.piles[pile].cards[index]));
  const faceUp = places.filter((place) => isFaceUp(blank, place)).length;
  /** A card that is due later, and is unlike the first few. */
  const late = faces.findLast((face) => !faces.slice(0, 6).includes(face));
  const tapPlace = (editor, at) => editor.tap(places[at].pile, places[at].index);

  test.each([
    ['the last card is picked too', (editor) => editor.pick(faces)],
    [
      'a wrong card is removed at once',
      (editor) => {
        editor.pick(faces[0], late);
        editor.remove();
        editor.pick(faces.slice(1));
      },
    ],
    [
      'a wrong card is removed after looking round',
      (editor) => {
        editor.pick(faces[0], late);
        tapPlace(editor, 2);
        editor.remove();
        editor.pick(faces.slice(1));
      },
    ],
    [
      'a wrong card shows only when the real one is due',
      (editor) => {
        editor.pick(faces[0], late);
        for (const face of faces.slice(2)) {
          editor.pick(face);
          // The player reads out whichever place is asked for again.
          while (editor.draft.picked?.back) {
            const { pile, index } = editor.draft.cursor;
            editor.pick(makeCard(dealt.piles[pile].cards[index]));
          }
        }
      },
    ],
    [
      'a card is skipped',
      (editor) => {
        editor.pick(faces[0], faces.slice(2, faceUp));
        tapPlace(editor, 1);
        editor.edit(shift);
        editor.pick(faces[1], faces.slice(faceUp));
      },
    ],
    [
      'one card too many is picked',
      (editor) => {
        editor.pick(faces[0], late, faces.slice(1, 3));
        tapPlace(editor, 1);
        editor.remove();
        editor.edit(shift);
        editor.pick(faces.slice(3));
      },
    ],
    [
      'two cards change places',
      (editor) => {
        editor.pick(faces[1], faces[0], faces.slice(2));
        tapPlace(editor, 0);
        editor.pick(faces[0]);
        while (editor.draft.picked?.back) {
          const { pile, index } = editor.draft.cursor;
          editor.pick(makeCard(dealt.piles[pile].cards[index]));
        }
      },
    ],
  ])('comes out right if %s', (_, enter) => {
    const editor = begin(parts, game.id, true);
    if (editor.draft.needsBase) editor.pick(DECK.find(({ id }) => !faces.includes(id)).id);
    enter(editor);
    expect(
      places.map(({ pile, index }) => editor.draft.piles[pile].cards[index]?.slice(0, 2)),
    ).toEqual(faces);
    expect(editor.faults).toEqual([]);
  });
});

test('a wrong base card can be removed, or changed later', () => {
  const editor = begin(parts, 'canfield', true);
  editor.pick('QH');
  editor.remove();
  editor.pick('QD', 'AS', '9D');
  editor.tap('fD', 0);
  editor.pick('9D', 'QD', 'KH', '3S', '4S');
  expect([editor.draft.baseRank, editor.cards('fD'), editor.cards('t1')]).toEqual([9, '9D', 'QD']);
  editor.edit((game, draft) => withCounter(game, draft, 'baseRank', 8));
  expect([editor.cards('fD'), editor.faults]).toEqual(['8D', []]);
});

test('in a game under way, a card is inserted, or moved to the pile where it belongs', () => {
  const editor = begin(parts, 'freecell', false);
  editor.pick('2H');
  expect([editor.cards('fH'), editor.draft.cursor.pile]).toEqual(['AH 2H', 'fC']);
  editor.tap('c1', -1);
  editor.pick('KC');
  editor.remove();
  expect(editor.cards('c1')).toBe('');
  editor.tap('t1', -1);
  editor.pick('9S', '7S', '5D', '5D');
  editor.tap('t1', 1);
  editor.edit(shift);
  editor.pick('8D');
  expect(editor.cards('t1')).toBe('9S 8D 7S 5D');
  editor.edit(toNextPile);
  editor.pick('5D');
  editor.edit(shift);
  editor.pick('4S');
  expect([editor.cards('t1'), editor.cards('t2')]).toEqual(['9S 8D 7S', '5D 4S']);
});

test('after a slip, the cursor goes back to the face-up cards', () => {
  const deal = begin(parts, 'klondike', true);
  deal.pick('2C', '3C', '2C', '4C', '5C');
  expect(['t1', 't3', 't4'].map(deal.cards)).toEqual(['4C', '? ? 2C', '? ? ? 5C']);

  const underWay = begin(parts, 'klondike', false);
  underWay.tap('t3', -1);
  underWay.edit(hide);
  underWay.pick('9S', '7S');
  underWay.tap('t3', 2);
  underWay.edit(shift);
  underWay.pick('8D', '6H');
  expect(underWay.cards('t3')).toBe('? 9S 8D 7S 6H');
});

test('no other set-up takes a draft away, and only playing it ends it', async () => {
  const entered = async () => (await listDrafts(parts.archive)).map((each) => each.entered).sort();
  const first = begin(parts, 'canfield', true);
  first.pick('QH', 'AS', '9D');
  editGame(parts);
  begin(parts, 'yukon', true).edit(toNextPile);
  begin(parts, 'storehouse', true).pick('AS');
  expect(await entered()).toEqual([1, 3]);

  const again = drive(openEditor(parts, await readDraft(parts.archive, first.work.value.id)));
  again.pick('KH', '3S', 'QD');
  again.play();
  expect(await entered()).toEqual([1]);

  const { id } = parts.inPlay.attempt;
  play(parts, ['KH-f']);
  const correction = drive(editGame(parts));
  correction.tap('t1', 0);
  correction.pick('9H');
  correction.play();
  expect(parts.inPlay.attempt).toMatchObject({ id, session: { played: 1 } });
  expect(parts.inPlay.session.setUp).toContain('tableau-9H.KH.3S.QD');
  expect(await entered()).toEqual([1]);
});

test('a tapped card is replaced, even the top one of a pile, and the moves are kept', () => {
  const deal = begin(parts, 'canfield', true);
  deal.pick('QH', 'AS', '9D', 'KH', '3S', 'QD');
  deal.play();
  for (const drawn of ['9C 7H 9H', '2C 3C 4C']) {
    play(parts, ['draw']);
    for (const id of drawn.split(' ')) nameCard(parts, cardOf(id));
  }
  const { id } = parts.inPlay.attempt;
  const editor = drive(editGame(parts));
  editor.tap('t2', 0);
  editor.pick('5D');
  editor.tap('waste', 5);
  editor.pick('6D');
  expect(['t2', 'waste'].map(editor.cards)).toEqual(['5D', '9C 7H 9H 2C 3C 6D']);
  editor.play();
  expect(parts.inPlay.attempt).toMatchObject({ id, session: { played: 2 } });
});

test('a card is added to a tapped pile from its end, where there is room', () => {
  const editor = begin(parts, 'freecell', false);
  for (const [pile, first, second] of [
    ['t1', '9S', '8D'],
    ['c1', 'KC', 'KD'],
  ]) {
    editor.tap(pile, -1);
    editor.pick(first);
    editor.tap(pile, 0);
    editor.edit(toEndOfPile);
    editor.pick(second);
  }
  expect(['t1', 'c1'].map(editor.cards)).toEqual(['9S 8D', 'KD']);
});

test.each([
  ['picks on', (editor) => editor.pick('2C', '4C'), ['AS 2C 4C', 'AS 9D KH 3S']],
  ['undoes it all', (editor) => [editor.undo(), editor.undo()], ['AS 9D KH 3S']],
])('if a tab that has not caught up %s, the other’s cards are kept', async (_, act, expected) => {
  const here = begin(parts, 'canfield', true);
  here.pick('QH', 'AS');
  await parts.archive.flushed();
  const { id } = here.work.value;
  const other = await openParts();
  const there = drive(openEditor(other, await readDraft(other.archive, id)));
  there.pick('9D', 'KH', '3S');
  await other.archive.flushed();
  act(here);
  const faceUp = ({ position: { piles } }) =>
    ['reserve', 't1', 't2', 't3']
      .flatMap((pile) => piles[pile].cards.flatMap((card) => (card.isUnknown ? [] : card.id)))
      .join(' ');
  await vi.waitFor(async () =>
    expect((await listDrafts(other.archive)).map(faceUp).sort()).toEqual(expected),
  );
  await there.catchUp();
  expect([there.work.value.id, there.cards('t3')]).toEqual([id, '3S']);
});

test('a tab catches up with what another has entered', async () => {
  const here = begin(parts, 'freecell', true);
  here.pick('AS');
  await parts.archive.flushed();
  const other = await openParts();
  drive(openEditor(other, await readDraft(other.archive, here.work.value.id))).pick('2S');
  await other.archive.flushed();
  await here.catchUp();
  here.pick('3S');
  expect(here.cards('t1')).toBe('AS 2S 3S ? ? ? ?');
});

test.each([
  ['AJQK', '7h 10s td 1c d qd bh', '7H TS TD AC QD'],
  ['ABDK', 'bh dd ds 7d qc kd', 'JH QD QS 7D QC KD'],
  ['AVDR', 'vc dh rd js', 'JC QH KD JS'],
  ['AFDR', 'fs dc rh', 'JS QC KH'],
])('with the letters %s, typing %s picks %s', (letters, keys, expected) => {
  let rank: number | undefined;
  const cards = [...keys].flatMap((key) => {
    const typed = typeKey(key, rank, letters);
    if (typed) rank = typed.rank;
    return typed?.card?.id ?? [];
  });
  expect(cards.join(' ')).toBe(expected);
});
