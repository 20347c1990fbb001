import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesAnything } from '../../../src/web/storage/backup/preview.ts';
import { writeBackup } from '../../../src/web/storage/backup/write.ts';
import { EMPTY_BATCH } from '../../../src/web/storage/batch.ts';
import { runsOf } from '../helpers.ts';
import { device, read } from './device.ts';
import { gameAt, givenUp, NOON, textOf, textWith } from './samples.ts';

const casino = { mode: 'casino' };
const GAMES = [
  gameAt('a'),
  gameAt('b', 9),
  gameAt('c', 30, givenUp),
  gameAt('d', undefined, casino),
  gameAt('e', 0, casino),
  gameAt('f', 4, { mode: 'daily', day: '2026-12-25', level: 'easy' }),
  gameAt('g', 7, { mode: 'practice' }),
];
const REST = {
  settings: { felt: 'plum', sound: false, fromLater: { any: 'thing' } },
  state: { dealt: { seed: 5, counts: { 'canfield classic easy': 3 } }, 'current:canfield': 'b' },
};

test('an export imported into an empty store makes the same store', async () => {
  const old = await device(GAMES, REST);
  const fresh = await device();
  const preview = await fresh.importText(await old.exportText());
  expect(await fresh.everything()).toEqual(await old.everything());
  expect([preview.takings, await fresh.bankroll()]).toEqual([160, 160]);
});

test('damaged records travel too, even those that JSON cannot hold', async () => {
  const [old, fresh] = [await device(), await device()];
  await old.database.put('damaged', { value: { id: 'x' }, reason: 'it is damaged', at: 1 }, 'x');
  await old.database.put('damaged', { value: 7n, reason: 'it is damaged', at: 2 }, 'y');
  const text = await old.exportText();
  await fresh.importText(text);
  expect(changesAnything(await fresh.importText(text))).toBe(false);
  const values = (await fresh.database.getAll('damaged')).map(({ value }) => value);
  expect(new Set(values)).toEqual(new Set([{ id: 'x' }, '7']));
});

test('an export holds what the browser refused to store', async () => {
  const unsaved = { ...EMPTY_BATCH, games: { b: { saved: gameAt('b', 12) } } };
  const full = await (await device(GAMES.slice(0, 2))).exportText(unsaved);
  expect([...(await read(full)).games.values()]).toEqual([GAMES[0], gameAt('b', 12)]);
  const blocked = await read(await writeBackup(undefined, unsaved));
  expect([...blocked.games.values()]).toEqual([gameAt('b', 12)]);
});

test('an import counts the losses that it would take away', async () => {
  const here = await device([gameAt('x', 5, givenUp), gameAt('y', 5, givenUp), gameAt('z', 5)]);
  const further = [gameAt('x', 9), gameAt('y', 9, givenUp), gameAt('z', 9)];
  expect((await here.importText(textWith(...further))).lossesReplaced).toBe(1);
});

const later = { savedAt: NOON + 1 };
test.each([
  ['the further of two open games', gameAt('x', 9), gameAt('x', 5)],
  ['an undo over the move that it took back', gameAt('x', 4, { undos: 1 }), gameAt('x', 5)],
  ['a win over an open game', gameAt('x'), gameAt('x', 5, { undos: 500 })],
  ['a win over the same game given up', gameAt('x'), gameAt('x', 5, givenUp)],
  ['a game given up later', gameAt('x', 5, { ...givenUp, ...later }), gameAt('x', 5)],
  ['a game taken up again', gameAt('x', 5, later), gameAt('x', 5, givenUp)],
  ['a cashed-out deal', gameAt('x', 5, { ...casino, ...givenUp }), gameAt('x', 60, casino)],
])('on either device, %s is kept', async (_, kept, other) => {
  for (const [ours, theirs] of [
    [kept, other],
    [other, kept],
  ]) {
    const here = await device([ours]);
    await here.importText(textWith(theirs));
    expect(await here.games()).toEqual([kept]);
  }
});

