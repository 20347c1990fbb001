import { foundationTops, heldBy } from '../../../search/card-sets.ts';
import type { PackedPosition } from '../engine/packed-position.ts';

/** The kinds that could still be brought to the columns to hold a card. */
export function holdersToCome({ talonA, talonB, homeA, homeB, takesBack }: PackedPosition): number {
  return talonA | talonB | (takesBack ? foundationTops(homeA) | foundationTops(homeB) : 0);
}

/** The kinds that may be built on these cards. */
export function builtOn(packed: PackedPosition, cards: number): number {
  return heldBy(packed.kindsOf(cards), packed.wrap);
}
