// npm run bench -- NAME [OPTIONS]. Each benchmark lists its own options at the top of its file.

import { execFileSync, spawnSync } from 'node:child_process';
import { build } from 'vite';
import library from '../vite.node.config.ts';

/** These are bundled as the library is, so that they measure what ships. */
const OF_THE_CORE: Readonly<Record<string, string>> = {
  solver: 'bench/solver/main.ts',
  levels: 'bench/levels.ts',
  hints: 'bench/hints.ts',
  coach: 'bench/coach/main.ts',
  games: 'bench/games/main.ts',
  'house-rules': 'bench/house-rules.ts',
};
/** These drive the built page in a browser. */
const OF_THE_PAGE: Readonly<Record<string, string>> = {
  page: 'bench/page/main.ts',
  storage: 'bench/storage.ts',
  jobs: 'bench/jobs/main.ts',
};

async function prepare(name: string): Promise<string[] | undefined> {
  const [core, page] = [OF_THE_CORE[name], OF_THE_PAGE[name]];
  if (page) {
    await build({ logLevel: 'warn', configFile: 'vite.node.config.ts' });
    execFileSync(process.execPath, ['--import', 'tsx', 'build/site/write.ts'], {
      stdio: 'inherit',
    });
    return ['--import', 'tsx', page];
  }
  if (!core) return undefined;
  const outDir = `node_modules/.cache/bench/${name}`;
  const rolldownOptions = { ...library.build?.rolldownOptions, input: { main: core } };
  await build({
    ...library,
    configFile: false,
    logLevel: 'warn',
    build: { ...library.build, outDir, rolldownOptions },
  });
  return [`${outDir}/main.js`];
}

const args = process.argv.slice(2);
const name = /^(speed|race|lines|rules|-.*|)$/.test(args[0] ?? '')
  ? 'solver'
  : (args.shift() as string);
const program = await prepare(name);
if (program) {
  process.exitCode =
    spawnSync(process.execPath, [...program, ...args], { stdio: 'inherit' }).status ?? 1;
} else {
  console.error(
    `There is no benchmark "${name}": use ${Object.keys({ ...OF_THE_CORE, ...OF_THE_PAGE }).join(', ')}.`,
  );
  process.exitCode = 2;
}
