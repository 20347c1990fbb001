// The scripts that the page is split into: the first load, one for each game and one for each feature.
// A group takes the modules that it names, and all that they import which no earlier group has
// taken. So no two scripts import each other.

import type { Rolldown } from 'vite';

type Group = Rolldown.CodeSplittingGroup;

/** Only modules that two entries or more need. */
const SHARED = { minShareCount: 2 };

export const CHUNKS: Group[] = [
  { name: 'index', tags: ['$initial'] },
  // A game's script has the deals of its first rule set, which its first visit needs.
  group('deals-$1', /deals\/(any-suit|rainbow|strict|superior|traditional|draw-one)\//),
  // Canfield's are apart, since Storehouse takes its table.
  group('canfield-deals', /canfield\/deals\/classic\//),
  group('tables', /src\/(layout|rules)\/|handling\/taps|compiled\/building/),
  group('$1', /games\/([\w-]+)\/(table\.ts|deals\/[\w-]+\/)/),
  // What several features need, with the large parts apart.
  group('puzzle-bank', /games\/[\w-]+\/puzzles\//),
  group('daily-deals', /(stats|state)\/daily/),
  group('positions', /formats\/written\/|state\/set-up-game/),
  group('game-help', /games\/[\w-]+\/help\.ts/),
  group('comlink', /comlink/),
  group(
    'shared',
    /src\/(?!formats|games|puzzles|text\/compiled\/puzzles|web\/(features|storage|state\/puzzles))|lucide/,
    SHARED,
  ),
  group('files', /src\/(formats|games|web\/storage)\//, SHARED),
  group('puzzles', /features\/puzzles\/|(state|games\/[\w-]+)\/puzzles/),
  group('$1', /features\/([\w-]+)\//),
];

/** `name` may quote a part of `paths`, as `$1`. */
function group(name: string, paths: RegExp, options?: Partial<Group>): Group {
  const nameOf = (id: string): string | undefined =>
    paths.exec(id.replaceAll('\\', '/'))?.[0].replace(paths, name);
  return { name: nameOf, debugName: name, ...options };
}