test('a casino deal that was cashed out on both devices pays once', async () => {
  const ours = gameAt('x', 20, { ...casino, ...givenUp });
  const here = await device([ours]);
  await here.importText(textWith(gameAt('x', undefined, casino)));
  expect(await here.games()).toEqual([ours]);
});

test('the game on the table is left alone, and the rest is added', async () => {
  const here = await device([gameAt('x', 5)]);
  const preview = await here.importText(textWith(gameAt('x'), gameAt('y')), 'x');
  expect(preview.sparesTable).toBe(true);
  expect(await here.games()).toEqual([gameAt('x', 5), gameAt('y')]);
});

test("this device's settings and table stay, and the dealer repeats no deal", async () => {
  const dealt = (seed, counts) => ({ state: { dealt: { seed, counts } } });
  const here = await device([], {
    settings: { felt: 'blue' },
    state: { 'current:canfield': 'mine', ...dealt(9, { 'canfield classic easy': 1 }).state },
  });
  await here.importText(await (await device(GAMES, REST)).exportText());
  expect(await here.database.get('settings', 'felt')).toBe('blue');
  expect(await here.database.get('settings', 'sound')).toBe(false);
  expect(await here.database.get('state', 'current:canfield')).toBe('mine');
  expect(await here.database.get('state', 'dealt')).toEqual(REST.state.dealt);

  await here.importText(
    textOf(dealt(5, { 'canfield classic easy': 2, b: 4 }), { game: gameAt('z') }),
  );
  const { counts } = await here.database.get('state', 'dealt');
  expect(counts).toEqual({ 'canfield classic easy': 3, b: 4 });
});

test("a sound copy replaces a damaged game, and never a newer version's", async () => {
  const here = await device();
  const [damaged, newer] = [gameAt('x', 3, { turns: 'lost' }), gameAt('y', 3, { format: 4 })];
  for (const value of [damaged, newer]) await here.database.put('games', value);
  await here.importText(textWith(gameAt('x'), gameAt('y')));
  expect(await here.database.getAll('games')).toEqual([gameAt('x'), newer]);
  expect(await here.database.getAll('damaged')).toMatchObject([{ value: damaged }]);
});

test('an import that fails part of the way changes nothing', async () => {
  const here = await device([gameAt('b', 2)]);
  const before = await here.everything();
  const failLate = (share) => {
    if (share > 0.5) throw new Error('stopped');
  };
  await expect(here.importText(textWith(...GAMES), undefined, failLate)).rejects.toThrow('stopped');
  expect(await here.everything()).toEqual(before);
});

test('any import keeps the results and the bankroll in step, and only changes things once', async () => {
  const saveOf = (id) =>
    fc
      .tuple(fc.constantFrom(1, 20, 60, undefined), fc.boolean(), fc.nat(2))
      .map(([length, isOver, undos]) => ({
        ...gameAt(id, length, isOver && length ? givenUp : {}),
        ...(id < 'c' ? casino : { undos }),
      }));
  const games = fc
    .tuple(...[...'abcd'].map((id) => fc.option(saveOf(id), { freq: 4 })))
    .map((saves) => saves.filter(Boolean));
  const check = async (ours, theirs) => {
    const here = await device(ours);
    const bankroll = await here.bankroll();
    const { takings } = await here.importText(textWith(...theirs));
    const ids = new Set([...ours, ...theirs].map(({ id }) => id));
    expect(await here.games()).toHaveLength(ids.size);
    expect(await here.bankroll()).toBe(bankroll + takings);

    const once = await here.everything();
    expect(changesAnything(await here.importText(textWith(...theirs)))).toBe(false);
    expect(changesAnything(await here.importText(textWith(...ours)))).toBe(false);
    expect(await here.everything()).toEqual(once);
  };
  await fc.assert(fc.asyncProperty(games, games, check), runsOf(30));
});
