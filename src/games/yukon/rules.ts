import { DECK } from '../../cards/card.ts';
import { shuffle } from '../../cards/shuffle.ts';
import { movesUp } from '../../rules/building.ts';
import { dealRows, layOutRows } from '../../rules/dealing.ts';
import { defineGame } from '../../rules/define-game.ts';
import type { Game } from '../../rules/game.ts';
import { FOUNDATIONS, isFoundation } from '../../rules/piles.ts';
import { COLUMNS, columnMoves, dropRefusal } from '../../rules/seven-columns.ts';
import * as words from '../../text/compiled/building.ts';
import { listing } from './listing.ts';

export const game: Game = defineGame({
  ...listing,
  piles: [...COLUMNS, ...FOUNDATIONS],
  mixesColumns: true,
  deal: (number) => dealRows(shuffle(DECK, number), [1, 6, 7, 8, 9, 10, 11]),
  layOut: (deal) => layOutRows(deal, COLUMNS, 5),
  moves: (position) => movesUp(position, COLUMNS).concat(columnMoves(position, [])),
  liftRefusal: (_, from) => (isFoundation(from.pile) ? words.staysUp : undefined),
  dropRefusal,
});
