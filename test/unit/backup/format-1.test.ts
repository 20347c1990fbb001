// The sample was exported by the first release. Neither it nor these figures may ever change.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseSavedGame, resultOf } from '../../../src/formats/saved-game.ts';
import { importTable } from '../../../src/games/manifest.ts';
import { positionOf } from '../../../src/session/session.ts';
import { statisticsOf } from '../../../src/stats/statistics.ts';
import { device } from './device.ts';

const SAMPLE = readFileSync(new URL('../../fixtures/backup-v1.json', import.meta.url), 'utf8');

test('a backup of format 1 is imported whole', async () => {
  const here = await device();
  await here.importText(SAMPLE);
  const games = await here.games();
  const tallies = {};
  for (const game of new Set(games.map((saved) => saved.game))) {
    const results = games.flatMap((saved) => (saved.game === game && resultOf(saved)) || []);
    const { played, wins, unaided, open } = statisticsOf(results);
    tallies[game] = `${played} played, ${wins.count} won, ${unaided.count} unaided, ${open} open`;
  }
  expect(tallies).toEqual({
    canfield: '6 played, 3 won, 2 unaided, 3 open',
    klondike: '2 played, 2 won, 2 unaided, 1 open',
    freecell: '1 played, 1 won, 1 unaided, 0 open',
    yukon: '1 played, 1 won, 1 unaided, 0 open',
    'forty-thieves': '1 played, 1 won, 1 unaided, 0 open',
    crescent: '3 played, 3 won, 3 unaided, 0 open',
  });
  expect(await here.bankroll()).toBe(115);
  expect(await here.database.get('settings', 'fillGaps')).toBe(true);
  expect(await here.database.get('state', 'dealt')).toMatchObject({ seed: 1111189150 });
  expect(await here.database.count('damaged')).toBe(1);
});

test('each of its games opens as it was stored', async () => {
  const games = JSON.parse(SAMPLE).flatMap((entry) => entry.game ?? []);
  expect(games).toHaveLength(19);
  for (const saved of games) {
    const table = await importTable(saved.game);
    const { session, outcome } = parseSavedGame(table, saved);
    const cards = table.game.foundationCards(positionOf(session));
    expect([outcome, cards]).toEqual([saved.outcome, saved.cards]);
  }
});
