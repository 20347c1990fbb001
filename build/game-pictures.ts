import type { Plugin } from 'vite';
import { makeCard } from '../src/cards/card.ts';
import { LISTINGS } from '../src/games/listing.ts';
import { viewOf } from '../src/games/position.ts';
import type { TableGame } from '../src/games/table-game.ts';
import { loadTable } from '../src/games/tables.ts';
import type { Piece } from '../src/web/games/piece.ts';
import { placeCards } from '../src/web/table/fans.ts';
import { grow, rectOf, slotPose, union } from '../src/web/table/geometry.ts';

const MODULE = 'virtual:game-pictures';
/** Large enough for each game's desktop layout, and small enough for its bold faces. */
const TABLE = { width: 900, height: 560 };
const DEAL = 7;
/** A picture's width over its height, as in games.css. */
const ASPECT = 1.6;

/** Lays out a deal of each game, so that the page can picture the games without loading them. */
export function gamePictures(): Plugin {
  return {
    name: 'game-pictures',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    async load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const pictures = await Promise.all(
        LISTINGS.map(async ({ id: game }) => [game, pictureOf(await loadTable(game))]),
      );
      return `export default ${JSON.stringify(Object.fromEntries(pictures))};`;
    },
  };
}

function pictureOf({ game, layout }: TableGame): Piece[] {
  const opening = game.start(game.deal(DEAL), game.ruleSets[0].id);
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
