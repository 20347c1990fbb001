import type { Card } from '../../../cards/card.ts';
import { cardTo } from '../../../rules/game.ts';
import { foundationOf } from '../../../rules/piles.ts';
import {
  cardsIn,
  type Location,
  locate,
  type PileId,
  type Position,
  topOf,
} from '../../../rules/position.ts';
import { COLUMNS, fits } from '../../../rules/seven-columns.ts';
import { turnOf } from '../../../rules/stock.ts';
import { cardWith } from '../../../search/card-sets.ts';
import type { Action } from '../../../search/engine.ts';
import type { Transcript } from '../../../search/transcript.ts';
import { CARD_OF_ACTION, type PackedKlondike, UP } from './packed.ts';

/** Puts back what packing left out: turns, traded tails and, unless a `holder` is named, places. */
export function spellAction(
  packed: PackedKlondike,
  action: Action,
  transcript: Transcript,
  holder?: Card,
): void {
  const card = cardWith(action & CARD_OF_ACTION);
  for (let left = packed.turnsTo(action & CARD_OF_ACTION); left > 0; left--)
    transcript.play(turnOf(transcript.position));
  const { position } = transcript;
  const { pile, index } = locate(position, card.id) as Location;
  const built = action & UP ? cardsIn(position, pile)[index + 1] : card;
  if (built) transcript.play(cardTo(built, placeFor(position, built, holder)), pile);
  if (action & UP) transcript.play(cardTo(card, foundationOf(card.suit)), pile);
}

/** Left to choose between twins, it covers the one whose foundation is further behind. */
function placeFor(position: Position, card: Card, holder: Card | undefined): PileId {
  let best: PileId | undefined;
  let lowest = Infinity;
  for (const pile of COLUMNS) {
    const under = topOf(position, pile);
    if (!fits(card, under)) continue;
    if (under?.id === holder?.id) return pile;
    const height = cardsIn(position, foundationOf((under as Card).suit)).length;
    if (height < lowest) [best, lowest] = [pile, height];
  }
  return best as PileId;
}
