import type { Move } from '../../../rules/game.ts';
import { isColumn, isFoundation } from '../../../rules/piles.ts';
import { cardsIn, locate, topOf } from '../../../rules/position.ts';
import { Transcript } from '../../../search/transcript.ts';
import { type CanfieldPosition, COLUMNS } from '../rules/position.ts';
import { game } from '../rules.ts';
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
  const { base, back } = specOf(position);
  const full = { buildsOnBaseRank: base === 'open', takesBack: mayTakeBack && back === 'yes' };
  const ordinary = { buildsOnBaseRank: hasCardOnBaseRank(position), takesBack: false };
  const setup = new Setup(position);
  return { position, setup, packed: newPacked(setup, full).pack(position), full, ordinary };
}

/** Ordinary play, and any other kind of move that these make. */
export function variantOf(position: CanfieldPosition, moves: readonly Move[]): Variant {
  const variant = { buildsOnBaseRank: hasCardOnBaseRank(position), takesBack: false };
  const line = new Transcript(game, position);
  for (const move of moves) {
    if (move.kind === 'card' && isColumn(move.to)) {
      variant.buildsOnBaseRank ||= topOf(line.position, move.to)?.rank === position.baseRank;
      variant.takesBack ||= isFoundation(locate(line.position, move.card)?.pile);
    }
    line.play(move);
  }
  return variant;
}

function hasCardOnBaseRank(position: CanfieldPosition): boolean {
  return COLUMNS.some((pile) =>
    cardsIn(position, pile)
      .slice(0, -1)
      .some(({ rank }) => rank === position.baseRank),
  );
}
