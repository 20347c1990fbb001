import type { Card } from '../../../cards/card.ts';
import { cardTo } from '../../../rules/game.ts';
import { foundationOf, WASTE } from '../../../rules/piles.ts';
import {
  cardsIn,
  type Location,
  locate,
  locateIn,
  type PileId,
  type Position,
  topOf,
} from '../../../rules/position.ts';
import { COLUMNS, fits } from '../../../rules/seven-columns.ts';
import { turnOf } from '../../../rules/stock.ts';
import { bitA, bitB, cardWith } from '../../../search/card-sets.ts';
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
  const code = action & CARD_OF_ACTION;
  const card = cardWith(code);
  for (let left = packed.turnsTo(code); left > 0; left--)
    transcript.play(turnOf(transcript.position));
  const { position } = transcript;
  const isInTalon = ((packed.talonA & bitA(code)) | (packed.talonB & bitB(code))) !== 0;
  const from = isInTalon ? locateIn(position, WASTE, card.id) : locate(position, card.id);
  const { pile, index } = from as Location;
  const cards = cardsIn(position, pile);
  const built = (action & UP) === 0 ? card : index + 1 < cards.length && cards[index + 1];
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
    if (height >= lowest) continue;
    best = pile;
    lowest = height;
  }
  return best as PileId;
}
