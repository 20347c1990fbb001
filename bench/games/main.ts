// npm run bench -- games [speed|lines|hints|levels] [--game NAME] [--rules NAME] [--count N]
// Each game's searches, hints and levels. Fails if a target is missed.

import { GAMES } from '../../src/games/registry.ts';
import { measureEach } from '../each-game.ts';
import type { Measure } from '../row.ts';
import { measureHints } from './hints.ts';
import { measureLevels } from './levels.ts';
import { measureLines } from './lines.ts';
import { measureSpeed } from './speed.ts';

const PARTS: Readonly<Record<string, Measure>> = {
  speed: measureSpeed,
  lines: measureLines,
  hints: measureHints,
  levels: measureLevels,
};

await measureEach(PARTS, GAMES);
