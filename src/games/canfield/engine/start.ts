import { cardsIn } from '../../../rules/position.ts';
import { type CanfieldPosition, COLUMNS } from '../rules/position.ts';
import { specOf } from '../spec.ts';
import { newPacked } from './linked-position.ts';
import type { PackedPosition, Variant } from './packed-position.ts';
import { Setup } from './setup.ts';

/** The position to be searched, packed. */
export interface Start {
  readonly position: CanfieldPosition;
  readonly setup: Setup;
  readonly packed: PackedPosition;
  /** All that the rules allow. */
  readonly full: Variant;
  /** No take-back, and nothing built on a base-rank card unless something lies on one already. */
  readonly ordinary: Variant;
}

export function startFrom(position: CanfieldPosition, mayTakeBack = true): Start {
  const hasCardOnBaseRank = COLUMNS.some((pile) =>
    cardsIn(position, pile)
      .slice(0, -1)
      .some(({ rank }) => rank === position.baseRank),
  );
  const { base, back } = specOf(position);
  const full = { buildsOnBaseRank: base === 'open', takesBack: mayTakeBack && back === 'yes' };
  const ordinary = { buildsOnBaseRank: hasCardOnBaseRank, takesBack: false };
  const setup = new Setup(position);
  return { position, setup, packed: newPacked(setup, full).pack(position), full, ordinary };
}
