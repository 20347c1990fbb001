// Lays out a deal of each game, so that the page can picture the games without loading them.

import { importTable, MANIFEST } from '../src/games/manifest.ts';
import { openDeal } from '../src/rules/game.ts';
import { type Piece, piecesOf } from '../src/web/table/pieces.ts';

const DEAL = 7;

async function pictureOf(id: string): Promise<Piece[]> {
  const table = await importTable(id);
  return piecesOf(table, openDeal(table.game, DEAL, table.game.ruleSets[0].id));
}

export default Object.fromEntries(
  await Promise.all(MANIFEST.map(async ({ id }) => [id, await pictureOf(id)])),
);
