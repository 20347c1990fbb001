// npm run bench -- jobs [GAME...]
// Times every job through the library, the command and the page's worker, in milliseconds.

import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import type { Game } from '../../src/rules/game.ts';
import { percentile, round } from '../statistics.ts';
import { timeCommands } from './command.ts';
import { type Library, samplesOf, type Times } from './inputs.ts';
import { timeLibrary } from './library.ts';
import { timeWorker } from './worker.ts';

const INPUTS = { one: 'One deal', many: 'Each of many', short: '50 moves', long: '5,000 moves' };

const library: Library = await import(pathToFileURL('dist/node/index.js').href);
const asked = process.argv.slice(2);

if (asked[0] === '--measure') {
  const { game }: { game: Game } = await import(`../../src/games/${asked[1]}/rules.ts`);
  const samples = samplesOf(library, game);
  const ofLibrary = await timeLibrary(library, samples);
  const [command, worker] = [timeCommands(samples, ofLibrary), await timeWorker(game, samples)];
  console.log(JSON.stringify({ library: ofLibrary, command, worker }));
} else {
  const games = asked.length > 0 ? asked : library.listGames().map(({ id }) => id);
  // A process for each game, so that none finds the code warm.
  const runs = games.map((game): Record<string, Times> => {
    const args = [...process.execArgv, process.argv[1] as string, '--measure', game];
    return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
  });
  const rows = Object.entries(runs[0] ?? {}).flatMap(([way, jobs]) =>
    Object.keys(jobs).map((job) => {
      const cells = Object.entries(INPUTS).map(([input, heading]) => [
        heading,
        cellOf(runs.map((run) => run[way]?.[job]?.[input])),
      ]);
      return { way, job, ...Object.fromEntries(cells) };
    }),
  );
  console.log("The median game's time, and the slowest game's");
  console.table(rows);

  function cellOf(byGame: readonly (number | undefined)[]): string {
    const times = byGame.filter((ms) => ms !== undefined);
    const worst = percentile(times, 100);
    if (times.length === 0) return '';
    return `${round(percentile(times, 50))}, ${round(worst)} ${games[times.indexOf(worst)]}`;
  }
}
