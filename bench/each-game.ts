import { spawnSync } from 'node:child_process';
import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { parseGame } from '../src/games/registry.ts';
import type { Game } from '../src/rules/game.ts';
import type { Measure, Row } from './row.ts';
import { round } from './statistics.ts';

/** Runs the part that the arguments name, or the first, for each named rule set of each game. */
export async function measureEach(
  parts: Readonly<Record<string, Measure>>,
  games: readonly Game[],
): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { game: { type: 'string' }, rules: { type: 'string' }, count: { type: 'string' } },
  });
  const measure = parts[positionals[0] ?? (Object.keys(parts)[0] as string)];
  if (!measure) throw new Error(`Name one of ${Object.keys(parts).join(', ')}`);

  if (values.game) {
    const game = parseGame(values.game);
    const rows: Row[] = [];
    for (const rules of values.rules ? [values.rules] : game.ruleSets.map(({ id }) => id)) {
      const measured = await measure(game, rules, values.count ? Number(values.count) : undefined);
      rows.push(...measured.map((row) => ({ rules, ...row })));
    }
    console.log(
      `${game.id}: ${cpus()[0]?.model}, Node ${process.version}, load ${round(loadavg()[0] ?? 0)}`,
    );
    console.table(rows);
    if (rows.some(({ target }) => target === 'missed')) process.exitCode = 1;
  } else {
    // A process for each, as in the page's worker: code that has met several engines runs slower.
    for (const { id } of games) {
      const command = [...process.argv.slice(1), '--game', id];
      if (spawnSync(process.execPath, command, { stdio: 'inherit' }).status !== 0)
        process.exitCode = 1;
    }
  }
}
