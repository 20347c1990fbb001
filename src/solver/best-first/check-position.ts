import { InputError } from '../../cards/input-error.ts';
import { isFoundation } from '../../games/common/piles.ts';
import type { Game } from '../../games/game.ts';
import { cardsIn, type Position } from '../../games/position.ts';
import { parseRules } from '../../games/rule-sets.ts';

/** Packing relies on all of this, so without it a verdict would mean nothing. */
export function checkPosition(game: Game, position: Position): void {
  const opening = game.start(game.deal(1), parseRules(game, position.rules).id);
  if (Object.keys(opening.piles).sort().join() !== Object.keys(position.piles).sort().join()) {
    throw new InputError(`a position must have the piles of ${game.name}`);
  }
  if (cardsOf(position) !== cardsOf(opening)) {
    throw new InputError(`a position must hold each card of ${game.name} once`);
  }
  for (const pile of Object.keys(position.piles).filter(isFoundation)) {
    const first = cardsIn(opening, pile)[0]?.rank ?? 1;
    const isBuilt = cardsIn(position, pile).every(
      ({ rank, suit }, index) => suit === pile[1] && Math.abs(rank - first) === index,
    );
    if (!isBuilt) throw new InputError(`the cards in ${pile} are not built by the rules`);
  }
}

function cardsOf({ piles }: Position): string {
  return Object.values(piles)
    .flatMap(({ cards }) => cards.map(({ id }) => id))
    .sort()
    .join();
}
