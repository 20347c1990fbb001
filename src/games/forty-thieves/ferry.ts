// A run moves one card at a time, by way of the gaps.

import type { Card } from '../../cards/card.ts';
import type { Shortcut } from '../../handling/table-game.ts';
import { cardTo, type Move } from '../../rules/game.ts';
import { isColumn } from '../../rules/piles.ts';
import { cardsIn, type Location, type PileId, type Position, topOf } from '../../rules/position.ts';
import { COLUMNS, fits } from './rules.ts';

export function gapsBeside(position: Position, target: PileId): PileId[] {
  return COLUMNS.filter((pile) => pile !== target && !topOf(position, pile));
}

/** Each gap doubles the run that can be carried. */
export function gapsNeededFor(run: readonly Card[]): number {
  return Math.ceil(Math.log2(run.length));
}

/** The top of the run waits in a gap while the rest goes ahead. */
export function ferry(run: readonly Card[], to: PileId, gaps: readonly PileId[]): Move[] {
  if (run.length === 1) return [cardTo(run[0] as Card, to)];
  const [stop, ...others] = gaps as [PileId, ...PileId[]];
  const waiting = run.slice(-waitingOf(run.length, others.length));
  const rest = run.slice(0, -waiting.length);
  return [
    ...ferry(waiting, stop, others),
    ...ferry(rest, to, others),
    ...ferry(waiting, to, others),
  ];
}

/** How many moves that takes. */
export function ferryLength(cards: number, gaps: number): number {
  if (cards === 1) return 1;
  const waiting = waitingOf(cards, gaps - 1);
  return 2 * ferryLength(waiting, gaps - 1) + ferryLength(cards - waiting, gaps - 1);
}

function waitingOf(cards: number, otherGaps: number): number {
  return Math.max(1, cards - 2 ** otherGaps);
}

/** The cards from a place in a column to its top, if they are two or more and in order. */
export function runFrom(
  position: Position,
  { pile, index }: Pick<Location, 'pile' | 'index'>,
): readonly Card[] | undefined {
  const run = isColumn(pile) ? cardsIn(position, pile).slice(index) : [];
  return run.length > 1 && run.every((card, at) => fits(card, run[at - 1])) ? run : undefined;
}

/** Every way to carry a run. */
export function shortcuts(position: Position): Shortcut[] {
  return COLUMNS.flatMap((pile) =>
    cardsIn(position, pile).flatMap((card, index) => {
      const run = runFrom(position, { pile, index });
      return COLUMNS.flatMap((to) => {
        if (!run || !fits(card, topOf(position, to))) return [];
        const gaps = gapsBeside(position, to);
        return gaps.length < gapsNeededFor(run)
          ? []
          : { move: cardTo(card, to), line: ferry(run, to, gaps) };
      });
    }),
  );
}
