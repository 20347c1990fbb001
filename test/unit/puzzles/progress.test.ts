import { openDB } from 'idb';
import { describe, expect, test } from 'vitest';
import { parseProgress } from '../../../src/formats/puzzle-progress.ts';
import { parseSetUp } from '../../../src/formats/written/session.ts';
import { importPuzzles, importTable } from '../../../src/games/manifest.ts';
import {
  changeProgress,
  keepMistakes,
  readProgress,
} from '../../../src/web/state/puzzle-progress.ts';
import { bestFit, solvedIn } from '../../../src/web/state/puzzle-standing.ts';
import { Archive } from '../../../src/web/storage/archive.ts';
import { newBrowser } from '../storage/tabs.ts';
import { fixture } from '../wins.ts';

const { mistakes: MISTAKES } = JSON.parse(fixture('backup-v3.json'))[2].state.puzzles;
const tryAt = ({ game, deal }, at, isUnaided) => ({
  game,
  deal,
  at,
  isUnaided,
  isSolved: isUnaided,
});

test('what a database of version 2 holds is kept whole, and two tabs add to it', async () => {
  newBrowser();
  const released = { solved: [4003669, 4001351], mistakes: MISTAKES.slice(0, 1) };
  const earlier = await openDB('canfield', 2, {
    upgrade(fresh) {
      for (const name of ['games', 'results', 'settings', 'damaged']) fresh.createObjectStore(name);
      fresh.createObjectStore('state').put(released, 'puzzles');
    },
    blocking: () => earlier.close(),
  });
  const tabs = [await Archive.open(), await Archive.open()];
  const tries = ['canfield', 'yukon'].map((game, at) => tryAt({ game, deal: 7 }, at, true));
  for (const [at, tab] of tabs.entries()) {
    await changeProgress(tab, { tries: [tries[at]] });
    await tab.flushed();
  }
  const progress = await readProgress(tabs[0]);
  expect(progress).toEqual({ ...released, tries });
  expect([...solvedIn(progress, 'canfield')]).toEqual([...released.solved, 7]);
  expect([...solvedIn(progress, 'yukon')]).toEqual([7]);
  await expect(openDB('canfield', 2)).rejects.toMatchObject({ name: 'VersionError' });
});

test('a mistake in a game that was set up is kept with its position', async () => {
  newBrowser();
  const [, record] = MISTAKES;
  const table = await importTable(record.game);
  const before = parseSetUp(table, record.rules, record.position);
  const [move, ...better] = [...record.moves, ...record.better].map(table.game.parseMove);
  const archive = await Archive.open();
  keepMistakes(archive, [{ before, move, better }]);
  expect((await readProgress(archive)).mistakes).toEqual([{ ...record, at: expect.any(Number) }]);
});

const { puzzles } = await importPuzzles('klondike');

describe('the next puzzle', () => {
  const nextAfter = (tries, shown = () => 0) =>
    bestFit(puzzles, puzzles, parseProgress({ tries }), shown);
  /** The puzzles that a player is given, who solves those up to a rating. */
  const givenTo = (skill, count) => {
    const [given, tries] = [[], []];
    for (let at = 0; at < count; at++) {
      given.push(nextAfter(tries));
      tries.push(tryAt(given[at], at, given[at].rating <= skill));
    }
    return given;
  };

  test('is among the easiest at first, and another once that has been skipped', () => {
    const first = nextAfter([]);
    expect(first).toBe(puzzles[0]);
    expect(nextAfter([], (puzzle) => Number(puzzle === first))).toBe(puzzles[1]);
  });

  test.each([900, 1300, 1700])('comes near a player of %i, and none comes twice', (skill) => {
    const given = givenTo(skill, 40);
    expect(new Set(given).size).toBe(given.length);
    expect(Math.abs(given.at(-1).rating - skill)).toBeLessThan(200);
  });

  test('is one that was failed, once all have been tried', () => {
    expect(nextAfter(puzzles.map((each, at) => tryAt(each, at, at !== 70)))).toBe(puzzles[70]);
  });
});
