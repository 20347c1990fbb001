import type { GameRecord } from '../formats/record.ts';
import { importTable } from '../games/manifest.ts';
import { isKnownDeadEnd } from '../handling/dead-end.ts';
import type { Position } from '../rules/position.ts';
import { gameSoFar } from './history.ts';

export async function isDeadEnd(given: GameRecord | Position): Promise<boolean> {
  const { game, history } = gameSoFar(given);
  return isKnownDeadEnd(await importTable(game.id), history.at(-1) as Position);
}
