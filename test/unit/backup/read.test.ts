import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_BACKUP_BYTES } from '../../../src/formats/backup/format.ts';
import { MAX_MOVES } from '../../../src/formats/limits.ts';
import { parseSavedGame } from '../../../src/formats/saved-game.ts';
import { importTable } from '../../../src/games/manifest.ts';
import { InputError } from '../../../src/input/error.ts';
import { readBackup } from '../../../src/web/storage/backup/read.ts';
import { runsOf } from '../helpers.ts';
import { damaged, damagedText, expectFitToShow } from '../input/damage.ts';
import { read } from './device.ts';
import { gameAt, HEADING, textOf, textWith } from './samples.ts';

const DAILY = gameAt('b', 12, { mode: 'daily', day: '2026-12-25', level: 'easy' });
const ENTRIES = [
  { settings: { felt: 'plum', largePrint: true } },
  {
    state: { dealt: { seed: 5, counts: { 'canfield classic easy': 3 } }, 'current:canfield': 'b' },
  },
  { game: gameAt('a') },
  { game: DAILY },
];
const CLEAN = textOf(...ENTRIES);

const contentsOf = async (file) => {
  const { games, settings, state, dealt, damaged: setAside } = await read(file);
  return { games: [...games.values()], settings, state, dealt, setAside };
};

test.each([
  ['nothing odd', CLEAN],
  ['a byte-order mark', `\uFEFF${CLEAN}`],
  ['UTF-16LE', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
  ['CRLF and blank lines', CLEAN.replaceAll('\n', '\r\n\r\n')],
  ['indentation', JSON.stringify(JSON.parse(CLEAN), null, 2)],
  ['small letters', CLEAN.toLowerCase()],
  ['capitals', CLEAN.replace(/"[^"]*"/g, (text) => text.toUpperCase())],
  ['10 for T, and suit symbols', CLEAN.replace(/"T(?=.-)/g, '"10').replaceAll('H-', '♥–')],
  ['numbers in quotes', CLEAN.replace(/":(\d+|true|false)/g, '":"$1"')],
  [
    'a symbol across two pieces',
    CLEAN.replaceAll('H-', '♥-').padStart(65_535 + CLEAN.length - CLEAN.indexOf('H-')),
  ],
  ['itself twice over', CLEAN + CLEAN],
])('a backup with %s is read', async (_, file) => {
  expect(await contentsOf(file)).toEqual({
    games: [gameAt('a'), DAILY],
    settings: new Map(Object.entries(ENTRIES[0].settings)),
    state: new Map([['current:canfield', 'b']]),
    dealt: ENTRIES[1].state.dealt,
    setAside: [],
  });
});

const manyNames = Object.fromEntries(Array.from({ length: 1001 }, (_, name) => [name, 1]));
test.each([
  ['', 'it is empty'],
  ['[]', 'this is not a Canfield backup'],
  ['{"deal": 1}', 'line 1: this is not a Canfield backup'],
  ['\n<html>', 'line 2: expected a Canfield backup, not "<html>"'],
  [Buffer.alloc(9), 'it is not text in UTF-8'],
  [Buffer.from('ffd8ffe000104a464946', 'hex'), /^this is not a Canfield backup$/],
  [Buffer.from('89504e470d0a1a0a0000', 'hex'), /^this is not a Canfield backup$/],
  [JSON.stringify([{ ...HEADING, format: 4 }]), 'line 1: it was made by a newer version'],
  [textWith(gameAt('a'), { format: 4 }), 'line 3: it was made by a newer version'],
  [CLEAN.slice(0, -2), 'it stops short of its end'],
  [CLEAN.slice(0, -200), 'it stops short of its end'],
  [CLEAN.replace('"plum",', '"plum"'), 'line 2: not valid JSON: a comma or a closing bracket'],
  [JSON.stringify([HEADING, ENTRIES[0], {}]), 'line 1, record 3: expected an entry'],
  [textOf({ games: [] }), 'line 2: expected an entry with "game"'],
  [textOf({ state: { dealt: { seed: -1, counts: {} } } }), '"seed" must be a whole number, not -1'],
  [textOf({ settings: manyNames }), 'line 2: there are over 1,000 names'],
  [`[${JSON.stringify(HEADING)},{"game":${'['.repeat(64)}`, 'nested more than 64 deep'],
  [textWith({ turns: [Array(MAX_MOVES + 1).fill(0)] }), 'more than 1,000,000 moves'],
])('bad file %# is refused with its cause', async (file, message) => {
  await expect(read(file)).rejects.toThrow(InputError);
  await expect(read(file)).rejects.toThrow(message);
});

test('a file past the limit on size is refused unread', async () => {
  await expect(readBackup({ size: MAX_BACKUP_BYTES + 1 })).rejects.toThrow('larger than 2 GB');
});

test.each([
  [{ turns: [['draw'], ['redeal']], played: 2 }, 'move 2 (redeal) is not legal'],
  [{ turns: [['draw', '7X-f']], played: 1 }, 'move 2: "7X-f" is not a move'],
  [{ turns: ['draw'], played: 1 }, 'turn 1 must be a list of moves, not "draw"'],
  [{ played: 13 }, '"played" must be at most 12, not 13'],
  [{ outcome: 'won' }, '"outcome" is won, but the moves do not finish the game'],
  [{ cards: 52 }, `"cards" must be ${DAILY.cards} after these moves, not 52`],
  [{ day: '2026-02-30' }, '"day" must be a date such as 2026-12-25, not "2026-02-30"'],
  [{ startedAt: 9e15 }, '"startedAt" must be at most'],
  [{ mode: 'vegas' }, '"mode" must be standard, daily, casino or practice, not "vegas"'],
  [{ game: 'spider' }, '"spider" is not a known game'],
  [{ hints: undefined }, '"hints" is missing'],
])('a game with %j is set aside, and the rest is read', async (change, reason) => {
  const faulty = { ...DAILY, ...change };
  const { games, setAside } = await contentsOf(textWith(faulty, gameAt('a')));
  expect(games).toEqual([gameAt('a')]);
  expect(setAside).toHaveLength(1);
  expect(setAside[0].value).toEqual(faulty);
  expect(setAside[0].reason).toContain(`line 2: ${reason}`);
});

test('a damaged backup is refused in one line, or gives only games that open', async () => {
  const table = await importTable('canfield');
  const entries = [HEADING, ...ENTRIES.slice(0, 2), { game: DAILY }];
  const files = fc.oneof(
    damaged(entries).map((value) => JSON.stringify(value)),
    damagedText(JSON.stringify(entries)),
  );
  const seen = new Set();
  const check = async (file) => {
    const backup = await read(file).catch(expectFitToShow);
    seen.add(backup?.damaged.length);
    for (const saved of backup?.games.values() ?? []) parseSavedGame(table, saved);
  };
  await fc.assert(fc.asyncProperty(files, check), runsOf(600));
  expect([...seen]).toEqual(expect.arrayContaining([undefined, 0, 1]));
});
