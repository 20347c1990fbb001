// Fails on any import in src/ that goes against the layers.
import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';

/** From the top down. A file may import from its own layer and from those below. */
const LAYERS = [
  'cli',
  'web/app',
  'web/features',
  'web/state',
  'web/worker',
  'web/storage',
  'web/table',
  'web/ui',
  'index.ts',
  'library',
  'formats',
  'stats',
  'session',
  'games',
  'puzzles',
  'levels',
  'coach',
  'players',
  'search',
  'handling',
  'layout',
  'rules',
  'cards',
  'input',
  'text',
];

const CODE = /(?<!\.d)\.(tsx?|js)$/;
const IMPORT = /\b(?:from|import)[\s(]+['"`]((?:\.|node:)[^'"`]*)/g;

const layerOf = (path) => LAYERS.find((layer) => `${path}/`.startsWith(`${layer}/`));
const gameOf = (path) => /^games\/([^/]+)\//.exec(path)?.[1];
const featureOf = (path) => /^web\/features\/([^/]+)\//.exec(path)?.[1];

/** Why one file may not import another, if it may not. */
function faultOf(file, imported) {
  const [from, to] = [file, imported].map(layerOf);
  if (imported.startsWith('node:')) return from !== 'cli' && 'only the command may use Node';
  if (imported.startsWith('web/') && !file.startsWith('web/')) return 'nothing uses the page';
  // Styles and pictures belong to no layer.
  if (!to) return false;
  if (LAYERS.indexOf(to) < LAYERS.indexOf(from)) return 'imports point down the layers';
  if (from === 'web/ui' && ['session', 'games', 'rules'].includes(to)) {
    return 'controls know no solitaire';
  }
  if (from === 'web/features' && to === from && featureOf(imported) !== featureOf(file)) {
    return 'features share through state/ or ui/';
  }
  if (from !== 'games' && gameOf(imported)) return 'shared code goes through games/manifest.ts';
  if (gameOf(file) && to === 'games' && gameOf(imported) !== gameOf(file)) {
    const isAtTop = posix.dirname(file) === `games/${gameOf(file)}`;
    if (isAtTop && gameOf(imported) === 'canfield') return false;
    return 'a game uses only its own folder, though its top files may use canfield/';
  }
  return false;
}

function* faultsIn(file) {
  if (!layerOf(file)) return yield 'it is in no layer';
  for (const [, name] of readFileSync(`src/${file}`, 'utf8').matchAll(IMPORT)) {
    const imported = name.startsWith('.') ? posix.join(posix.dirname(file), name) : name;
    const fault = faultOf(file, imported);
    if (fault) yield `it imports ${imported}, but ${fault}`;
  }
}

const files = readdirSync('src', { recursive: true }).map((file) => file.replaceAll(sep, '/'));
for (const file of files.filter((each) => CODE.test(each))) {
  for (const fault of faultsIn(file)) {
    console.error(`src/${file}: ${fault}`);
    process.exitCode = 1;
  }
}
