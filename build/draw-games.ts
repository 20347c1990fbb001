// Lays out a deal of each game, for game-pictures.ts.

import { makeCard } from '../src/cards/card.ts';
import { importTable, MANIFEST } from '../src/games/manifest.ts';
import type { TableGame } from '../src/handling/table-game.ts';
import { openDeal } from '../src/rules/game.ts';
import { viewOf } from '../src/rules/position.ts';
import type { Piece } from '../src/web/features/more-games/piece.ts';
import { placeCards } from '../src/web/table/fans.ts';
import { grow, rectOf, slotPose, union } from '../src/web/table/geometry.ts';

/** Large enough for each game's desktop layout, and small enough for its bold faces. */
const TABLE = { width: 900, height: 560 };
const DEAL = 7;
/** A picture's width over its height, as in games.css. */
const ASPECT = 1.6;

export default Object.fromEntries(
  await Promise.all(MANIFEST.map(async ({ id }) => [id, pictureOf(await importTable(id))])),
);

function pictureOf({ game, layout }: TableGame): Piece[] {
  const opening = openDeal(game, DEAL, game.ruleSets[0].id);
  const view = viewOf(opening);
  const pieces = layout(opening, TABLE).slots.flatMap((slot) => {
    const cards = view[slot.pile] ?? [];
    if (cards.length === 0) return slot.button ? [] : [{ pose: slotPose(slot), shows: 'slot' }];
    const placed = placeCards(slot, cards, TABLE.height).map(({ pose }, index) => {
      const card = cards[index];
      return { pose, shows: card ? makeCard(card) : 'back' };
    });
    return slot.fan.kind === 'down' ? placed : placed.slice(-1);
  });

  const box = grow(pieces.map(({ pose }) => rectOf(pose)).reduce(union), 36);
  const width = Math.max(box.width, box.height * ASPECT);
  const left = box.x - (width - box.width) / 2;
  const top = box.y - (width / ASPECT - box.height) / 2;
  const share = (length: number): number => Math.round((length / width) * 1000) / 10;
  return pieces.map(({ pose, shows }) => [
    shows,
    share(pose.x - left),
    share(pose.y - top),
    share(pose.width),
    Math.round(pose.angle),
  ]);
}
