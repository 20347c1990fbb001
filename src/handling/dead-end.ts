import type { Card } from '../cards/card.ts';
import type { Game } from '../rules/game.ts';
import { isColumn, isFoundation, roleOf, STOCK } from '../rules/piles.ts';
import { cardsIn, type Pile, type PileId, type Position } from '../rules/position.ts';
import { unplayedCards } from '../rules/stock.ts';
import { turnedUp } from '../rules/unknown.ts';
import type { TableGame } from './table-game.ts';

/** Keeps the search within a frame or two. Past it the game is taken to be alive. */
const MOST_MOVES_TRIED = 2500;

/** A dead end that holds whatever the unknown cards are. Of face-down ones, only the stock's can matter. */
export function isKnownDeadEnd(table: TableGame, position: Position): boolean {
  const isOpenToChance =
    turnedUp(position) || cardsIn(position, STOCK).some((card) => card.isUnknown);
  return !isOpenToChance && table.isDeadEnd(position);
}

/**
 * Whether no progress can be made with no pile pressed, however the cards are rearranged and
 * whatever is first taken back from the foundations. Progress is a new card going up, a card leaving
 * the reserve or the waste, less disorder in the columns, or a place for a card that is waiting.
 */
export function isStuck<P extends Position>(
  game: Game<P>,
  from: P,
  buildsOn: (card: Card, under: Card) => boolean,
  placesWaiting: (position: P) => boolean = () => false,
): boolean {
  if (game.isWon(from) || placesWaiting(from)) return false;
  const foundations = game.piles.filter(isFoundation);
  const piles = game.piles.filter((pile) => isColumn(pile) || roleOf(pile) === 'cell');
  const workLeft = (at: P): number => unplayedCards(at) + disorder(at, piles, buildsOn);
  const workAtFirst = workLeft(from);
  const isProgress = (at: P): boolean =>
    foundations.some((pile) => cardsIn(at, pile).length > cardsIn(from, pile).length) ||
    workLeft(at) < workAtFirst ||
    placesWaiting(at);

  const arrangements = new Map([[arrangementOf(from, piles), from]]);
  let tried = 0;
  // A Map's iterator also visits what is added meanwhile, which makes this breadth-first.
  for (const position of arrangements.values()) {
    for (const move of game.moves(position)) {
      if (move.kind === 'pile') continue;
      if (++tried > MOST_MOVES_TRIED) return false;
      const next = game.play(position, move).position;
      const arrangement = arrangementOf(next, piles);
      if (arrangements.has(arrangement)) continue;
      if (isProgress(next)) return false;
      arrangements.set(arrangement, next);
    }
  }
  return true;
}

/** The same when two columns, or two cells, have only changed places. The rest only need counting. */
function arrangementOf(position: Position, piles: readonly PileId[]): string {
  return piles
    .map((pile) => {
      const { cards, faceDown } = position.piles[pile] as Pile;
      return cards.reduce((text, { id }) => text + id, `${roleOf(pile)}${faceDown}`);
    })
    .sort()
    .concat(`${unplayedCards(position)}`)
    .join();
}

/**
 * Counts the cards that lie on a face-down card or on one that they do not build on. No move can
 * put a card there, so a move that lowers the count is progress that cannot be taken back.
 */
function disorder(
  position: Position,
  columns: readonly PileId[],
  buildsOn: (card: Card, under: Card) => boolean,
): number {
  let count = 0;
  for (const column of columns) {
    const { cards, faceDown } = position.piles[column] as Pile;
    count += faceDown;
    for (let index = faceDown + 1; index < cards.length; index++) {
      if (!buildsOn(cards[index] as Card, cards[index - 1] as Card)) count++;
    }
  }
  return count;
}
